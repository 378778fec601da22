import { t } from '../../../src-shared/words';
import { currentRoomOf, dungeonOf, eliteChanceOn, findRoom, planOf } from '../../core/places/dungeon';
import type { PlacePresenter } from '../place-presenter';
import type { ViewContext } from '../view-context';
import { lessonHere } from './authored-text';
import { roomChoices } from './choices';
import { roomDoors } from './doors';
import { presentTally } from './evidence';
import { presentMap } from './map';
import { roomName, themeIdOf } from './prose';
import { brokenPromise, reckonDungeon } from './reckoning';
import { presentScene } from './scene';
import { describeWayOut } from './stairs';

function floorsOf({ run }: ViewContext): { floor: number; floors: number } {
  const { currentFloor, floors } = dungeonOf(run);
  return { floor: currentFloor, floors: Object.keys(floors).length };
}

export const dungeonPresenter: PlacePresenter = {
  subtitle: (context) => t('Floor {floor} of {floors}', floorsOf(context)),
  themeId: (context) => themeIdOf(context, currentRoomOf(dungeonOf(context.run))),
  scene: presentScene,
  choices: roomChoices,
  map: presentMap,
  doors: roomDoors,
  tally: presentTally,
  eliteChanceBelow({ run, content }, dread) {
    const dungeon = dungeonOf(run);
    const below = dungeon.currentFloor + 1;
    const plan = dungeon.floors[below] && planOf(dungeon, below, content);
    // An author's own rooms hold what they were given.
    return plan?.authoredRooms.length === 0 ? eliteChanceOn(plan, dread, content) : null;
  },
  lesson: lessonHere,
  wayOut: describeWayOut,
  roomName(context, roomId) {
    const room = findRoom(dungeonOf(context.run), roomId);
    return room ? roomName(context, room) : null;
  },
  brokenPromise(context, roomId) {
    const room = findRoom(dungeonOf(context.run), roomId);
    return room ? brokenPromise(context, room) : null;
  },
  reckoning: reckonDungeon,
  whereItEnded: ({ run }) => t('on floor {floor}', { floor: dungeonOf(run).currentFloor }),
  endFigures: (context) => [
    { label: t('Floor'), value: t('{floor} of {floors}', floorsOf(context)) },
    { label: t('Rooms entered'), value: String(context.run.tally.route.length) },
  ],
};
