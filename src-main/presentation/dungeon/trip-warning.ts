import { t } from '../../../src-shared/words';
import type { Forecast } from '../../core/engine';
import {
  barriersOf,
  currentRoomOf,
  doorsTo,
  isOneWay,
  openDoorTo,
  passesOf,
  type RoomConnection,
  type RoomInstanceState,
} from '../../core/places/dungeon';
import { deathWarning, watcherWarning } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { warnings } from '../wording';
import { signOf } from './signs';

export interface Trip {
  /** The room that the hero leaves, and any that they pass through. */
  readonly via: readonly RoomInstanceState[];
  /** Null for scenery that moves the hero. Left out for a way back over several rooms. */
  readonly door?: RoomConnection | null;
  /** Where it may end. */
  readonly targets: readonly RoomInstanceState[];
  readonly outlook: Forecast;
}

/** A lair is never disguised. Its door keeps this warning even while Dread hides its sign. */
function isLair({ type, state }: RoomInstanceState): boolean {
  return type === 'boss' && state === 'unexplored';
}

function lairWarning(context: ViewContext, { targets }: Trip): string | null {
  const lairs = targets.filter(
    (room) => isLair(room) || (room.state === 'unexplored' && signOf(context, room).toTheDeath === true),
  );
  if (lairs.length === 0) return null;
  return lairs.length === targets.length
    ? t('There is no way out until it is dead.')
    : t('It may lead to a fight to the death.');
}

/** Whether, in some outcome, what happens on the way has shut every door back. A guard is the room's own secret. */
function mayShutBehind({ content }: ViewContext, fromId: string, { outcomes }: Forecast): boolean {
  return outcomes.some(({ run }) => {
    if (run.place?.kind !== 'dungeon' || run.place.dungeon.currentRoomId === fromId) return false;
    const [room, passes] = [currentRoomOf(run.place.dungeon), passesOf({ run, content })];
    return doorsTo(room, fromId, passes).every((door) =>
      barriersOf(room, door, passes).some(({ kind }) => kind !== 'guarded'),
    );
  });
}

function oneWayWarning(context: ViewContext, { via, door, targets, outlook }: Trip): string | null {
  const passes = passesOf(context);
  const isFinal = (from: RoomInstanceState, to: RoomInstanceState): boolean =>
    isOneWay(from, door === undefined ? openDoorTo(from, to.id, passes) : door, to, passes);
  if (!targets.some((target) => via.some((room, index) => isFinal(room, via[index + 1] ?? target)))) {
    const [from] = via;
    return door && from && mayShutBehind(context, from.id, outlook)
      ? t('The way may shut behind you.')
      : null;
  }
  if (door === null) return t('No open door leads straight back.');
  return via.length > 1
    ? t('One way: you cannot come back by a door on the way.')
    : t('One way: you cannot come back by this door.');
}

/** What a door's button and the map both say before the hero goes to a room. */
export function tripWarning(context: ViewContext, trip: Trip): string | null {
  const { targets, outlook } = trip;
  // The Watcher waits for a fight to end, and by then a boss's death has lowered Dread.
  const isWatcherPutOff =
    targets.every(isLair) && outlook.watcherFollows !== 'never' && context.content.tuning.dread.bossKill < 0;
  return warnings(
    lairWarning(context, trip),
    oneWayWarning(context, trip),
    deathWarning(outlook),
    !isWatcherPutOff && watcherWarning(context, outlook),
  );
}
