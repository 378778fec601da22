// A save holds some of a pack's words as they were written. Each must still come out as its own entry's translation.
import { expect, onTestFinished, test } from 'vitest';
import { inLanguage } from '../../src-main/host/language-scope';
import { followLanguage } from '../../src-main/host/languages';
import { writeFiles } from '../support/folders';
import { Player } from '../support/player';
import { installed, RELICS } from '../support/relics-pack';
import { tempFolder } from '../support/services';

const entry = (owner: string, original: string, text: string) =>
  `msgctxt "relics:${owner}"\nmsgid "${original}"\nmsgstr "${text}"\n\n`;

async function open(files: Record<string, unknown>) {
  const player = await Player.open(tempFolder(installed({ ...RELICS, ...files })));
  onTestFinished(() => player.close());
  const language = followLanguage(player.services, player.library.current);
  function inGerman<Value>(work: () => Value) {
    const { settings } = player.services;
    settings.set('preferences', { ...settings.get('preferences'), language: 'de' });
    return inLanguage(() => language().words, work);
  }
  return { player, inGerman };
}

test('the journal, doors and map take the translation of the entry that said it', async () => {
  const words = ['Gate', 'It is fast.', 'It gives.'];
  const gate = { direction: 'north', to: 'stairs', label: 'Gate', key: 'key', shutText: 'It is fast.' };
  const rooms = [
    {
      id: 'hall',
      event: 'lever',
      scenery: [{ id: 'moss', name: 'Moss', description: 'It gives.' }],
      exits: [gate],
    },
    { id: 'stairs', type: 'stairwell' },
  ];
  const { player, inGerman } = await open({
    'dungeons/keep.json': { id: 'keep', name: 'Keep', floors: [{ floor: 1, layoutType: 'authored', rooms }] },
    'items/key.json': { id: 'key', name: 'Key', type: 'key' },
    'events/lever.json': {
      id: 'lever',
      name: 'Lever',
      choices: [{ id: 'pull', label: 'Pull', outcomes: [{ text: 'It gives.' }] }],
    },
    'lang/de.po': [
      entry('keep', 'Gate', 'Tor'),
      entry('keep', 'It is fast.', 'Es ist zu.'),
      entry('keep', 'It gives.', 'Das Moos federt.'),
      entry('lever', 'It gives.', 'Der Hebel gibt nach.'),
      ...words.map((original) => entry('tomb', original, 'Falsch')),
    ].join(''),
  });
  player.do(
    { type: 'startRun', dungeonId: 'relics:keep' },
    { type: 'choose', choiceId: 'pull' },
    { type: 'scenery', sceneryId: 'moss', action: 'examine' },
  );

  const view = inGerman(() => player.restart().screen('run'));
  expect(view.journal.slice(-2).map(({ text }) => text)).toEqual([
    'Der Hebel gibt nach.',
    'Das Moos federt.',
  ]);
  expect(view.choices.find(({ id }) => id.startsWith('door/'))).toMatchObject({
    label: expect.stringContaining('North · Tor'),
    unavailable: 'Es ist zu.',
  });
  expect(JSON.stringify(view)).not.toContain('Falsch');
});

test('the history follows a pack that rewords and renames, and keeps its own names when the pack is gone', async () => {
  const { player, inGerman } = await open({});
  player.run('relics:pit');
  const [tomb, pit] = RELICS['dungeons/all.json'];
  const [moth, maw] = RELICS['monsters/all.json'];
  const update = {
    'pack.json': { ...RELICS['pack.json'], renamed: { maw: 'gullet' } },
    'dungeons/all.json': [tomb, { ...pit, name: 'The Deep Pit' }],
    'monsters/all.json': [moth, { ...maw, id: 'gullet', name: 'Gullet' }],
    'lang/de.po': entry('pit', 'The Deep Pit', 'Die Grube') + entry('gullet', 'Gullet', 'Schlund'),
  };
  writeFiles(player.services.folders.data, installed(update));
  await player.library.reload();
  expect(inGerman(() => player.history)).toMatchObject([
    { dungeonName: 'Die Grube', fate: 'Killed by the Schlund on floor 1' },
  ]);

  writeFiles(player.services.folders.data, installed({ 'pack.json': '' }));
  await player.library.reload();
  expect(player.history).toMatchObject([{ dungeonName: 'The Pit', fate: 'Killed by the Maw on floor 1' }]);
});
