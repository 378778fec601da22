import { type Message, msg, t } from '../../../src-shared/words';
import type { ContentRegistry } from '../../core/content';
import type { Cause } from '../../core/foundation';
import { theName } from '../wording';

type PlainCause = Exclude<Cause, { readonly id: string }>['kind'];

const CAUSE_NAMES: Readonly<Record<PlainCause, Message>> = {
  room: msg('the dark ahead'),
  distance: msg('the distance from camp'),
  descent: msg('the descent'),
  turn: msg('the time you lose'),
  elite: msg('the sight of it'),
  flight: msg('your flight'),
  trap: msg('a trap'),
  lock: msg('a stubborn lock'),
  bossKill: msg('its death'),
  overtime: msg('the long fight'),
  phantom: msg('a blow that leaves no wound'),
  watcher: msg('its retreat'),
  exhaustion: msg('exhaustion'),
  rest: msg('the rest', 'repose'),
  scenery: msg('your meddling'),
  passing: msg('the way through'),
  entering: msg('the place itself'),
  lieCaught: msg('the lie you caught'),
  wrongCall: msg('your wrong call'),
  keyhole: msg('the keyhole'),
  newSight: msg('your new sight'),
  riches: msg('the worth of what you carry'),
  abandon: msg('the dark'),
};

/** A cause as it stands inside a sentence. */
export function causeName(cause: Cause, content: ContentRegistry): string {
  if (!('id' in cause)) return t(CAUSE_NAMES[cause.kind]);
  const name = content.find(cause.kind, cause.id)?.name ?? cause.id;
  if (cause.kind === 'hero') return t('your own nature');
  return ['blessing', 'skill', 'status', 'stat', 'depth'].includes(cause.kind) ? name : theName(name);
}
