import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openGameHost } from '../../../src-main/host/game-host';
import { dreadward } from '../../support/cli';
import { valueOf } from '../../support/dungeons';
import { testServices } from '../../support/services';
import { CAVE_PACK, openStudioOn } from './open-studio';

const imp = (hp: number) => ({ 'mine/monsters/imp.json': { id: 'imp', name: 'Imp', hp, damage: [2, 6] } });
const MATCHUP = {
  heroId: 'base:delver',
  gear: { weapon: ['base:notched_axe'], bag: [] },
  monsterIds: ['mine:imp', 'base:plague_rat'],
  seed: '7',
  dread: 10,
};
const openArena = () => openStudioOn({ ...CAVE_PACK, ...imp(20) });

describe('the Arena', () => {
  it('has a bot fight with the figures of the command that it names, until they are outdated', async () => {
    const { call, save, mods } = await openArena();
    await call('fightByBot', { ...MATCHUP, bot: 'greedy', runs: 5 });
    const result = await vi.waitUntil(async () => (await call('getArena')).result, 60_000);
    expect(result.command).toBe(
      'dreadward fight mine:imp base:plague_rat --hero base:delver --items base:notched_axe,base:travel_coat --dread 10 --seed 7 --bot greedy --runs 5',
    );

    const { stdout } = await dreadward(...result.command.split(' ').slice(1), '--mods', mods, '--json');
    const { won, died, skills, meanHealthLost } = JSON.parse(stdout);
    expect(result.charts.map(({ points }) => points.map(({ value }) => value))).toEqual([
      [won, died, 5 - won - died],
      Object.values(skills),
      [meanHealthLost],
    ]);

    await save({ 'mine/monsters/other.json': { id: 'other', name: 'Other', hp: 1, damage: 1 } });
    expect((await call('getArena')).result.isOutdated).toBe(false);
    await save(imp(21));
    expect((await call('getArena')).result.isOutdated).toBe(true);
  });

  it('answers while a bot fights, and can be stopped', async () => {
    const { call } = await openArena();
    await call('fightByBot', { ...MATCHUP, bot: 'careful', runs: 10_000 });
    expect((await call('getArena')).progress).toMatchObject({ total: 10_000 });
    await call('stopFights');
    expect(await call('getArena')).toMatchObject({ progress: null, failure: null, result: null });
  });

  it('plays by hand the fight that the command plays', async () => {
    const { call, mods } = await openArena();
    await call('fightByHand', MATCHUP);
    const { revision, playtest } = await call('getView');
    const command = { type: 'skill', skillId: 'base:strike', target: 2 };
    const { screen } = await call('sendCommand', { revision, command });

    const line = 'fight imp plague_rat --items notched_axe,travel_coat --dread 10 --seed 7 --play strike@2';
    const { hero, foes } = JSON.parse((await dreadward(...line.split(' '), '--mods', mods, '--json')).stdout)
      .turns[1];
    expect(playtest).toBe(true);
    expect([screen.hero.health, ...screen.foes.map(({ health }) => health.shown)]).toEqual(
      [hero, ...foes].map(({ health }) => health),
    );
  });

  it.each([
    [{ monsterIds: ['mine:gone'] }, 'UNKNOWN_ID'],
    [{ heroId: 'mine:imp' }, 'UNKNOWN_ID'],
    [{ gear: { bag: ['mine:gone'] } }, 'UNKNOWN_ID'],
    [{ monsterIds: Array(5).fill('mine:imp') }, 'TOO_MANY_FOES'],
  ])('refuses %j', async (change, code) => {
    const { host } = await openArena();
    expect(await host.handle('fightByHand', { ...MATCHUP, ...change })).toMatchObject({ error: { code } });
  });

  it('lists the Proving Ground’s monsters only while the player has it on', async () => {
    const host = await openGameHost(testServices());
    onTestFinished(host.close);
    const isListed = async () =>
      valueOf(await host.handle('getArena', null)).monsters.some(({ id }) => id === 'proving_ground:clot');

    const seen = [await isListed()];
    for (const enabled of [true, false]) {
      await host.handle('setPackEnabled', { id: 'proving_ground', enabled });
      seen.push(await isListed());
    }
    expect(seen).toEqual([false, true, false]);
  });

  it('gets the Proving Ground by one press of its switch, which starts off', async () => {
    const host = await openGameHost(testServices());
    onTestFinished(host.close);
    const shown = async () =>
      valueOf(await host.handle('getMods', null)).packs.find(({ id }) => id === 'proving_ground');

    expect(await shown()).toMatchObject({ enabled: false, status: 'disabled' });
    await host.handle('setPackEnabled', { id: 'proving_ground', enabled: true });
    expect(await shown()).toMatchObject({ enabled: true, status: 'loaded' });
  });
});
