import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openGameHost } from '../../src-main/host/game-host';
import { steamLanguage } from '../../src-main/steam/language';
import { tempFolder, testServices } from '../support/services';

const inWords = (name: string) => `msgctxt "base:ossuary"\nmsgid "The Ossuary"\nmsgstr "${name}"\n`;

async function openHost({ steam = undefined as string | undefined, system = [] as string[] }) {
  const mods = tempFolder({
    'words/pack.json': { format: 1, id: 'words', name: 'Words', version: '1.0.0' },
    'words/lang/de.po': `${inWords('Das Beinhaus')}msgid "Go on"\nmsgstr "Weiter"\n`,
    'words/lang/pt_BR.po': inWords('O Ossuário'),
    'words/lang/fr.po': inWords(''),
  });
  const plain = testServices({ mods: [mods] });
  const host = await openGameHost({
    ...plain,
    steam: { ...plain.steam, language: steam },
    shell: { ...plain.shell, languages: () => system },
  });
  onTestFinished(host.close);
  const ask = async (channel: string, request: unknown = null) =>
    ((await host.handle(channel, request)) as any).value;
  return { ask, mods };
}

test('Steam’s language comes first, where a pack has it, and then the system’s', async () => {
  const chosen = async (steam: string) =>
    (await (await openHost({ steam, system: ['fr-FR', 'de-CH'] })).ask('getLanguage')).tag;
  expect([await chosen('pt-BR'), await chosen('ja')]).toEqual(['pt-BR', 'de']);
});

test('Steam tells the language only where the store lists several', () => {
  const told = (...listed: string[]) =>
    steamLanguage({
      apps: { availableGameLanguages: () => listed, currentGameLanguage: () => listed[0] },
    } as any);
  expect([told('schinese', 'english'), told('english')]).toEqual(['zh-Hans', undefined]);
});

test('the setting changes a run under way, and outlasts its pack', async () => {
  const { ask, mods } = await openHost({ system: ['pt-PT'] });
  const title = async () => (await ask('getView')).screen.title;
  const command = { type: 'startRun', dungeonId: 'base:ossuary', seed: '1' };
  await ask('sendCommand', { revision: (await ask('getView')).revision, command });
  expect(await title()).toBe('O Ossuário');

  await ask('setPreferences', { language: 'de' });
  expect(await title()).toBe('Das Beinhaus');
  const { messages, offered } = await ask('getLanguage');
  expect(messages).toEqual({ 'Go on': 'Weiter' });
  expect(offered.map(({ tag }: any) => tag)).toEqual(['en', 'de', 'pt-BR']);

  expect((await ask('getMods')).packs[1].adds).toContainEqual({
    label: 'Deutsch: 2 texts',
    emblem: 'quill-ink',
  });

  rmSync(path.join(mods, 'words'), { recursive: true });
  await ask('reloadPacks');
  expect([await title(), (await ask('getPreferences')).language]).toEqual(['The Ossuary', 'de']);
});
