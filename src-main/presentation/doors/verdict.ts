import type { DoorVerdict } from '../../../src-shared/views/doubts';
import type { RoomType } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import type { ShownDoor } from '../../core/dread';
import type { EventOf, GameEvent } from '../../core/foundation';
import type { ViewContext } from '../view-context';
import { sentences } from '../wording';
import type { DoorPresenter } from './door-presenter';

type Tested = EventOf<'DOOR_TESTED'>;

const HEADLINES: Readonly<Record<Tested['result'], Message>> = {
  caught: msg('The lie shatters'),
  wrongCall: msg('The sign was true'),
  keyhole: msg('You see the truth'),
};

const SETTLED: Readonly<Record<NonNullable<ShownDoor['settledBy']>, Message>> = {
  caught: msg('Caught', 'a lie'),
  wrongCall: msg('True', 'a sign'),
  keyhole: msg('Seen', 'a room'),
  trueSight: msg('Seen', 'a room'),
};

const PAY: Partial<Readonly<Record<RoomType, Message>>> = {
  combat: msg('You have it off balance.'),
  treasure: msg('It is the richer for it.'),
  event: msg('It has something more to give.'),
  rest: msg('You will rest the better for it.'),
};

export function settledLabel({ settledBy }: ShownDoor): string | null {
  return settledBy && t(SETTLED[settledBy]);
}

/** What a door has to add once its truth has come out. */
export function describeSettled({ settledBy, sign }: ShownDoor): string | null {
  if (settledBy === null) return null;
  const pay = sign === 'hidden' ? undefined : PAY[sign];
  return settledBy === 'caught'
    ? sentences(t('You caught its lie.'), pay && t(pay))
    : t('You know this to be true.');
}

export function verdictOn(context: ViewContext, doors: DoorPresenter, event: Tested): DoorVerdict | null {
  const { doorId, result } = event;
  const signs = doors.signsOf(context, doorId);
  if (!signs) return null;
  const truth = signs.truth.label;
  const pay = result === 'caught' ? PAY[event.truth] : undefined;
  const fact =
    event.told === event.truth
      ? t('It is {truth}.', { truth })
      : t('It promised {lie}. It is {truth}.', { lie: signs.told.label, truth });
  return { doorId, result, headline: t(HEADLINES[result]), text: sentences(fact, pay && t(pay)), ...signs };
}

export function presentVerdict(
  context: ViewContext,
  doors: DoorPresenter,
  events: readonly GameEvent[],
): DoorVerdict | null {
  const event = events.find((each) => each.type === 'DOOR_TESTED');
  return event ? verdictOn(context, doors, event) : null;
}
