import { expect, it, vi } from 'vitest';
import { shippedContent } from '../../support/content';
import { STAIRS } from '../../support/dungeons';
import { simulateHere } from '../../support/simulation';
import { cave, CAVE_PACK, manifest, openStudioOn } from './open-studio';

async function simulated(files: Record<string, unknown>, plan: object) {
  const studio = await openStudioOn(files);
  const result = async () => (await studio.call('getSimulation')).result;
  await studio.call('startSimulation', { seed: '1', bot: 'careful', runs: 4, ...plan });
  await vi.waitUntil(result, { timeout: 60_000 });
  return { ...studio, result };
}

it('calls its figures old exactly when they are not of the dungeon as it is saved', async () => {
  const { save, result } = await simulated(CAVE_PACK, { dungeonId: 'mine:cave' });
  const after = async (files: Record<string, unknown>) => (await save(files), (await result()).outdated);

  expect(await after({ 'other/pack.json': manifest('other') })).toBeNull();
  expect(await after({ 'mine/dungeons/cave.json': '{' })).toMatch(/^The last save does not load/);
  expect(await after({ 'mine/dungeons/cave.json': cave([STAIRS]) })).toMatch(/^The dungeon has changed/);
  expect(await after(CAVE_PACK)).toBeNull();
});

it('leaves at a floor, and charts the figures that the command line prints', async () => {
  const plan = { dungeonId: 'base:ossuary', runs: 4, leaveAt: 2 };
  const { result, host } = await simulated({}, plan);
  const { caption, charts } = await result();
  const { floors, fights, loot } = simulateHere(plan, shippedContent());
  const valuesOf = (title: string) =>
    charts.find((chart) => chart.title === title).points.map(({ value }) => value);

  expect(caption).toContain('leaving at floor 2');
  expect(valuesOf('Runs that reach each floor')).toEqual(floors.map(({ reached }) => reached));
  expect(valuesOf('Left alive by floor')).toEqual(floors.map(({ left }) => left));
  expect(valuesOf('Fights')[0]).toBe(fights.basic.count);
  expect(valuesOf('Banked per attempt')).toEqual([loot.meanGold, loot.meanItemValue]);

  const tooDeep = await host.handle('startSimulation', { ...plan, seed: '1', bot: 'careful', leaveAt: 6 });
  expect(tooDeep).toMatchObject({ error: { code: 'UNKNOWN_FLOOR' } });
});
