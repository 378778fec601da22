import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, it, vi } from 'vitest';
import { checkPacks } from '../../../src-main/host/mods/check';
import { bytesOf, pack, type Files } from '../../packs/support/files';
import { exit, STAIRS } from '../../support/dungeons';
import { ROOT } from '../../support/folders';
import { testServices } from '../../support/services';
import { cave, CAVE_PACK, MOUTH, openStudioOn } from '../studio/open-studio';

const LOCKED = { id: 'mouth', exits: [exit('east', 'stairs', { key: 'iron_sluice_key' })] };
const startBuiltSolver = () => new Worker(path.join(ROOT, 'out', 'worker', 'solver.mjs'));

async function open(files: Files, start = startBuiltSolver) {
  const startSolverWorker = vi.fn(start);
  const game = await openStudioOn(files, { startSolverWorker });
  const packs = async () => (await game.call('getMods')).packs;
  async function verdictOn(id: string) {
    await vi.waitUntil(async () => (await packs()).every(({ proof }) => proof !== 'pending'), 60_000);
    return (await packs()).find((view) => view.id === id);
  }
  const listed = async (id: string) =>
    (await game.call('getView')).screen.dungeons.find((card) => card.id === id).proof;
  return { ...game, verdictOn, listed, startSolverWorker };
}

it('installs at once, and then says of an unsolvable dungeon what check says', async () => {
  const { call, verdictOn, listed, mods } = await open({});
  const base64 = Buffer.from(bytesOf(cave([LOCKED, STAIRS]))).toString('base64');
  expect((await call('installPack', { fileName: 'cave.json', base64 })).packs).toMatchObject([
    { proof: 'pending' },
  ]);
  expect(await listed('cave:cave')).toBe('pending');

  const { proof, problems } = await verdictOn('cave');
  const checked = await checkPacks(testServices({ mods: [mods] }), { paths: [], seeds: 1 });
  expect([proof, await listed('cave:cave'), await listed('base:ossuary')]).toEqual([
    'failed',
    'failed',
    null,
  ]);
  expect(problems.map(({ code }) => code)).toEqual(checked.problems.map(({ code }) => code));
  expect(problems[0]).toMatchObject({ severity: 'error', place: expect.stringMatching(/^cave\.json:\d+/) });
});

it('judges the last of several saves, and proves nothing twice', async () => {
  const { save, verdictOn, startSolverWorker } = await open({
    ...CAVE_PACK,
    'mine/dungeons/cave.json': cave([LOCKED, STAIRS]),
  });
  await save({ 'mine/dungeons/cave.json': cave([MOUTH, STAIRS]) });
  expect(await verdictOn('mine')).toMatchObject({ proof: 'proved', problems: [] });

  startSolverWorker.mockClear();
  await save(pack('other'));
  expect((await verdictOn('mine')).proof).toBe('proved');
  expect(startSolverWorker).not.toHaveBeenCalled();
});

it("blames the pack that breaks one of the game's own dungeons", async () => {
  const patch = { patch: 'base:ossuary', floors: [{ floor: 1, rooms: [LOCKED, STAIRS] }] };
  const unset = ['roomCount', 'combatRooms', 'treasureRooms', 'eventRooms', 'restRooms', 'layoutType'];
  Object.assign(patch.floors[0], Object.fromEntries(unset.map((field) => [field, null])));
  const { verdictOn, listed } = await open({ ...pack('jam', { 'dungeons/a.json': patch }), ...CAVE_PACK });
  expect([(await verdictOn('jam')).proof, (await verdictOn('mine')).proof]).toEqual(['failed', 'proved']);
  expect(await listed('base:ossuary')).toBe('failed');
});

it('claims no proof where the thread fails', async () => {
  const { verdictOn } = await open(
    CAVE_PACK,
    () => new Worker('throw new Error("no memory")', { eval: true }),
  );
  expect(await verdictOn('mine')).toMatchObject({
    proof: 'unproved',
    problems: [{ code: 'unproved', message: expect.stringContaining('no memory') }],
  });
});
