// A cloud service delivers the saves file by file, late, and from two machines.
import { readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import { writeFiles } from '../../support/folders';
import type { Player } from '../../support/player';

const STRIKE = { type: 'skill', skillId: 'base:strike' } as const;
const choose = (index: number) => ({ type: 'answer', answer: 'chooseSave', index }) as const;
const answer = (word: 'lookAgain' | 'startNewCamp' | 'startNewHistory' | 'giveUpRun') =>
  ({ type: 'answer', answer: word }) as const;

const deliver = (player: Player, files: Record<string, string>) => writeFiles(player.pathOf('saves'), files);
const offered = (player: Player) => player.view.question?.choices.map(({ detail }) => detail);

function remove(player: Player, ...names: string[]) {
  for (const name of names) rmSync(player.pathOf(`saves/${name}`), { recursive: true });
}

async function secondMachine(first: Player) {
  const files = Object.entries(first.savedFiles()).map(([name, text]) => [`saves/${name}`, text]);
  return arrive({ files: Object.fromEntries(files) });
}

describe('an older game.json beside a newer previous copy', () => {
  async function crossed() {
    const player = await arrive({ services: { clock: () => new Date(2030, 2, 9, 18, 15).getTime() } });
    const older = player.run('relics:tomb').savedFiles()['game.json'];
    const newer = player.run('relics:tomb').savedFiles()['game.json'];
    const files = { ...player.savedFiles(), 'game.json': older, 'game.previous.json': newer };
    return { player: player.restart(() => deliver(player, files)), older, newer, files };
  }

  it('shows both, with their time, gold and runs, and does nothing until one is chosen', async () => {
    const { player, files } = await crossed();
    expect(player.view.question?.choices).toMatchObject([
      { label: 'Saved 9 Mar 2030, 18:15:00', detail: '25 gold · 1 run · in camp · game.json' },
      { label: 'Saved 9 Mar 2030, 18:15:00', detail: '50 gold · 2 runs · in camp · game.previous.json' },
    ]);
    expect(player.send({ type: 'sellValuables' })).toMatchObject({ error: { code: 'QUESTION_OPEN' } });
    expect(player.send(choose(2))).toMatchObject({ error: { code: 'NOT_ASKED' } });
    expect(player.restart().savedFiles()).toEqual(files);
  });

  it.each([
    [0, 25, 'newer'],
    [1, 50, 'older'],
  ] as const)('goes on with choice %i, and keeps the other', async (index, gold, other) => {
    const { player, ...texts } = await crossed();
    expect(player.do(choose(index)).notices).toContain(player.pathOf('saves/set-aside/game.1.json'));
    expect(player.restart().view).toMatchObject({ question: null, screen: { gold } });
    expect(player.savedFiles()['set-aside/game.1.json']).toBe(texts[other]);
  });
});

describe('a save that arrives while the game runs', () => {
  async function diverged() {
    const here = (await arrive()).run('relics:tomb');
    const there = (await secondMachine(here)).run('relics:tomb').run('relics:tomb');
    here.do({ type: 'sellValuables' });
    return { here, there, theirs: there.savedFiles()['game.json'] };
  }

  it('is not written over by the next command, which is not carried out', async () => {
    const { here, theirs } = await diverged();
    deliver(here, { 'game.json': theirs });
    here.do({ type: 'startRun', dungeonId: 'relics:pit' });
    expect(offered(here)).toEqual([
      '55 gold · 1 run · in camp · the game open here',
      '75 gold · 3 runs · in camp · game.json',
    ]);
    expect(here.savedFiles()['game.json']).toBe(theirs);
    expect(here.session.unsavedBecause).toContain('a question about them is open');
  });

  it('can be chosen, and the game that gave way can be brought back', async () => {
    const { here, theirs } = await diverged();
    deliver(here, { 'game.json': theirs });
    here.session.sync();
    expect(here.do(choose(1)).restart().view).toMatchObject({ question: null, screen: { gold: 75 } });

    renameSync(here.pathOf('saves/set-aside/game.1.json'), here.pathOf('saves/game.json'));
    here.session.sync();
    expect(here.do(choose(1)).restart().view).toMatchObject({ question: null, screen: { gold: 55 } });
  });

  it('has its history joined to this one, with no run lost', async () => {
    const { here, there } = await diverged();
    here.run('relics:pit');
    deliver(here, { 'history.json': there.savedFiles()['history.json'] });
    here.run('relics:pit');
    remove(here, 'history.previous.json');
    const outcomes = here.restart().history.map(({ outcome }) => outcome === 'died');
    expect(outcomes).toEqual([true, true, false, false, false]);
  });

  it('raises no question where it is only the later file of the same play, and the game is closed', async () => {
    const { here, there } = await diverged();
    const behind = await secondMachine(there);
    behind.restart(() =>
      deliver(behind, { 'game.json': there.run('relics:tomb').savedFiles()['game.json'] }),
    );
    expect(behind.view).toMatchObject({ question: null, screen: { gold: 100 } });

    // Here the previous copy holds a sale that the other machine never saw.
    here.do({ type: 'packItem', itemId: 'relics:sabre' });
    here.restart(() => deliver(here, { 'game.json': there.savedFiles()['game.json'] }));
    expect(offered(here)).toHaveLength(2);
  });
});

it('names a cloud service’s conflict copies, and leaves them alone', async () => {
  const player = (await arrive()).run('relics:tomb');
  const copies = { 'game (Ann’s conflicted copy).json': '{}', 'history-LAPTOP.json': '{}' };
  player.restart(() => deliver(player, { ...copies, 'steam_autocloud.vdf': '' }));
  expect(player.notices).toContain(`conflict copies: ${Object.keys(copies).join(', ')}.`);
  expect(player.run('relics:tomb').savedFiles()).toMatchObject(copies);
});

describe('a launch alone', () => {
  it('makes no save for a new player', async () => {
    expect((await arrive()).restart().savedFiles()).toEqual({});
  });

  it('touches no file in camp, in a fight or on the end screen', async () => {
    const player = await arrive();
    const stamps = () =>
      readdirSync(player.pathOf('saves'), { recursive: true, encoding: 'utf8' })
        .map((name) => statSync(player.pathOf(`saves/${name}`)))
        .map(({ ino, ctimeMs }) => [ino, ctimeMs]);
    const stages = [
      () => player.run('relics:tomb'),
      () => player.enterFight('relics:pit'),
      () => player.finishRun(),
    ];
    for (const play of stages) {
      play();
      const before = stamps();
      player.restart().session.sync();
      player.restart();
      expect(stamps()).toEqual(before);
    }
  });
});

describe.each([
  ['game', 'Your saved game is missing', 'startNewCamp', { gold: 0, runs: 1 }],
  ['history', 'Your history is missing', 'startNewHistory', { gold: 25, runs: 0 }],
] as const)('with no %s file', (kind, title, goOn, { gold, runs }) => {
  async function halfDelivered() {
    const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
    const late = Object.entries(player.savedFiles()).filter(([name]) => name.startsWith(kind));
    player.restart(() => remove(player, ...late.map(([name]) => name)));
    return { player, late: Object.fromEntries(late) };
  }

  it('the game says so first, and goes on by itself when the file comes', async () => {
    const { player, late } = await halfDelivered();
    expect(player.view.question?.title).toBe(title);
    expect(player.send(answer('lookAgain'))).toMatchObject({ error: { code: 'STILL_MISSING' } });
    expect(player.restart().savedFiles()).not.toHaveProperty([`${kind}.json`]);

    deliver(player, late);
    player.session.sync();
    expect(player.view).toMatchObject({ question: null, notices: [], screen: { gold: 25 } });
    expect(player.history).toHaveLength(1);
  });

  it('the player may go on without it, and is not asked again', async () => {
    const { player } = await halfDelivered();
    expect(player.do(answer(goOn)).restart().view).toMatchObject({ question: null, screen: { gold } });
    expect(player.history).toHaveLength(runs);
  });
});

describe('an ending that is in the history', () => {
  it('stands when game.json is deleted on the end screen', async () => {
    const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
    const end = player.enterFight('relics:pit').finishRun().screen('end');
    player.restart(() => remove(player, 'game.json'));

    expect(player.screen('end')).toEqual(end);
    expect(player.notices).toContain('The history has that ending, and it stands.');
    expect(player.do({ type: 'returnToCamp' }).restart().stash).toEqual({ 'relics:idol': 1 });
    expect(player.history).toMatchObject([{ outcome: 'died' }, { outcome: 'won' }]);
  });

  it.each([
    ['relics:pit', 25, { 'relics:idol': 1 }],
    ['relics:tomb', 50, { 'relics:idol': 1, 'relics:sabre': 1 }],
  ])('stands without its replay, in %s', async (dungeonId, gold, stash) => {
    const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
    player.enterFight(dungeonId).finishRun();
    player.restart(() => remove(player, 'game.json', 'replays'));
    expect(player.camp.gold).toBe(gold);
    expect(player.stash).toEqual(stash);
  });
});

describe('a run whose content file is missing, and whose pack is gone', () => {
  async function waiting() {
    const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
    const { screen } = player.enterFight('relics:tomb').view;
    const files = player.savedFiles();
    renameSync(player.pathOf('mods/relics'), player.pathOf('relics'));
    await player.library.reload();
    return { player: player.restart(() => remove(player, 'content')), screen, files };
  }

  it('waits for the file', async () => {
    const { player, screen, files } = await waiting();
    expect(player.view.question?.title).toBe('Your run is waiting for a file');
    expect(player.send(STRIKE)).toMatchObject({ error: { code: 'QUESTION_OPEN' } });
    expect(player.restart().savedFiles()['game.json']).toBe(files['game.json']);

    deliver(player, files);
    player.session.sync();
    expect(player.view).toMatchObject({ question: null, screen });
  });

  it('returns only what was brought when it is given up', async () => {
    const { player } = await waiting();
    player.do(answer('giveUpRun')).restart();
    expect(player.stash).toEqual({ 'relics:sabre': 1, 'relics:idol': 1 });
    expect(player.view).toMatchObject({ question: null, screen: { gold: 25 } });
  });

  it('asks for an update where the file is of a newer format, and leaves it alone', async () => {
    const { player, files } = await waiting();
    const name = Object.keys(files).find((each) =>
      each.includes(JSON.parse(files['game.json']).data.expedition.contentHash),
    );
    player.restart(() => deliver(player, { [name]: '{"format":99}' }));
    expect(player.view.question?.lines).toContain('Update the game to go on with it.');
    player.do(answer('giveUpRun'), { type: 'startRun', dungeonId: 'base:ossuary' }, { type: 'abandon' });
    expect(player.savedFiles()[name]).toBe('{"format":99}');
  });
});
