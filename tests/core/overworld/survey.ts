// Reads a chunk as `mapstats --json` prints it. It shares no code with the generator, so that it can judge it.

export type Spot = readonly [number, number];

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const SIDES_AND_CORNERS = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

function flood(tiles: readonly string[], from: Spot, isOpen: (mark: string) => boolean, steps = SIDES) {
  const width = tiles[0]!.length;
  const reached = new Set([from[1] * width + from[0]]);
  for (const index of reached) {
    for (const [east, south] of steps) {
      const x = (index % width) + east!;
      const y = Math.floor(index / width) + south!;
      const mark = tiles[y]?.[x];
      if (mark !== undefined && isOpen(mark)) reached.add(y * width + x);
    }
  }
  return { size: reached.size, has: ([x, y]: Spot) => reached.has(y * width + x) };
}

export const onFootWithDoorOpen = (tiles: readonly string[], from: Spot) =>
  flood(tiles, from, (mark) => !'#O~'.includes(mark));

export const onFootWithDoorLocked = (tiles: readonly string[], from: Spot) =>
  flood(tiles, from, (mark) => !'#O~+'.includes(mark));

/** Even for someone who cuts corners, climbs boulders and leaps chasms. */
export const byAnyMeansButTheDoor = (tiles: readonly string[], from: Spot) =>
  flood(tiles, from, (mark) => !'#+'.includes(mark), SIDES_AND_CORNERS);

export function spotsMarked(tiles: readonly string[], marks: RegExp): Spot[] {
  return tiles.flatMap((row, y) => [...row.matchAll(marks)].map(({ index }): Spot => [index, y]));
}

/** A building is a patch of flagstones. Returns a spot in each. */
export function buildingsOn(tiles: readonly string[]): Spot[] {
  const found: { spot: Spot; floor: ReturnType<typeof flood> }[] = [];
  for (const spot of spotsMarked(tiles, /_/g)) {
    if (!found.some(({ floor }) => floor.has(spot))) {
      found.push({ spot, floor: flood(tiles, spot, (mark) => mark === '_') });
    }
  }
  return found.map(({ spot }) => spot);
}

/** The bounds of the graded ground. */
export function footprintOn(tiles: readonly string[]) {
  const graded = spotsMarked(tiles, /,/g);
  const xs = graded.map(([x]) => x);
  const ys = graded.map(([, y]) => y);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}
