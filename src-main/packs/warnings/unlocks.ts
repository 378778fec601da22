import { type Destination, destinations, mayBeStocked } from '../../core/camp';
import {
  type ContentRegistry,
  type Deed,
  deedsOf,
  floorCountOf,
  isMedia,
  tuningSchema,
} from '../../core/content';
import { shapeOfKind } from '../kinds';
import { type Entry, isUntouchedBase } from '../merging/entry';
import { quote } from '../problems/wording';
import { type LinkVisitor, visitLinks } from '../shapes/links';
import { shapeOf } from '../shapes/shape';
import type { EntryWarning } from './warning';

/** These ask for what they name, and give none of it. */
const ASKING_FIELDS: readonly unknown[] = ['unlockCondition', 'condition', 'materials'];

type Entries = ReadonlyMap<string, Entry>;

/** The dungeons and overworlds that no play can open. */
export function lockedForGood(registry: ContentRegistry, entries: Entries): EntryWarning[] {
  const locked = destinations(registry).filter((destination) => !beginsOpen(destination));
  if (locked.length === 0) return [];
  const attainable = attainableIds(registry, entries);
  const shut = locked.filter(({ id }) => !attainable.has(id));
  const cutters = shut.length > 0 ? patchedToCutOff(entries, attainable) : [];
  return shut.map((destination): EntryWarning => {
    const { id, unlockCondition: condition } = destination;
    const deed = condition
      ? deedsOf(condition).find((each) => !canBeDone(each, attainable, registry))
      : undefined;
    const ending = `can never open: ${whyLocked(id, deed, registry)}.`;
    const suspects = deed && isUntouchedBase(entries.get(id)) ? [subjectOf(deed), ...cutters] : [];
    const culprit = suspects.find((suspect) => entries.get(suspect)?.patches.length);
    if (culprit)
      return { entryId: culprit, code: 'no-effect', message: `With this patch, "${id}" ${ending}`, path: [] };
    const path = [condition ? 'unlockCondition' : 'unlocked'];
    return { entryId: id, code: 'no-effect', message: `This ${ending}`, path };
  });
}

/** The patched entries that were written with a link to what can now not be had. */
function patchedToCutOff(entries: Entries, attainable: ReadonlySet<string>): string[] {
  const cutters = new Set<string>();
  for (const [id, { kind, definition, patches }] of entries) {
    if (patches.length === 0) continue;
    visitLinks(shapeOfKind(kind), definition.fields, (linked, to) => {
      if (!isMedia(to) && !to.includes('stat') && !attainable.has(linked)) cutters.add(id);
      return linked;
    });
  }
  return [...cutters];
}

function beginsOpen({ unlocked, unlockCondition }: Destination): boolean {
  return unlocked ?? !unlockCondition;
}

function canBeDone(deed: Deed, attainable: ReadonlySet<string>, registry: ContentRegistry): boolean {
  // Any play adds to a total.
  return deed.type === 'total' || (attainable.has(subjectOf(deed)) && !asksForMissingFloor(deed, registry));
}

function canOpen(place: Destination, attainable: ReadonlySet<string>, registry: ContentRegistry): boolean {
  const { unlockCondition: condition } = place;
  if (beginsOpen(place)) return true;
  if (!condition) return false;
  const isDoable = (deed: Deed): boolean => canBeDone(deed, attainable, registry);
  return condition.type === 'any' ? condition.conditions.some(isDoable) : deedsOf(condition).every(isDoable);
}

function subjectOf(condition: Deed): string {
  if (condition.type === 'total') return condition.of;
  if (condition.type === 'built') return condition.work;
  if ('dungeon' in condition) return condition.dungeon;
  return condition.type === 'kill' ? condition.monster : condition.item;
}

function asksForMissingFloor(condition: Deed, registry: ContentRegistry): boolean {
  return (
    condition.type === 'extract' && condition.floor > floorCountOf(registry.get('dungeon', condition.dungeon))
  );
}

/** The places that can be opened, and every entry that they, the tuning, the merchant, a hero, a stat, a work or a contract can put in play. */
function attainableIds(registry: ContentRegistry, entries: Entries): Set<string> {
  const stock = registry.all('item').filter((item) => mayBeStocked(item, registry));
  const attainable = new Set(
    [
      ...stock,
      ...registry.all('hero'),
      ...registry.all('stat'),
      ...registry.all('work'),
      ...registry.all('contract'),
    ].map(({ id }) => id),
  );
  const awaitedBy = new Map<string, Destination[]>();
  for (const place of destinations(registry)) {
    if (canOpen(place, attainable, registry)) attainable.add(place.id);
    for (const subject of place.unlockCondition ? deedsOf(place.unlockCondition).map(subjectOf) : [])
      awaitedBy.set(subject, [...(awaitedBy.get(subject) ?? []), place]);
  }

  const follow: LinkVisitor = (id, to, [field]) => {
    if (!isMedia(to) && !ASKING_FIELDS.includes(field) && !to.includes('campaign')) attainable.add(id);
    return id;
  };
  visitLinks(shapeOf(tuningSchema), registry.tuning, follow);
  for (const id of attainable) {
    for (const place of awaitedBy.get(id) ?? [])
      if (canOpen(place, attainable, registry)) attainable.add(place.id);
    const entry = entries.get(id);
    if (entry) visitLinks(shapeOfKind(entry.kind), entry.template, follow);
  }
  return attainable;
}

function whyLocked(id: string, condition: Deed | undefined, registry: ContentRegistry): string {
  if (!condition) return '"unlocked" is false, and it has no "unlockCondition"';
  const subject = quote(subjectOf(condition));
  if (!('dungeon' in condition)) return `${subject} is found in no place that can be opened first`;
  if (condition.type === 'extract' && asksForMissingFloor(condition, registry))
    return `${subject} has no floor ${condition.floor}`;
  return condition.dungeon === id ? 'it must itself be left alive first' : `${subject} can never open`;
}
