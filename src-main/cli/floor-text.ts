import { isCompassPoint, liesToward, OPPOSITE_DIRECTION, STEP_TOWARD } from '../../src-shared/compass';
import type { FloorMap, MapLink, MapRoom, RoomSign } from '../../src-shared/views/floor-map';
import type { ContentRegistry } from '../core/content';
import { type Specimen, surveyFloors } from '../presentation/studio/specimen';

const LETTERS: Readonly<Record<RoomSign['type'], string>> = {
  combat: 'F',
  treasure: '$',
  event: 'E',
  rest: 'R',
  passage: '.',
  stairwell: '>',
  threshold: 'T',
  boss: 'B',
  hidden: '?',
  unknown: '?',
};

const DOOR_WIDTH = 3;

export function drawSpecimen(specimen: Specimen, content: ContentRegistry): string {
  const { name } = content.get('dungeon', specimen.dungeon.dungeonId);
  const floors = surveyFloors(specimen, content).flatMap(({ floor, summary, map }) => [
    `Floor ${floor}: ${summary}`,
    '',
    ...drawFloor(map).map((line) => line && `  ${line}`),
    '',
  ]);
  return [`${name}, seed ${specimen.seed}, Dread ${specimen.dread}`, '', ...floors].join('\n');
}

/** A floor in plain text: a grid of numbered rooms, and then what each holds. */
function drawFloor({ rooms, links }: FloorMap): string[] {
  const digits = String(rooms.length).length;
  const numbers = new Map(rooms.map((room, index) => [room.id, String(index + 1).padStart(digits)]));
  const tileOf = (room: MapRoom): string => `[${numbers.get(room.id) ?? ''} ${LETTERS[room.sign.type]}]`;
  const grid = new Grid(rooms, digits + '[ F]'.length);
  for (const room of rooms) grid.writeRoom(room, tileOf(room));

  const byId = new Map(rooms.map((room) => [room.id, room]));
  const notes = links.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    if (!from || !to) return [];
    const traits = traitsOf(link);
    if (grid.writeDoor(from, to, link) && traits.length === 0 && !link.label) return [];
    const way = [link.direction, link.label && JSON.stringify(link.label)].filter(Boolean).join(' ');
    const all = [...traits, ...(link.shut ? ['shut'] : [])].join(', ');
    return `${tileOf(from)} ${way} to ${tileOf(to)}${all && ` (${all})`}`;
  });

  const legend = rooms.map(
    (room) => `${tileOf(room)} ${room.state === 'here' ? 'Start. ' : ''}${room.description}`,
  );
  return [...grid.lines(), '', ...legend, ...notes];
}

/** What no line in the grid can tell of a door. */
function traitsOf({ direction, back, oneWay, byChance, hidden }: MapLink): string[] {
  const bends = back !== null && back !== (direction && OPPOSITE_DIRECTION[direction]);
  return [bends && `back ${back}`, byChance ? 'by chance' : oneWay && 'one way', hidden && 'hidden'].filter(
    (trait) => typeof trait === 'string',
  );
}

class Grid {
  private readonly rows: string[] = [];
  private readonly left: number;
  private readonly top: number;
  /** The cells that hold a room or a line, and the gaps between them that hold a door. */
  private readonly taken: Set<string>;

  constructor(
    rooms: readonly MapRoom[],
    private readonly tileWidth: number,
  ) {
    this.left = Math.min(...rooms.map(({ x }) => x));
    this.top = Math.min(...rooms.map(({ y }) => y));
    this.taken = new Set(rooms.map(({ x, y }) => `${x} ${y}`));
  }

  writeRoom({ x, y }: MapRoom, tile: string): void {
    this.write(this.columnOf(x), this.rowOf(y), tile);
  }

  /** Returns false for a door that text cannot draw: one that does not run straight and clear, the way that it is named. */
  writeDoor(from: MapRoom, to: MapRoom, { direction, shut }: MapLink): boolean {
    if (!isCompassPoint(direction) || !liesToward(from, to, direction)) return false;
    const step = STEP_TOWARD[direction];
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    if (step.x * step.y !== 0 && Math.abs(to.x - from.x) !== Math.abs(to.y - from.y)) return false;
    // Each gap between two cells, and each cell between two gaps.
    const spots = Array.from({ length: length * 2 - 1 }, (_, index) => ({
      x: from.x + (step.x * (index + 1)) / 2,
      y: from.y + (step.y * (index + 1)) / 2,
    }));
    if (spots.some(({ x, y }) => this.taken.has(`${x} ${y}`))) return false;

    const stroke = step.y === 0 ? '-' : step.x === 0 ? '|' : step.x === step.y ? '\\' : '/';
    spots.forEach(({ x, y }, index) => {
      this.taken.add(`${x} ${y}`);
      const isGap = !Number.isInteger(x);
      const width = isGap ? DOOR_WIDTH : this.tileWidth;
      const column = this.columnOf(Math.floor(x)) + (isGap ? this.tileWidth : 0);
      if (stroke === '-') this.write(column, this.rowOf(y), stroke.repeat(width));
      this.write(column + Math.floor(width / 2), this.rowOf(y), shut && index === 0 ? '#' : stroke);
    });
    return true;
  }

  lines(): string[] {
    return this.rows;
  }

  private columnOf(x: number): number {
    return (x - this.left) * (this.tileWidth + DOOR_WIDTH);
  }

  private rowOf(y: number): number {
    return (y - this.top) * 2;
  }

  private write(column: number, row: number, text: string): void {
    while (this.rows.length <= row) this.rows.push('');
    const line = this.rows[row] ?? '';
    this.rows[row] = line.slice(0, column).padEnd(column) + text + line.slice(column + text.length);
  }
}
