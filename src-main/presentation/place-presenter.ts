import type { Choice } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import type { ReckonedFloor } from '../../src-shared/views/run-end';
import type { Scene } from '../../src-shared/views/scene';
import type { Telling } from './telling';

/** How a kind of place is shown. Fights, the hero, the bag and the journal are the same in all of them. */
export interface PlacePresenter {
  /** Such as "Floor 2 of 5". */
  subtitle(telling: Telling): string;
  scene(telling: Telling): Scene;
  /** What can be done while there is no encounter. */
  choices(telling: Telling): Choice[];
  map(telling: Telling): RunView['map'];
  wayOut(telling: Telling): string;
  /** For the journal. Null where entering it needs no line. */
  roomName(telling: Telling, roomId: string): string | null;
  /** For the journal: what a room that has been entered was falsely said to hold. */
  brokenPromise?(telling: Telling, roomId: string): string | null;
  /** These three are given the ended run, standing in its last place. */
  reckoning(telling: Telling): ReckonedFloor[];
  /** Such as "on floor 3". */
  whereItEnded(telling: Telling): string;
  endFigures(telling: Telling): { label: string; value: string }[];
}
