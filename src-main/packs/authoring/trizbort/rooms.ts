import { freeName } from '../free-name';
import { childNamed, type XmlElement } from './xml';

/** Rooms whose middles are nearer than this, in Trizbort's units, share a row or a column. */
const ALIGNED_WITHIN = 48;

/** Gives each name an id that no earlier one has. */
export function idMaker(fallback: string): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const id = freeName(name, fallback, (each) => taken.has(each));
    taken.add(id);
    return id;
  };
}

/** The row or column of each place along one axis. Empty ones are closed up. */
function ranksOf(places: readonly number[]): number[] {
  const ranks = new Map<number, number>();
  let [rank, first] = [-1, -Infinity];
  for (const place of places.toSorted((a, b) => a - b)) {
    if (place - first >= ALIGNED_WITHIN) [rank, first] = [rank + 1, place];
    ranks.set(place, rank);
  }
  return places.map((place) => ranks.get(place) ?? 0);
}

function numberIn(text: string | undefined): number {
  return Number.isFinite(Number(text)) ? Number(text) : 0;
}

/** Each room's cell. One that lies on an earlier room has none, and is placed by its exits. */
export function cellsOf(rooms: readonly XmlElement[]): ([number, number] | undefined)[] {
  const middles = (start: string, size: string): number[] =>
    rooms.map(({ attributes }) => numberIn(attributes[start]) + numberIn(attributes[size]) / 2);
  const rows = ranksOf(middles('y', 'h'));
  const taken = new Set<string>();
  return ranksOf(middles('x', 'w')).map((column, index) => {
    const cell: [number, number] = [column, rows[index] ?? 0];
    if (taken.has(cell.join())) return undefined;
    taken.add(cell.join());
    return cell;
  });
}

/** Bars part a room's objects, and `\|` is a bar in a name. */
export function objectsIn(room: XmlElement): string[] {
  const names = (childNamed(room, 'objects')?.text ?? '').split(/(?<!\\)\||\n/);
  return names.map((name) => name.replaceAll('\\|', '|').trim()).filter(Boolean);
}
