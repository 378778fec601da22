import type { RoomSign } from '../../../src-shared/views/floor-map';
import { isWatcherAwake } from '../../core/dread';
import { holdsFight, isOneWay, type RoomInstanceState } from '../../core/dungeon';
import { passesOf } from '../../core/run/dungeon/whereabouts';
import { moveWarning, warningFor } from '../choices/risks';
import type { Telling } from '../telling';
import { warnings } from '../wording';

export interface Trip {
  /** The room that the hero leaves, and any that they pass through. */
  readonly via: readonly RoomInstanceState[];
  readonly target: RoomInstanceState;
  readonly sign: RoomSign;
  readonly dread: number;
}

/** A lair is never disguised. Its door keeps this warning even while Dread hides its sign. */
function isLair({ target }: Trip): boolean {
  return target.type === 'boss' && target.state === 'unexplored';
}

function watcherWarning({ run, content }: Telling, trip: Trip): string | null {
  const { target, sign, dread } = trip;
  const isUnsure = sign.type === 'hidden' || sign.type === 'unknown';
  if (!isWatcherAwake(run.dread))
    return warningFor(run, { dread, worstDread: dread + (isUnsure ? content.tuning.dread.elite : 0) });
  // The Watcher waits for a fight to end, and by then a boss's death has lowered Dread.
  if (isLair(trip) && content.tuning.dread.bossKill < 0) return null;
  const mayFight =
    target.state === 'unexplored' ? isUnsure || isLair(trip) || sign.type === 'combat' : holdsFight(target);
  return mayFight
    ? 'The Watcher will attack after any fight there, unless your Dread falls.'
    : moveWarning(run, dread);
}

/** What a door's button and the map both say before the hero goes to a room. */
export function tripWarning(telling: Telling, trip: Trip): string | null {
  const { via, target, sign } = trip;
  const passes = passesOf(telling.run);
  return warnings(
    (isLair(trip) || (sign.toTheDeath === true && target.state === 'unexplored')) &&
      'There is no way out until it is dead.',
    via.some((room, index) => isOneWay(room, via[index + 1] ?? target, passes)) &&
      `One way: you cannot come back by ${via.length > 1 ? 'a door on the way' : 'this door'}.`,
    watcherWarning(telling, trip),
  );
}
