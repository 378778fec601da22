import { type Destination, destinations, mayBeStocked } from '../../core/camp';
import { type ContentRegistry, floorCountOf, tuningSchema, type UnlockCondition } from '../../core/content';
import { CONTENT_KINDS, shapeOfKind } from '../kinds';
import { quote } from '../problems/wording';
import { type LinkVisitor, visitLinks } from '../shapes/links';
import { shapeOf } from '../shapes/shape';
import type { EntryWarning } from './warning';

/** The dungeons and overworlds that no play can open. */
export function lockedForGood(registry: ContentRegistry): EntryWarning[] {
  const attainable = attainableIds(registry);
  return destinations(registry)
    .filter(({ id }) => !attainable.has(id))
    .map((destination) => ({
      entryId: destination.id,
      code: 'no-effect',
      message: `This can never open: ${whyLocked(destination, registry)}.`,
      path: [destination.unlockCondition ? 'unlockCondition' : 'unlocked'],
    }));
}

function subjectOf(condition: UnlockCondition): string {
  if (condition.type === 'extract') return condition.dungeon;
  return condition.type === 'kill' ? condition.monster : condition.item;
}

function asksForMissingFloor(condition: UnlockCondition, registry: ContentRegistry): boolean {
  return (
    condition.type === 'extract' && condition.floor > floorCountOf(registry.get('dungeon', condition.dungeon))
  );
}

/** The places that can be opened, and every entry that they, the tuning or the merchant can put in play. */
function attainableIds(registry: ContentRegistry): Set<string> {
  const attainable = new Set(
    registry.all('item').flatMap((item) => (mayBeStocked(item, registry) ? item.id : [])),
  );
  const openedBy = new Map<string, string[]>();
  for (const { id, unlocked, unlockCondition: condition } of destinations(registry)) {
    if (unlocked === true || (!condition && unlocked === undefined)) attainable.add(id);
    else if (condition && !asksForMissingFloor(condition, registry))
      openedBy.set(subjectOf(condition), [...(openedBy.get(subjectOf(condition)) ?? []), id]);
  }

  const follow: LinkVisitor = (id, to, [field]) => {
    if (to !== 'art' && field !== 'unlockCondition') attainable.add(id);
    return id;
  };
  visitLinks(shapeOf(tuningSchema), registry.tuning, follow);
  for (const id of attainable) {
    for (const opened of openedBy.get(id) ?? []) attainable.add(opened);
    for (const kind of CONTENT_KINDS) visitLinks(shapeOfKind(kind), registry.find(kind, id), follow);
  }
  return attainable;
}

function whyLocked({ id, unlockCondition: condition }: Destination, registry: ContentRegistry): string {
  if (!condition) return '"unlocked" is false, and it has no "unlockCondition"';
  const subject = quote(subjectOf(condition));
  if (condition.type !== 'extract') return `${subject} is found in no place that can be opened first`;
  if (asksForMissingFloor(condition, registry)) return `${subject} has no floor ${condition.floor}`;
  return condition.dungeon === id ? 'it must itself be left alive first' : `${subject} can never open`;
}
