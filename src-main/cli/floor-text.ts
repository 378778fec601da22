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
    if (!from || !to || (grid.writeDoor(from, to, link) && !link.oneWay)) return [];
    const traits = [link.oneWay && 'one way', link.shut && 'shut'].filter(Boolean).join(', ');
    return `${tileOf(from)} ${link.direction ?? JSON.stringify(link.label)} to ${tileOf(to)}${traits && ` (${traits})`}`;
  });

  const legend = rooms.map(
    (room) => `${tileOf(room)} ${room.state === 'here' ? 'Start. ' : ''}${room.description}`,
  );
  return [...grid.lines(), '', ...legend, ...notes];
}

class Grid {
  private readonly rows: string[] = [];
  private readonly left: number;
  private readonly top: number;

  constructor(
    rooms: readonly MapRoom[],
    private readonly tileWidth: number,
  ) {
    this.left = Math.min(...rooms.map(({ x }) => x));
    this.top = Math.min(...rooms.map(({ y }) => y));
  }

  writeRoom({ x, y }: MapRoom, tile: string): void {
    this.write(this.columnOf(x), this.rowOf(y), tile);
  }

  /** Returns false for a door between cells that do not touch, which text cannot draw. */
  writeDoor(a: MapRoom, b: MapRoom, { shut }: MapLink): boolean {
    if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) !== 1) return false;
    const [column, row] = [this.columnOf(Math.min(a.x, b.x)), this.rowOf(Math.min(a.y, b.y))];
    if (a.y === b.y) this.write(column + this.tileWidth, row, shut ? '-#-' : '---');
    else this.write(column + Math.floor(this.tileWidth / 2), row + 1, shut ? '#' : '|');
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
