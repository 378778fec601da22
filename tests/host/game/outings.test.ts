import { expect, it } from 'vitest';
import { dreadward } from '../../support/cli';
import type { Player } from '../../support/player';
import { arriveWith, VETERAN, withContracts } from '../../support/works-pack';

const WILDS = 'base:wilds';
const ANY_KEEP = { type: 'keep', leagues: 1 } as const;

const outings = (player: Player) => player.camp.dungeons.find(({ id }) => id === WILDS)?.outings?.options;
const setOut = (player: Player, label: string) =>
  player.do(outings(player)!.find((option) => option.label.startsWith(label))!.command);
const land = (player: Player) => {
  const { map } = player.screen('run');
  if (map.kind !== 'wilds') throw new Error('The run is not in the Wilds');
  return map;
};
const withStoneAt = (key: string) => [
  { id: WILDS, memory: { seed: 'test', chunks: { [key]: { seen: '', spent: ['waystone'] } } } },
];

it('asks a newcomer nothing, and later offers a contract, each lacking material and a rumour', async () => {
  expect(outings(await arriveWith({}))).toBeUndefined();
  const player = await arriveWith(
    { totals: VETERAN },
    withContracts({ id: 'far', condition: { keepLeagues: 3 } }),
  );
  expect(outings(player)?.map(({ label }) => label)).toEqual([
    'Contract: far',
    'Bog Oak, for the Map Table',
    'Bell Bronze, for the Market Bell',
    'Follow a rumour',
  ]);
  expect(land(setOut(player, 'Bell Bronze')).rumour).toMatch(/^Rumour puts Bell Bronze in a keep \d/);
});

it('sets out from a woken waystone for the Dread of one league, and replays', async () => {
  const player = await arriveWith({ wilds: withStoneAt('6,0') });
  setOut(player, 'From your farthest waystone');
  expect([land(player).chunk, player.screen('run').dread.value]).toEqual([[6, 0], 7]);
  expect(land(player.restart()).chunk).toEqual([6, 0]);
  player.do({ type: 'extract' });
  expect(await dreadward('replay', player.history[0].replayFile)).toMatchObject({ status: 0 });
});

it('refuses a stone that sleeps, a prize that no keep holds, and an outing into a dungeon', async () => {
  const player = await arriveWith({ wilds: withStoneAt('6,0') });
  const refusals = [
    { dungeonId: WILDS, outing: { aim: ANY_KEEP, from: [7, 0] } },
    { dungeonId: WILDS, outing: { aim: { type: 'prize', itemId: 'relics:idol' }, from: [0, 0] } },
    { dungeonId: 'relics:tomb', outing: { aim: ANY_KEEP, from: [0, 0] } },
  ] as const;
  for (const journey of refusals)
    expect(player.send({ type: 'startRun', ...journey }).error?.code).toBe('NO_SUCH_OUTING');
});

it('counts new leagues for a contract, and says when the aim is met', async () => {
  const empty = {
    patch: WILDS,
    trailMonsters: 0,
    trailMonstersPerDepth: 0,
    strongholdChance: 0,
    strongholdChancePerDepth: 0,
    lairChance: 0,
  };
  const player = await arriveWith(
    { totals: VETERAN },
    {
      ...withContracts({ id: 'survey', condition: { newLeagues: 1 } }),
      'mods/relics/wilds/empty.json': empty,
    },
  );
  expect(land(setOut(player, 'Contract: survey')).rumour).toContain('New leagues: 0 of 1');
  player.do({ type: 'followTrail', to: 'east' });
  expect(land(player).rumour).toContain('You have found what you came for');
  player.do({ type: 'followTrail', to: 'waystone' }, { type: 'extract' }, { type: 'returnToCamp' });
  expect(player.camp.gold).toBe(100);
});
