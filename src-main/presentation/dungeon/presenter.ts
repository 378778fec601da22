import { findRoom } from '../../core/dungeon';
import { dungeonOf } from '../../core/run/dungeon/whereabouts';
import type { PlacePresenter } from '../place-presenter';
import type { Telling } from '../telling';
import { roomChoices } from './choices';
import { presentMap } from './map';
import { roomName } from './prose';
import { brokenPromise, reckonDungeon } from './reckoning';
import { presentScene } from './scene';
import { describeWayOut } from './stairs';

function depthOf({ run }: Telling): string {
  const { currentFloor, floors } = dungeonOf(run);
  return `${currentFloor} of ${Object.keys(floors).length}`;
}

export const dungeonPresenter: PlacePresenter = {
  subtitle: (telling) => `Floor ${depthOf(telling)}`,
  scene: presentScene,
  choices: roomChoices,
  map: presentMap,
  wayOut: describeWayOut,
  roomName(telling, roomId) {
    const room = findRoom(dungeonOf(telling.run), roomId);
    return room ? roomName(telling, room) : null;
  },
  brokenPromise(telling, roomId) {
    const room = findRoom(dungeonOf(telling.run), roomId);
    return room ? brokenPromise(telling, room) : null;
  },
  reckoning: reckonDungeon,
  whereItEnded: ({ run }) => `on floor ${dungeonOf(run).currentFloor}`,
  endFigures: (telling) => [
    { label: 'Floor', value: depthOf(telling) },
    { label: 'Rooms entered', value: String(telling.run.tally.route.length) },
  ],
};
