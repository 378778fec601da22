import type { Choice } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import type { ReckonedFloor } from '../../src-shared/views/run-end';
import type { Scene } from '../../src-shared/views/scene';
import type { DoorPresenter } from './doors';
import type { ViewContext } from './view-context';

/** How a kind of place is shown. Fights, the hero, the bag and the journal are the same in all of them. */
export interface PlacePresenter {
  /** Such as "Floor 2 of 5". */
  subtitle(context: ViewContext): string;
  themeId(context: ViewContext): string;
  scene(context: ViewContext): Scene;
  /** What can be done while there is no encounter. */
  choices(context: ViewContext): Choice[];
  map(context: ViewContext): RunView['map'];
  readonly doors: DoorPresenter;
  /** The floor's count of rooms by type. */
  tally?(context: ViewContext): RunView['tally'];
  /** The share of the next floor's fights that would be elites', on arrival with this Dread. Null with no such floor. */
  eliteChanceBelow?(context: ViewContext, dread: number): number | null;
  /** What the place's author has to teach here and now. */
  lesson?(context: ViewContext): string | null;
  wayOut(context: ViewContext): string;
  /** For the journal. Null where entering it needs no line. */
  roomName(context: ViewContext, roomId: string): string | null;
  /** For the journal: what a room that has been entered was falsely said to hold. */
  brokenPromise?(context: ViewContext, roomId: string): string | null;
  /** These three are given the ended run, standing in its last place. */
  reckoning(context: ViewContext): ReckonedFloor[];
  /** Such as "on floor 3". */
  whereItEnded(context: ViewContext): string;
  endFigures(context: ViewContext): { label: string; value: string }[];
}
