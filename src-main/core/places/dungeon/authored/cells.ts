import type { Direction } from '../../../../../src-shared/vocabulary';
import { type AuthoredRoom, OPPOSITE_DIRECTION } from '../../../content';
import { type Cell, cellKey, COMPASS_STEPS, shifted } from '../layouts/shape';

interface Link {
  readonly to: string;
  readonly direction: Direction;
}

type Links = ReadonlyMap<string, readonly Link[]>;
type Cells = Map<string, Cell>;

const ORIGIN: Cell = { x: 0, y: 0 };

/** Stairs run on the diagonal, so that they are not taken for a door to the north or south. */
const STEPS: Readonly<Record<Direction, Cell>> = {
  ...COMPASS_STEPS,
  up: { x: -1, y: -1 },
  down: { x: 1, y: 1 },
};

/** Gives each room a cell of its own. Rooms joined by compass doors form a level, which moves as one. */
export function layOutCells(rooms: readonly AuthoredRoom[], startId: string): Cells {
  const links = linksOf(rooms);
  const cells = layOutLevel(startId, links);

  const attachLevelsByStairs = (): void => {
    for (const [id, cell] of cells) {
      for (const { to, direction } of links.get(id) ?? []) {
        if (!cells.has(to)) attach(cells, layOutLevel(to, links), cell, STEPS[direction]);
      }
    }
  };
  attachLevelsByStairs();
  for (const { id } of rooms) {
    if (cells.has(id)) continue;
    attach(cells, layOutLevel(id, links), ORIGIN, STEPS.down);
    attachLevelsByStairs();
  }
  return cells;
}

/** Exits as seen from both ends, since a one-way door joins rooms on the map like any other. */
function linksOf(rooms: readonly AuthoredRoom[]): Links {
  const links = new Map<string, Link[]>(rooms.map((room) => [room.id, [...room.exits]]));
  for (const room of rooms) {
    for (const exit of room.exits) {
      links.get(exit.to)?.push({ to: room.id, direction: OPPOSITE_DIRECTION[exit.direction] });
    }
  }
  return links;
}

function layOutLevel(firstId: string, links: Links): Cells {
  const cells: Cells = new Map([[firstId, ORIGIN]]);
  let taken = keysOf(cells);

  for (const id of cells.keys()) {
    const headings = new Set<Direction>();
    const doors = (links.get(id) ?? []).filter(({ direction }) => direction in COMPASS_STEPS);
    for (const { to, direction } of doors) if (cells.has(to)) headings.add(direction);

    for (const { to, direction } of doors) {
      if (cells.has(to)) continue;
      const from = cells.get(id) ?? ORIGIN;
      const step = STEPS[direction];
      let cell = shifted(from, step);
      if (taken.has(cellKey(cell)) && headings.has(direction)) {
        cell = nearest(cell, (candidate) => !taken.has(cellKey(candidate)));
      } else if (taken.has(cellKey(cell))) {
        makeRoom(cells, from, step);
        taken = keysOf(cells);
      }
      cells.set(to, cell);
      taken.add(cellKey(cell));
      headings.add(direction);
    }
  }
  return cells;
}

/** Opens an empty row or column beside `from`. Doors across it grow longer, and keep their direction. */
function makeRoom(cells: Cells, from: Cell, step: Cell): void {
  for (const [id, cell] of cells) {
    const isAhead = (cell.x - from.x) * step.x + (cell.y - from.y) * step.y > 0;
    if (isAhead) cells.set(id, shifted(cell, step));
  }
}

/** Moves a level to the nearest place where it fits, up or down the map as its stairs lead. */
function attach(cells: Cells, level: Cells, from: Cell, step: Cell): void {
  const taken = keysOf(cells);
  const levelCells = [...level.values()];
  const fits = (offset: Cell): boolean =>
    offset.x !== from.x &&
    (offset.y - from.y) * step.y > 0 &&
    levelCells.every((cell) => !taken.has(cellKey(shifted(cell, offset))));

  const diagonal = shifted(from, step);
  const offset = fits(diagonal) ? diagonal : nearest(from, fits);
  for (const [id, cell] of level) cells.set(id, shifted(cell, offset));
}

function nearest(centre: Cell, fits: (cell: Cell) => boolean): Cell {
  for (let distance = 0; ; distance++) {
    for (let x = distance; x >= -distance; x--) {
      const y = distance - Math.abs(x);
      const cell = [shifted(centre, { x, y }), shifted(centre, { x, y: -y })].find(fits);
      if (cell) return cell;
    }
  }
}

function keysOf(cells: Cells): Set<number> {
  return new Set(Array.from(cells.values(), cellKey));
}
