import { byPlayerOrder, type PackLoad, type PackReport } from '../../packs';

export type MoveDirection = 'earlier' | 'later';

/** The packs that the player can switch and move, in load order, with each disabled one where it would load. */
export function arrangedPacks({ packs }: PackLoad, playerOrder: readonly string[]): PackReport[] {
  const compare = byPlayerOrder(playerOrder);
  const arranged = packs.filter(
    ({ isChosen, origin, status }) => isChosen && origin !== 'base' && status !== 'disabled',
  );
  for (const pack of packs.filter(({ status }) => status === 'disabled')) {
    const next = arranged.findIndex(({ id }) => compare(pack.id, id) < 0);
    arranged.splice(next < 0 ? arranged.length : next, 0, pack);
  }
  return arranged;
}

/** The pack that this one would change places with. A pack cannot pass one that it depends on. */
export function neighbourOf(
  arranged: readonly PackReport[],
  pack: PackReport,
  direction: MoveDirection,
): PackReport | undefined {
  const index = arranged.indexOf(pack);
  const neighbour = index < 0 ? undefined : arranged[index + (direction === 'earlier' ? -1 : 1)];
  if (!neighbour) return undefined;
  const [first, second] = direction === 'earlier' ? [neighbour, pack] : [pack, neighbour];
  return [...second.dependencies, ...second.optionalDependencies].includes(first.id) ? undefined : neighbour;
}
