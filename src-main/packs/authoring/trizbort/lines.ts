import { OPPOSITE_DIRECTION } from '../../../../src-shared/compass';
import { COMPASS_POINTS, type CompassPoint, type Direction } from '../../../../src-shared/vocabulary';
import type { XmlElement } from './xml';

/** A room has sixteen ports. As in Trizbort's own exports, the three on each side count as that side. */
const PORTS: Readonly<Record<CompassPoint, readonly string[]>> = {
  north: ['nnw', 'n', 'nne'],
  northeast: ['ne'],
  east: ['ene', 'e', 'ese'],
  southeast: ['se'],
  south: ['sse', 's', 'ssw'],
  southwest: ['sw'],
  west: ['wsw', 'w', 'wnw'],
  northwest: ['nw'],
};
const WRITTEN_DIRECTIONS = ['up', 'down', 'in', 'out'] as const;

/** An exit as it is written in the pack. */
export interface WrittenExit {
  readonly direction: Direction;
  readonly label?: string | undefined;
  readonly to: string;
  readonly back?: Direction | undefined;
  readonly backLabel?: string | undefined;
  readonly oneWay?: true | undefined;
  readonly text?: string | undefined;
}

export interface SkippedLine {
  /** Its id in the map. */
  readonly line: number;
  readonly reason: string;
}

interface End {
  readonly roomId: string;
  readonly direction: Direction;
  readonly label: string | undefined;
}

/** Returns why there is none, where there is none. */
function endAt(
  vertex: XmlElement | undefined,
  written: string | undefined,
  roomIds: ReadonlyMap<string | undefined, string>,
): End | string {
  if (vertex?.name !== 'dock') return 'is docked to no room';
  const { id, port = '' } = vertex.attributes;
  const roomId = roomIds.get(id);
  if (roomId === undefined) return 'is docked to a room that the map does not have';
  const words = written?.trim() ?? '';
  const named = WRITTEN_DIRECTIONS.find((direction) => direction === words.toLowerCase());
  const direction = named ?? COMPASS_POINTS.find((point) => PORTS[point].includes(port.toLowerCase()));
  if (!direction) return 'is docked at a port that is no point of the compass';
  return { roomId, direction, label: named || words === '' ? undefined : words };
}

function endsOf(
  { attributes, children }: XmlElement,
  roomIds: ReadonlyMap<string | undefined, string>,
): [End, End] | string {
  const vertices = children
    .filter(({ name }) => name === 'dock' || name === 'point')
    .sort((a, b) => Number(a.attributes.index) - Number(b.attributes.index));
  const start = endAt(vertices[0], attributes.startText, roomIds);
  if (typeof start === 'string') return `Its start ${start}.`;
  const end = endAt(vertices.slice(1).at(-1), attributes.endText, roomIds);
  return typeof end === 'string' ? `Its end ${end}.` : [start, end];
}

function pairOf(ends: readonly End[]): string {
  return ends
    .map(({ roomId }) => roomId)
    .sort()
    .join();
}

/** Each room's exits, by its id in the pack. `roomIds` gives those ids by the map's. */
export function exitsOf(
  lines: readonly XmlElement[],
  roomIds: ReadonlyMap<string | undefined, string>,
): { exits: Map<string, WrittenExit[]>; skipped: SkippedLine[] } {
  const exits = new Map([...roomIds.values()].map((id): [string, WrittenExit[]] => [id, []]));
  const skipped: SkippedLine[] = [];
  const read = lines.map((line) => ({ line, ends: endsOf(line, roomIds) }));
  const counts = new Map<string, number>();
  for (const { ends } of read)
    if (typeof ends !== 'string') counts.set(pairOf(ends), (counts.get(pairOf(ends)) ?? 0) + 1);

  for (const { line, ends } of read) {
    const { id, flow, midText, name } = line.attributes;
    if (typeof ends === 'string') {
      const words = ['startText', 'midText', 'endText'].flatMap((field) => line.attributes[field] || []);
      skipped.push({
        line: Number(id) || 0,
        reason: words.length > 0 ? `${ends} It reads "${words.join(', ')}".` : ends,
      });
      continue;
    }
    const [start, end] = ends;
    const isOneWay = flow?.toLowerCase() === 'oneway';
    // Where two rooms have several doors, `back` keeps each from being taken for the far end of another.
    const statesBack =
      counts.get(pairOf(ends)) !== 1 ||
      start.roomId === end.roomId ||
      end.direction !== OPPOSITE_DIRECTION[start.direction];
    const exit: WrittenExit = {
      direction: start.direction,
      label: start.label,
      to: end.roomId,
      ...(isOneWay
        ? { oneWay: true }
        : { back: statesBack ? end.direction : undefined, backLabel: end.label }),
      text: [midText || name, isOneWay && end.label].filter(Boolean).join(' ') || undefined,
    };
    exits.get(start.roomId)?.push(distinct(exit, start.roomId, exits, Number(id) || 0));
  }
  return { exits, skipped };
}

/** Lines at neighbouring ports can come to the same exit, which a label then tells apart. */
function distinct(
  exit: WrittenExit,
  roomId: string,
  exits: ReadonlyMap<string, readonly WrittenExit[]>,
  line: number,
): WrittenExit {
  const backOf = ({ back, direction }: WrittenExit): Direction => back ?? OPPOSITE_DIRECTION[direction];
  const isRepeat = (exits.get(roomId) ?? []).some(
    (other) =>
      other.to === exit.to &&
      other.direction === exit.direction &&
      other.label === exit.label &&
      other.back === exit.back,
  );
  const facing = exit.to === roomId ? [] : (exits.get(exit.to) ?? []).filter(({ to }) => to === roomId);
  const retracesDoor =
    exit.oneWay &&
    exit.label === undefined &&
    facing.some((other) => !other.oneWay && backOf(other) === exit.direction);
  const retracesDrop =
    !exit.oneWay &&
    facing.some((other) => other.oneWay && other.label === undefined && other.direction === backOf(exit));
  const mark = `Line ${line}`;
  return {
    ...exit,
    ...((isRepeat || retracesDoor) && { label: [exit.label, mark].filter(Boolean).join(', ') }),
    ...(retracesDrop && { backLabel: exit.backLabel ?? mark }),
  };
}
