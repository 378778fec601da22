import type { SignFaceView } from '../../../src-shared/views/floor-map';
import type { ShownDoor } from '../../core/dread';
import type { ViewContext } from '../view-context';
import type { DoorWords } from './witnesses';

/** A way on from where the hero stands, with its evidence. */
interface WayOn {
  readonly door: ShownDoor;
  readonly title: string;
  readonly sign: SignFaceView;
}

/** How a kind of place shows its doors: those of rooms, or the trails to landmarks. */
export interface DoorPresenter {
  words(context: ViewContext): DoorWords;
  waysOn(context: ViewContext): WayOn[];
  /** Only for a door whose truth has come out. */
  signsOf(context: ViewContext, doorId: string): { told: SignFaceView; truth: SignFaceView } | null;
}
