import { type Cell, isCompassPoint, STEP_TOWARD } from '../../../../../src-shared/compass';
import type { Direction } from '../../../../../src-shared/vocabulary';
import {
  authoredDoorsOf,
  type AuthoredRoom,
  directionBack,
  farRoomOf,
  roomsBehind,
  usesOf,
} from '../../../content';
import { cellKey, shifted } from '../layouts/shape';

/** What a link says of where its rooms lie, from the most to the least. A one-way exit may be a shortcut to anywhere. */
type Bond = 'compass' | 'stairs' | 'shortcut';

interface Link {
  readonly to: string;
  readonly step: Cell;
  readonly isCompass: boolean;
  readonly bond: Bond;
}

type LinkedRoom = Pick<AuthoredRoom, 'id' | 'at' | 'exits' | 'scenery'>;
type Links = ReadonlyMap<string, readonly Link[]>;
type Cells = Map<string, Cell>;

const ORIGIN: Cell = { x: 0, y: 0 };

/** Gives each room a cell of its own: its `at`, or one by its exits. Rooms that compass doors join form a level, which moves as one. */
export function layOutCells(rooms: readonly LinkedRoom[], startId: string): Cells {
  const links = linksOf(rooms);
  const cells = pinnedCells(rooms);
  if (cells.size === 0) for (const [id, cell] of layOutLevel(startId, links, cells)) cells.set(id, cell);

  const follow = (bonds: readonly Bond[], most: number): boolean => {
    let followed = 0;
    for (const [id, cell] of cells) {
      for (const link of links.get(id) ?? []) {
        if (cells.has(link.to) || !bonds.includes(link.bond)) continue;
        attach(cells, layOutLevel(link.to, links, cells), cell, link);
        if (++followed === most) return true;
      }
    }
    return false;
  };
  for (;;) {
    follow(['compass', 'stairs'], Infinity);
    const apart = rooms.find(({ id }) => !cells.has(id));
    if (!apart) return cells;
    if (!follow(['shortcut'], 1))
      attach(cells, layOutLevel(apart.id, links, cells), ORIGIN, courseOf('down'));
  }
}

function pinnedCells(rooms: readonly LinkedRoom[]): Cells {
  const wanted = rooms.flatMap(({ id, at }) => (at ? [{ id, cell: { x: at[0], y: at[1] } }] : []));
  const reserved = new Set(wanted.map(({ cell }) => cellKey(cell)));
  const taken = new Set<number>();
  return new Map(
    wanted.map(({ id, cell }) => {
      const isFree = (other: Cell): boolean =>
        !taken.has(cellKey(other)) && (other === cell || !reserved.has(cellKey(other)));
      const own = isFree(cell) ? cell : nearest(cell, isFree);
      taken.add(cellKey(own));
      return [id, own];
    }),
  );
}

/** Stairs and the like run on a diagonal, so that they are not taken for a door to the north or south. A bend cuts its corner. */
function courseOf(direction: Direction | undefined, back?: Direction): Pick<Link, 'step' | 'isCompass'> {
  if (!isCompassPoint(direction)) {
    const rises = direction === 'up' || direction === 'out';
    return { step: rises ? STEP_TOWARD.northwest : STEP_TOWARD.southeast, isCompass: false };
  }
  const out = STEP_TOWARD[direction];
  const home = isCompassPoint(back) && back !== direction ? STEP_TOWARD[back] : ORIGIN;
  return { step: { x: Math.sign(out.x - home.x), y: Math.sign(out.y - home.y) }, isCompass: true };
}

/** Each way between two rooms, as seen from both. Two one-way exits that face each other count as a door. */
function linksOf(rooms: readonly LinkedRoom[]): Links {
  const links = new Map(rooms.map(({ id }): [string, Link[]] => [id, []]));
  const answers: [string, Link][] = [];
  const join = (from: string, link: Link): void => {
    links.get(from)?.push(link);
    answers.push([link.to, { ...link, to: from, step: { x: 0 - link.step.x, y: 0 - link.step.y } }]);
  };

  const doors = authoredDoorsOf(rooms);
  const oneWays = new Map(
    doors.flatMap(({ roomId, exit }) =>
      exit.oneWay && typeof exit.to === 'string' ? [[`${roomId}>${exit.to}`, exit] as const] : [],
    ),
  );
  for (const { roomId, exit, twin } of doors) {
    for (const to of roomsBehind(exit)) {
      const facing = twin?.exit ?? (exit.oneWay ? oneWays.get(`${to}>${roomId}`) : undefined);
      const course = courseOf(exit.direction, facing ? facing.direction : directionBack(exit));
      const isDoor = facing !== undefined || farRoomOf(exit, roomId) !== undefined;
      join(roomId, { to, ...course, bond: isDoor ? (course.isCompass ? 'compass' : 'stairs') : 'shortcut' });
    }
  }
  for (const { id, scenery } of rooms) {
    for (const { to } of scenery.flatMap(usesOf))
      if (to !== undefined) join(id, { to, ...courseOf('down'), bond: 'shortcut' });
  }
  for (const [id, link] of answers) links.get(id)?.push(link);
  return links;
}

function layOutLevel(firstId: string, links: Links, placed: Cells): Cells {
  const cells: Cells = new Map([[firstId, ORIGIN]]);
  let taken = keysOf(cells);

  for (const id of cells.keys()) {
    const doors = (links.get(id) ?? []).filter(({ to, bond }) => bond === 'compass' && !placed.has(to));
    const headings = new Set(doors.filter(({ to }) => cells.has(to)).map(({ step }) => cellKey(step)));

    for (const { to, step } of doors) {
      if (cells.has(to)) continue;
      const from = cells.get(id) ?? ORIGIN;
      let cell = shifted(from, step);
      if (taken.has(cellKey(cell)) && headings.has(cellKey(step))) {
        cell = nearest(cell, (candidate) => !taken.has(cellKey(candidate)));
      } else if (taken.has(cellKey(cell))) {
        makeRoom(cells, from, step.x === 0 ? step : { x: step.x, y: 0 });
        taken = keysOf(cells);
      }
      cells.set(to, cell);
      taken.add(cellKey(cell));
      headings.add(cellKey(step));
    }
  }
  return cells;
}

function isAhead(cell: Cell, from: Cell, step: Cell): boolean {
  return (cell.x - from.x) * step.x + (cell.y - from.y) * step.y > 0;
}

/** Opens an empty row or column beside `from`. Doors across it grow longer, and keep their direction. */
function makeRoom(cells: Cells, from: Cell, step: Cell): void {
  for (const [id, cell] of cells) if (isAhead(cell, from, step)) cells.set(id, shifted(cell, step));
}

/** Moves a level to the nearest place where it fits, on the side to which the way into it leads. */
function attach(
  cells: Cells,
  level: Cells,
  from: Cell,
  { step, isCompass }: Pick<Link, 'step' | 'isCompass'>,
): void {
  const taken = keysOf(cells);
  const levelCells = [...level.values()];
  const fits = (offset: Cell): boolean =>
    (isCompass
      ? isAhead(offset, from, step)
      : offset.x !== from.x && isAhead(offset, from, { x: 0, y: step.y })) &&
    levelCells.every((cell) => !taken.has(cellKey(shifted(cell, offset))));

  const next = shifted(from, step);
  const offset = fits(next) ? next : nearest(from, fits);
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
