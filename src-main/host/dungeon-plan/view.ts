import type { DoorEnd, Drawing, PlanDoor, PlanFloor } from '../../../src-shared/channels/dungeon-plan';
import type { JsonPath } from '../../../src-shared/views/editor';
import type { CompassPoint, Direction } from '../../../src-shared/vocabulary';
import { t } from '../../../src-shared/words';
import { DIRECTION_NAMES } from '../../presentation/wording';
import { doorsOf, isOneWay, sidesOf, wayBackOf } from './doors';
import { countFloors, listedFloor } from './floor-edits';
import type { Palette } from './palette';
import type { Sketch, SketchFloor, SketchRoom } from './sketch';

type Locate = (path: JsonPath) => JsonPath | null;

export function presentFloors(sketch: Sketch, palette: Palette, locate: Locate): PlanFloor[] {
  return Array.from({ length: countFloors(sketch) }, (_, index) => {
    const listed = listedFloor(sketch, index + 1);
    const drawing = listed?.rooms.length ? presentDrawing(listed, palette, locate) : null;
    return {
      floor: index + 1,
      path: listed?.path ?? null,
      inFile: listed ? locate(listed.path) : null,
      drawing,
    };
  });
}

function presentDrawing(floor: SketchFloor, palette: Palette, locate: Locate): Drawing {
  const rooms = floor.rooms.map((room) => ({
    id: room.id,
    name: room.name ?? room.id,
    path: room.path,
    inFile: locate(room.path),
    cell: { x: room.cell.x, y: room.cell.y },
    isStart: room.id === floor.startId,
    isDark: room.dark,
    holds: palette.heldBy(room),
    items: room.items.map((id) => palette.show('item', id)),
  }));
  return { rooms, doors: presentDoors(floor, palette, locate) };
}

function presentDoors(floor: SketchFloor, palette: Palette, locate: Locate): PlanDoor[] {
  const lanes = new Map<string, number>();
  return doorsOf(floor).map((door) => {
    const { id, from, to, exit, twin } = door;
    const [near, far] = sidesOf(door);
    const route = [`${from.id}/${near}`, `${to.id}/${far}`].sort().join();
    const lane = lanes.get(route) ?? 0;
    lanes.set(route, lane + 1);

    const ends = twin ? [exit, twin] : [exit];
    const key = exit.key ?? twin?.key;
    const hasWayBack = !isOneWay(door);
    return {
      id,
      paths: twin ? [exit.path, twin.path] : [exit.path],
      inFile: ends.map(({ path }) => locate(path)),
      from: presentEnd(from, near, exit.direction, exit.label),
      to: hasWayBack
        ? presentEnd(to, far, wayBackOf(door), twin?.label ?? exit.backLabel ?? exit.label)
        : presentEnd(to, far, undefined, undefined),
      isOneWay: !hasWayBack,
      isByChance: typeof exit.to !== 'string',
      isHidden: ends.some(({ hiddenUntil }) => hiddenUntil !== undefined),
      isShut: ends.some((end) => end.guarded || (end.flag ?? end.if) !== undefined),
      key: key === undefined ? null : palette.show('item', key),
      lane,
    };
  });
}

function presentEnd(
  room: SketchRoom,
  side: CompassPoint,
  direction: Direction | undefined,
  label: string | undefined,
): DoorEnd {
  const name = direction ? t(DIRECTION_NAMES[direction]) : (label ?? '');
  return { roomId: room.id, side, name, isLabelled: name !== '' && direction !== side };
}
