import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openGameSession } from '../../../src-main/host/game';
import { GAME_DOCUMENT } from '../../../src-main/saves/documents';
import { seal } from '../../../src-main/saves/envelope';
import { dreadward } from '../../support/cli';
import { writeFiles } from '../../support/folders';
import { arrive } from '../../support/arrive';
import { Player } from '../../support/player';

const STRIKE = { type: 'skill', skillId: 'base:strike' } as const;

const DAMAGE: [string, (text: string) => string, string][] = [
  ['cut off', (text) => text.slice(0, text.length / 2), 'is cut off or garbled'],
  ['empty', () => '', 'is empty'],
  ['garbled', (text) => text.replace('"gold":25', '"gold":95'), 'is garbled: its checksum does not match'],
];

async function veteranInAFight() {
  return (await arrive()).run('relics:tomb').enterFight('relics:tomb');
}

function snapshotOf(player: Player) {
  return Object.keys(player.savedFiles()).filter((name) => name.startsWith('content/'))[0];
}

describe('a save that is', () => {
  it.each(DAMAGE)('%s falls back on the previous copy, says so, and is kept', async (_, damage, reason) => {
    const player = await veteranInAFight();
    const previous = player.view.screen;
    const damaged = damage(player.do(STRIKE).savedFiles()['game.json']);
    player.restart(() => writeFileSync(player.pathOf('saves/game.json'), damaged));

    expect(player.view.screen).toEqual(previous);
    expect(player.notices).toBe(
      `Your saved game was restored from its previous copy, one step earlier. ${player.pathOf('saves/game.json')} ${reason}. ` +
        `It is kept as ${player.pathOf('saves/damaged/game.1.json')}.`,
    );
    expect(player.finishRun().restart().notices).toBe('');
    expect(player.savedFiles()['damaged/game.1.json']).toBe(damaged);
  });

  it('damaged in both copies asks before it starts a new game, and every file is kept', async () => {
    const player = await veteranInAFight();
    const { 'game.json': current, 'game.previous.json': _, ...others } = player.savedFiles();
    const cut = current.slice(0, -9);
    player.restart(() => writeFiles(player.pathOf('saves'), { 'game.json': cut, 'game.previous.json': '' }));

    expect(player.view.question?.title).toBe('Your saved game is missing');
    expect(player.notices).toMatch(/^Your saved game could not be opened\..*cut off.*is empty/);
    expect(player.do({ type: 'answer', answer: 'startNewCamp' }).camp.gold).toBe(0);
    expect(player.savedFiles()).toMatchObject({
      ...others,
      'damaged/game.1.json': cut,
      'damaged/game.previous.1.json': '',
    });
  });

  it.each(['game.json', 'game.previous.json', 'history.json', 'history.previous.json'])(
    'from a newer format in %s is refused, and nothing is touched',
    async (name) => {
      const player = await veteranInAFight();
      const files = { ...player.savedFiles(), [name]: '{"format":99,"pages":[]}' };
      player.restart(() => writeFiles(player.pathOf('saves'), files));

      expect(player.notices).toMatch(
        /^Nothing you do now will be saved\..*newer version of Dreadward.*Update the game[^\n]*$/,
      );
      if (player.view.screen.kind === 'run') player.finishRun().do({ type: 'returnToCamp' });
      expect(player.run('relics:tomb').restart().savedFiles()).toEqual(files);
    },
  );

  it('whole but holds a wrong value in its run keeps the camp, and what was brought from it', async () => {
    const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
    const { data } = JSON.parse(player.enterFight('relics:tomb').savedFiles()['game.json']);
    data.expedition.run.hero.health = NaN;
    const { text } = seal(GAME_DOCUMENT, data);
    player.restart(() =>
      writeFiles(player.pathOf('saves'), { 'game.json': text, 'game.previous.json': text }),
    );

    expect(player.notices).toMatch(
      /^Your run could not be opened\. Your camp is safe.*"expedition\.run\.hero\.health"/,
    );
    expect(player.restart().stash).toEqual({ 'relics:sabre': 1, 'relics:idol': 1 });
    expect(player.savedFiles()['damaged/game.1.json']).toBe(text);
  });

  it('unreadable is left alone, and not taken for a damaged one', async () => {
    const player = await veteranInAFight();
    const { 'game.json': _, ...others } = player.savedFiles();
    player.restart(() => {
      rmSync(player.pathOf('saves/game.json'));
      mkdirSync(player.pathOf('saves/game.json'));
    });
    expect(player.notices).toMatch(/^Nothing you do now will be saved\..*game\.json cannot be read/);
    expect(player.run('relics:tomb').savedFiles()).toEqual(others);
  });
});

describe('a damaged history', () => {
  it('is kept, and costs the game nothing', async () => {
    const player = (await arrive()).run('relics:pit').run('relics:tomb');
    const { camp } = player;
    player.restart(() => writeFileSync(player.pathOf('saves/history.json'), '{"form'));

    expect(player.notices).toMatch(/^Your run history was restored/);
    expect(player.camp).toEqual(camp);
    expect(player.history.at(-1)?.dungeonName).toBe('The Pit');
    expect(player.restart().savedFiles()['damaged/history.1.json']).toBe('{"form');
    expect(player.notices).toBe('');
  });
});

describe('a run whose copy of its content is damaged', () => {
  it('goes on if the packs are unchanged', async () => {
    const player = await veteranInAFight();
    const { view } = player;
    const snapshot = snapshotOf(player);
    const text = player.savedFiles()[snapshot];
    player.restart(() => writeFileSync(player.pathOf(`saves/${snapshot}`), 'moths'));

    expect(player.view).toEqual(view);
    expect(player.do(STRIKE).savedFiles()[snapshot]).toBe(text);
    expect(Object.values(player.savedFiles())).toContain('moths');
  });

  it('undoes no death, and promises nothing back', async () => {
    const player = (await arrive()).enterFight('relics:pit').finishRun();
    rmSync(player.pathOf('mods/relics'), { recursive: true });
    await player.library.reload();
    player.restart(() => rmSync(player.pathOf('saves/content'), { recursive: true }));

    expect(player.notices).toContain('Your camp is as that run left it.');
    expect(player.stash).toEqual({});
    expect(player.history).toMatchObject([{ outcome: 'died' }]);
  });
});

it('tells the player that damaged settings were reset, once', async () => {
  const player = await arrive({ files: { 'settings.json': '{"preferences": {' } });
  expect(player.notices).toMatch(/^Your settings were damaged.*kept as .*settings\.damaged\.json\.$/);
  await player.close();
  const next = await Player.open(player.services.folders.data);
  onTestFinished(() => next.close());
  expect(next.notices).toBe('');
});

describe('a second game on one data folder', () => {
  it('is refused with a message, and touches nothing', async () => {
    const player = await veteranInAFight();
    const files = player.savedFiles();
    // Both games share this thread, so on a busy machine the first could not keep its lock fresh.
    const now = statSync(path.join(player.services.folders.data, 'game.lock')).mtime;
    vi.useFakeTimers({ toFake: ['Date'], now });
    onTestFinished(() => void vi.useRealTimers());
    expect(() => openGameSession(player)).toThrow('Dreadward is already running');
    const second = await dreadward('--data', player.services.folders.data, 'play', '--browser', '--no-open');

    expect(second).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Dreadward is already running'),
    });
    expect(player.savedFiles()).toEqual(files);
    expect(player.do(STRIKE).notices).toBe('');
  });
});
