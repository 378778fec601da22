import { describe, expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import type { Player } from '../../support/player';
import { savedGameFiles } from '../../support/saves';

const [TOMB, PIT] = ['relics:tomb', 'relics:pit'];
const SABRE = { id: 'relics:sabre', name: 'Moon Sabre' };
const IDOL = { id: 'relics:idol', name: 'Jade Idol' };
const TO_CAMP = { type: 'returnToCamp' } as const;

const card = (player: Player, id = TOMB) => player.camp.dungeons.find((each) => each.id === id)!;
const levels = (player: Player, id = TOMB) => card(player, id).depths.map(({ level }) => level);
const badges = (player: Player) => player.screen('run').hero.badges.map(({ label }) => label);
const winAt = (player: Player, depth: number) =>
  player.do({ type: 'startRun', dungeonId: TOMB, depth }).finishRun().do(TO_CAMP);

function haunted(changes = {}, items = [IDOL]) {
  const shades = [{ id: TOMB, floor: 1, heroId: 'base:delver', gold: 70, items }];
  const stash = [{ ...SABRE, count: 1 }];
  return arrive({
    files: savedGameFiles({ shades, stash, loadout: [SABRE.id], ...changes }),
    freshSeed: () => 'one',
  });
}

function beatShade(player: Player) {
  return player
    .do({ type: 'startRun', dungeonId: TOMB }, { type: 'faceShade' })
    .playUntil((screen) => screen.kind === 'run' && screen.foes.length === 0);
}

describe('depths, in a dungeon of a pack that knows nothing of them', () => {
  it('are opened one at a time, by a win at the deepest, and only there', async () => {
    const player = await arrive();
    expect(player.send({ type: 'startRun', dungeonId: TOMB, depth: 1 }).success).toBe(false);
    expect(levels(player.run(TOMB).run(TOMB))).toEqual([0, 1]);
    expect(player.send({ type: 'startRun', dungeonId: TOMB, depth: 2 }).success).toBe(false);
    expect(levels(winAt(player, 1))).toEqual([0, 1, 2]);
    expect(levels(player, PIT)).toEqual([]);
  });

  it('pay more, and last through a restart into the history and the next run', async () => {
    const player = (await arrive()).run(TOMB).do({ type: 'startRun', dungeonId: TOMB, depth: 1 });
    player.restart().finishRun();
    expect(player.screen('end').news.join()).toMatch(/Depth 2 is open.*One Stair More/);
    expect(badges(player.do({ type: 'runAgain' }))).toContain('Depth 1');
    player.do({ type: 'abandon' }, TO_CAMP);
    expect(player.history.map(({ depth }) => depth)).toEqual([1, 1, 0]);
    expect(player.camp.gold).toBeGreaterThan(2 * 25);
  });

  it('can be practised, which opens none', async () => {
    const player = (await arrive()).run(TOMB).do({ type: 'startRun', dungeonId: TOMB, depth: 1, seed: 'x' });
    expect(badges(player)).toContain('Depth 1');
    expect(levels(player.finishRun().do(TO_CAMP))).toEqual([0, 1]);
  });

  it('end at ten', async () => {
    const dungeons = [{ id: TOMB, runs: 1, victories: 1, deepestExit: 1, bestScore: 0, depthWon: 10 }];
    const { depths } = card(await arrive({ files: savedGameFiles({ dungeons }) }));
    expect(depths.map(({ rules }) => rules.length)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe('the wager', () => {
  it('raises Dread by what the camp said, and not in practice', async () => {
    const player = await haunted({ shades: [] });
    const { wager } = card(player);
    const { value } = player.do({ type: 'startRun', dungeonId: TOMB }).screen('run').dread;
    expect(value).toBeGreaterThan(0);
    expect(wager).toContain(`Dread begins at ${value} (+${value})`);
    player.finishRun().do(TO_CAMP, { type: 'startRun', dungeonId: TOMB, seed: 'x' });
    expect(player.screen('run').dread.value).toBe(0);
  });
});

describe('the shade', () => {
  it('holds what a death took, in that dungeon alone', async () => {
    const player = (await arrive()).run(PIT);
    expect(card(player, PIT).shade).toContain('on floor 1 with Moon Sabre and Jade Idol');
    expect(card(player.run(TOMB)).shade).toBeNull();
    expect(card(player, PIT).shade).not.toBeNull();
  });

  it('does not hold what the strongbox saved', async () => {
    const player = await haunted({ shades: [], works: ['base:strongbox'] });
    player.do({ type: 'startRun', dungeonId: TOMB }, { type: 'abandon' }, TO_CAMP);
    expect([player.stash, card(player).shade]).toEqual([{ [SABRE.id]: 1 }, null]);
  });

  it('gives all back once, though the game is restarted after the fight', async () => {
    const player = beatShade(await haunted()).restart();
    expect(badges(player)).toContain('Wager 70');
    expect(player.send({ type: 'faceShade' }).success).toBe(false);
    expect(player.finishRun().screen('end').news.join()).toContain('Next of Kin');
    player.restart().do(TO_CAMP);
    expect([player.camp.gold, player.stash[IDOL.id], card(player).shade]).toEqual([70 + 25, 2, null]);
  });

  it('is gone for good after a run that passes it by', async () => {
    const player = (await haunted()).do({ type: 'startRun', dungeonId: TOMB }).finishRun();
    expect(player.screen('end').news.join()).toContain('gone for good');
    expect([player.do(TO_CAMP).camp.gold, card(player).shade]).toEqual([25, null]);
  });

  it('is replaced by the next death', async () => {
    const player = (await haunted()).do({ type: 'startRun', dungeonId: TOMB }, { type: 'abandon' }, TO_CAMP);
    expect(card(player).shade).toContain('on floor 1 with Moon Sabre.');
  });

  it('is neither met nor changed in practice', async () => {
    const player = await haunted();
    const before = player.camp.dungeons;
    player.do({ type: 'startRun', dungeonId: TOMB, seed: 'x' });
    expect(player.send({ type: 'faceShade' }).success).toBe(false);
    expect(player.finishRun().do(TO_CAMP).run(PIT, 'x').camp.dungeons).toEqual(before);
  });

  it('gives back an item whose pack is away', async () => {
    const player = beatShade(await haunted({}, [{ id: 'sunken:pearl', name: 'Black Pearl' }]));
    expect(player.finishRun().do(TO_CAMP).stash['sunken:pearl']).toBe(1);
  });
});
