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
  const reached = new Uint8Array(width * tiles.length);
  const queue = [from[1] * width + from[0]];
  reached[queue[0]!] = 1;
  for (const index of queue) {
    for (const step of steps) {
      const x = (index % width) + step[0]!;
      const y = Math.floor(index / width) + step[1]!;
      const mark = tiles[y]?.[x];
      if (mark === undefined || reached[y * width + x] || !isOpen(mark)) continue;
      reached[y * width + x] = 1;
      queue.push(y * width + x);
    }
  }
  return { size: queue.length, has: ([x, y]: Spot) => reached[y * width + x] === 1 };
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
