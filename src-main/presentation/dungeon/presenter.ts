import { dungeonOf, findRoom } from '../../core/places/dungeon';
import type { PlacePresenter } from '../place-presenter';
import type { ViewContext } from '../view-context';
import { roomChoices } from './choices';
import { presentMap } from './map';
import { roomName } from './prose';
import { brokenPromise, reckonDungeon } from './reckoning';
import { presentScene } from './scene';
import { describeWayOut } from './stairs';

function depthOf({ run }: ViewContext): string {
  const { currentFloor, floors } = dungeonOf(run);
  return `${currentFloor} of ${Object.keys(floors).length}`;
}

export const dungeonPresenter: PlacePresenter = {
  subtitle: (context) => `Floor ${depthOf(context)}`,
  scene: presentScene,
  choices: roomChoices,
  map: presentMap,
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
  whereItEnded: ({ run }) => `on floor ${dungeonOf(run).currentFloor}`,
  endFigures: (context) => [
    { label: 'Floor', value: depthOf(context) },
    { label: 'Rooms entered', value: String(context.run.tally.route.length) },
  ],
};
