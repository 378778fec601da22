import type { ContentRegistry } from '../../core/content';
import type { Cause } from '../../core/foundation';
import { theName } from '../wording';

type PlainCause = Exclude<Cause, { readonly id: string }>['kind'];

const CAUSE_NAMES: Readonly<Record<PlainCause, string>> = {
  room: 'the dark ahead',
  distance: 'the distance from camp',
  descent: 'the descent',
  turn: 'the time you lose',
  elite: 'the sight of it',
  flight: 'your flight',
  trap: 'a trap',
  lock: 'a stubborn lock',
  bossKill: 'its death',
  overtime: 'the long fight',
  watcher: 'the Watcher’s retreat',
  exhaustion: 'exhaustion',
  rest: 'the rest',
  scenery: 'your meddling',
  abandon: 'the dark',
};

/** A cause as it stands inside a sentence. */
export function causeName(cause: Cause, content: ContentRegistry): string {
  if (!('id' in cause)) return CAUSE_NAMES[cause.kind];
  const name = content.find(cause.kind, cause.id)?.name ?? cause.id;
  if (cause.kind === 'hero') return 'your own nature';
  return ['blessing', 'skill', 'status', 'stat'].includes(cause.kind) ? name : theName(name);
}
