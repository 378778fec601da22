import { z } from 'zod';
import { baseId } from './lift';
import { KILL_ID, OPENING_ID } from './rules';

const CAUSES = new Map([
  ['poison', { kind: 'status', id: baseId('poison') }],
  ['bleed', { kind: 'status', id: baseId('bleed') }],
  ['kill', { kind: 'stat', id: KILL_ID }],
]);

export const causeSchema = z
  .looseObject({ kind: z.string() })
  .transform((cause) => CAUSES.get(cause.kind) ?? cause);

const eventSchema = z.looseObject({
  type: z.string(),
  monsterId: z.string().optional(),
  cause: causeSchema.optional(),
  how: z.string().optional(),
  by: z.string().optional(),
  target: z.string().optional(),
  status: z.string().optional(),
  text: z.string().optional(),
});

export const logSchema = z.array(z.looseObject({ event: eventSchema }));

type Event = z.infer<typeof eventSchema>;

const HERO = { who: 0, monsterId: null };

const HERO_DEEDS = new Map<string | undefined, object>([
  ['guarded', { type: 'HERO_ACTED', skillId: baseId('guard'), how: 'used' }],
  ['dodgedNothing', { type: 'HERO_ACTED', skillId: baseId('dodge'), how: 'used' }],
  ['dodged', { type: 'HIT_AVOIDED', ...HERO }],
  ['dodgedClean', { type: 'STATUS_GAINED', ...HERO, statusId: OPENING_ID, stacks: 1 }],
  ['fellShort', { type: 'HERO_ACTED', skillId: null, how: 'fellShort' }],
  ['reeled', { type: 'HERO_ACTED', skillId: null, how: 'lost' }],
]);

const HITS = new Map<string | undefined, object>([
  ['strike', { cause: { kind: 'skill', id: baseId('strike') }, how: 'hit' }],
  ['heavy', { cause: { kind: 'skill', id: baseId('heavy') }, how: 'pierce' }],
  ['counter', { cause: { kind: 'skill', id: baseId('guard') }, how: 'effect' }],
  ['poison', { cause: CAUSES.get('poison'), how: 'effect' }],
  ['bleed', { cause: CAUSES.get('bleed'), how: 'effect' }],
]);

/** Format 1 kept the engine's own lines as English. */
const NOTICES = [
  ['ambush', /^Something was lying in wait\.$/],
  ['monster', /^Something waits ahead: (.+)\.$/],
  ['ruins', /^Broken walls rise ahead: (?:a stronghold|(.+))\.$/],
  ['keepOpened', /^The door of the keep grinds open\.$/],
  ['waystone', /^The waystone wakes\. .* from now on\.$/],
  ['practiceWaystone', /^The waystone wakes\. .* until this practice ends\.$/],
  ['plainScenery', /^(.+): nothing more to see\.$/],
] as const;

function liftNarration({ text = '', timestamp }: Event): object {
  const [notice] = NOTICES.flatMap(([what, line]) => {
    const found = line.exec(text);
    return found ? { type: 'NOTICED', timestamp, what, name: found[1] ?? null } : [];
  });
  return notice ?? { type: 'NARRATED', timestamp, text };
}

function liftEvent({ by, target, status = '', ...event }: Event, monsterId: string | undefined): object {
  const bearer = target === 'hero' ? HERO : { who: 1, monsterId: monsterId ?? null };
  switch (event.type) {
    case 'HERO_ACTED':
      return { timestamp: event.timestamp, ...HERO_DEEDS.get(event.how) };
    case 'FOE_ACTED':
      return { ...event, foe: 1, how: event.how === 'stunned' ? 'lost' : event.how };
    case 'FOE_HIT':
      // Format 1 did not say whose effect it was, and the journal names no source for a foe's own.
      return { ...event, foe: 1, cause: { kind: 'monster', id: monsterId }, how: 'effect', ...HITS.get(by) };
    case 'FOE_HEALED':
    case 'FOE_CHANGED_PHASE':
    case 'FOE_FELL':
      return { ...event, foe: 1 };
    case 'STATUS_GAINED':
      return { ...event, ...bearer, statusId: baseId(status), stacks: 1 };
    case 'NARRATED':
      return liftNarration(event);
    case 'STATUSES_CURED':
      return { ...event, ...bearer };
    default:
      return event;
  }
}

/** An event about a status did not name the monster. It is the last one named, or the first where the log begins in a fight. */
export function liftLog(log: z.infer<typeof logSchema>): object[] {
  let monsterId = log.find(({ event }) => event.monsterId !== undefined)?.event.monsterId;
  return log.map((entry) => {
    monsterId = entry.event.monsterId ?? monsterId;
    return { ...entry, event: liftEvent(entry.event, monsterId) };
  });
}
