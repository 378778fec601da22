import type { RoomSign } from '../../../src-shared/views/floor-map';
import { t } from '../../../src-shared/words';
import type { Forecast } from '../../core/engine';
import { isOneWay, passesOf, type RoomInstanceState } from '../../core/places/dungeon';
import { deathWarning, watcherWarning } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { warnings } from '../wording';

export interface Trip {
  /** The room that the hero leaves, and any that they pass through. */
  readonly via: readonly RoomInstanceState[];
  readonly target: RoomInstanceState;
  readonly sign: RoomSign;
  readonly outlook: Forecast;
}

/** A lair is never disguised. Its door keeps this warning even while Dread hides its sign. */
function isLair({ target }: Trip): boolean {
  return target.type === 'boss' && target.state === 'unexplored';
}

/** What a door's button and the map both say before the hero goes to a room. */
export function tripWarning(context: ViewContext, trip: Trip): string | null {
  const { via, target, sign, outlook } = trip;
  // The Watcher waits for a fight to end, and by then a boss's death has lowered Dread.
  const isWatcherPutOff =
    isLair(trip) && outlook.watcherFollows !== 'never' && context.content.tuning.dread.bossKill < 0;
  const passes = passesOf(context);
  return warnings(
    (isLair(trip) || (sign.toTheDeath === true && target.state === 'unexplored')) &&
      t('There is no way out until it is dead.'),
    via.some((room, index) => isOneWay(room, via[index + 1] ?? target, passes)) &&
      (via.length > 1
        ? t('One way: you cannot come back by a door on the way.')
        : t('One way: you cannot come back by this door.')),
    deathWarning(outlook),
    !isWatcherPutOff && watcherWarning(context, outlook),
  );
}
