import { BASE_PACK_ID } from '../core/content';
import { compareIds } from '../core/foundation';
import type { PackContents } from './contents';

type Waiting = Map<string, PackContents>;

/** Dependencies first, then the player's order, then id. Packs that need each other are logged, and keep a place. */
export function orderPacks(packs: Iterable<PackContents>, playerOrder: readonly string[]): PackContents[] {
  const compare = byPlayerOrder(playerOrder);
  const preferred = [...packs].sort((a, b) => compare(a.manifest.id, b.manifest.id));
  const waiting: Waiting = new Map(preferred.map((pack) => [pack.manifest.id, pack]));
  const ordered: PackContents[] = [];
  while (waiting.size > 0) {
    for (const pack of nextToLoad(waiting)) {
      ordered.push(pack);
      waiting.delete(pack.manifest.id);
    }
  }
  return ordered;
}

/** Compares pack ids by the player's order, and then by id. The base game is first. */
export function byPlayerOrder(playerOrder: readonly string[]): (a: string, b: string) => number {
  const ranks = new Map(playerOrder.map((id, rank) => [id, rank])).set(BASE_PACK_ID, -1);
  const rankOf = (id: string): number => ranks.get(id) ?? playerOrder.length;
  return (a, b) => rankOf(a) - rankOf(b) || compareIds(a, b);
}

function firstOf<Value>(values: Iterable<Value>, test: (value: Value) => boolean): Value | undefined {
  for (const value of values) if (test(value)) return value;
  return undefined;
}

/** Where optional dependencies alone make a loop, one of them gives way. */
function nextToLoad(waiting: Waiting): PackContents[] {
  const noneWaits = (ids: Iterable<string>): boolean => firstOf(ids, (id) => waiting.has(id)) === undefined;
  const isReady = ({ needs, manifest }: PackContents): boolean =>
    noneWaits(needs) && noneWaits(manifest.optionalDependencies.keys());
  const next =
    firstOf(waiting.values(), isReady) ?? firstOf(waiting.values(), ({ needs }) => noneWaits(needs));
  return next ? [next] : reportLoop(waiting);
}

/** Every waiting pack needs another, so following those needs must come round. */
function reportLoop(waiting: Waiting): PackContents[] {
  const trail: PackContents[] = [];
  let [pack] = waiting.values();
  while (pack && !trail.includes(pack)) {
    trail.push(pack);
    pack = waiting.get(firstOf(pack.needs, (id) => waiting.has(id)) ?? '');
  }

  const loop = trail.slice(pack ? trail.indexOf(pack) : 0);
  const ids = loop.map(({ manifest }) => manifest.id);
  loop.forEach(({ log, manifestDocument, needs }, index) => {
    const round = [...ids.slice(index), ...ids.slice(0, index + 1)];
    const [, needed = ''] = round;
    const message = `These packs need each other, so none can load first: ${round.join(' -> ')}.`;
    log.error('cycle', message, manifestDocument.keyAt(['dependencies', needed]));
    needs.delete(needed);
  });
  return loop;
}
