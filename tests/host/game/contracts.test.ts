import { expect, it } from 'vitest';
import type { Player } from '../../support/player';
import { arriveWith, VETERAN, withContracts } from '../../support/works-pack';

const TOMB = { type: 'startRun', dungeonId: 'relics:tomb' } as const;
const CULL = { id: 'cull', condition: { dungeon: 'tomb', minKills: 1 }, item: 'base:lockpick' };
const MERCY = { id: 'mercy', condition: { maxKills: 0 } };
const ELSEWHERE = { id: 'elsewhere', condition: { dungeon: 'pit' } };

const standing = (player: Player) => player.camp.contracts.map(({ id }) => id);
const states = (player: Player) =>
  Object.fromEntries(player.screen('run').contracts.map(({ name, state }) => [name, state]));
const toTheWayOut = (player: Player) =>
  player.playUntil((screen) => screen.kind === 'run' && screen.choices.some(({ id }) => id === 'extract'));

it('is followed through the run, shown at the way out, and paid once on coming home', async () => {
  const player = await arriveWith({}, withContracts(CULL, MERCY, ELSEWHERE));
  expect(player.camp.contracts.find(({ name }) => name === 'cull')).toMatchObject({
    terms: ['Go to the Tomb', 'Slay 1 monster', 'Come back alive'],
    reward: 'Pays 100 gold and Lockpick',
  });
  expect(states(player.do(TOMB))).toEqual({ cull: 'open', mercy: 'met' });
  expect(states(toTheWayOut(player))).toEqual({ cull: 'met', mercy: 'lost' });
  expect(player.screen('run').choices.find(({ id }) => id === 'extract')).toMatchObject({
    menu: { options: [{ detail: expect.stringContaining('Fulfils “cull”, for 100 gold and Lockpick') }] },
  });

  const { news } = player.finishRun().screen('end');
  expect(news).toContain('Contract fulfilled: “cull” pays 100 gold and Lockpick.');
  expect(news.join()).toContain('Achievement: Signed and Sealed');
  player.restart().do({ type: 'returnToCamp' });
  expect([player.camp.gold, player.stash['base:lockpick']]).toEqual([125, 1]);
});

it('pays nothing for a death or for practice, which shows none', async () => {
  const player = await arriveWith({}, withContracts(CULL, MERCY, ELSEWHERE));
  expect(states(player.do({ ...TOMB, seed: 'dare' }))).toEqual({});
  player.finishRun().do({ type: 'returnToCamp' }).run('relics:pit');
  expect(player.camp.gold).toBe(0);
  expect(standing(player)).toHaveLength(3);
});

it('offers none that cannot be attempted yet', async () => {
  const files = withContracts(
    CULL,
    { id: 'locked', condition: { dungeon: 'base:kings_barrow' } },
    { id: 'unearned', condition: { hero: 'base:augur' } },
    { id: 'unmet', condition: { monster: 'maw' } },
    { id: 'too_deep', condition: { minDepth: 2 } },
    { id: 'too_low', condition: { dungeon: 'tomb', floor: 2 } },
  );
  expect(standing(await arriveWith({}, files))).toEqual(['relics:cull']);
});

it('keeps three standing, replaces one for gold, and has a fourth with the notice board', async () => {
  const player = await arriveWith({ totals: VETERAN, gold: 1570 });
  const [first, ...others] = standing(player);
  expect(others).toHaveLength(2);
  expect(standing(player.restart())).toEqual([first, ...others]);

  player.do({ type: 'swapContract', contractId: first });
  const swapped = standing(player);
  expect([swapped.includes(first), swapped.slice(1), player.camp.gold]).toEqual([false, others, 1530]);
  expect(player.send({ type: 'swapContract', contractId: first }).error?.code).toBe('UNKNOWN_CONTRACT');

  player.do({ type: 'buildWork', workId: 'base:notice_board' });
  expect(standing(player)).toEqual([...swapped, expect.any(String)]);
  expect(player.send({ type: 'swapContract', contractId: others[0] }).error?.code).toBe('NOT_ENOUGH_GOLD');
});
