import { pack, under } from '../../packs/support/files';
import { savedGameFiles } from '../../support/saves';
import { openTimedHost, type TimedHost } from '../host';
import { race } from '../timing';

const SMALL_STASH = 50;

const TONICS = Array.from({ length: SMALL_STASH * 10 }, (_, index) => ({
  id: `tonic_${index}`,
  name: `Tonic ${index}`,
  type: 'consumable',
  value: 20,
  effects: [{ type: 'health', amount: [8, 12] }],
}));

/** Both hosts load every item, so that the stash is all that differs. */
function hostWithStashOf(kinds: number) {
  const stash = TONICS.slice(0, kinds).map(({ id, name }) => ({ id: `hoard:${id}`, name, count: 3 }));
  return openTimedHost({
    ...under('mods', pack('hoard', { 'items/tonics.json': TONICS })),
    ...savedGameFiles({ stash }),
  });
}

const repack = (host: TimedHost) => (round: number) =>
  host.send({ type: round % 2 === 0 ? 'packItem' : 'unpackItem', itemId: 'hoard:tonic_0' });

export async function measure() {
  const [large, small] = await Promise.all([SMALL_STASH * 10, SMALL_STASH].map(hostWithStashOf));
  const rounds = { warmUp: 100, rounds: 500 };
  const inCamp = await race({ ours: repack(large), baseline: repack(small) }, rounds);
  const inRun = await race({ ours: large.playOn, baseline: small.playOn }, rounds);
  await Promise.all([large.close(), small.close()]);
  return [
    { work: 'A command in camp, with ten times the stash', unit: 'ms', ...inCamp, aim: 2 },
    { work: 'A command in a run, with ten times the stash', unit: 'ms', ...inRun, aim: 2 },
  ];
}
