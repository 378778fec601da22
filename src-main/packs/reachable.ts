import {
  BASE_PACK_ID,
  type ContentEntries,
  type ContentKind,
  type ContentRegistry,
  isMedia,
  tuningSchema,
} from '../core/content';
import { isTool } from '../core/hero';
import { packOf } from './ids';
import { CONTENT_KINDS, groupByKind, shapeOfKind, type KindedTemplate } from './kinds';
import { visitLinks, type LinkVisitor } from './shapes/links';
import { shapeOf } from './shapes/shape';

/** No rule reads these. Like images and sounds, they always come from the packs as they are now. */
const NOT_OF_A_RUN = new Set<ContentKind>(['title', 'camp', 'campaign', 'music', 'figure', 'work']);

/** Stats that count though nothing names them: the engine reads the base pack's, and every fighter has one with a base. */
function standingStats(registry: ContentRegistry): string[] {
  return registry
    .all('stat')
    .filter(({ id, base }) => packOf(id) === BASE_PACK_ID || base !== 0)
    .map(({ id }) => id);
}

/** The entries with these ids, those that every run needs, and all that any of them names in turn. */
export function reachableEntries(registry: ContentRegistry, ids: Iterable<string>): ContentEntries {
  const pending = new Set([...ids, ...standingStats(registry)]);
  const follow: LinkVisitor = (id, to) => {
    if (!isMedia(to) && !to.some((kind) => NOT_OF_A_RUN.has(kind))) pending.add(id);
    return id;
  };
  visitLinks(shapeOf(tuningSchema), registry.tuning, follow);

  // A better form names the skill that it upgrades, and nothing names it.
  const forms = registry.all('skill').filter(({ upgrades }) => upgrades);
  const reached = new Map<string, KindedTemplate>();
  for (const id of pending) {
    for (const kind of CONTENT_KINDS) {
      const template = registry.find(kind, id);
      if (!template) continue;
      reached.set(template.id, { kind, template });
      visitLinks(shapeOfKind(kind), template, follow);
      if (kind === 'skill') for (const form of forms) if (form.upgrades === template.id) pending.add(form.id);
    }
  }
  const entries = groupByKind([...reached.keys()].sort().flatMap((id) => reached.get(id) ?? []));
  // What asks for a tool may be out of reach, so the item itself must say what it is.
  const item = entries.item?.map((each) => (isTool(each, registry) ? { ...each, tool: true } : each));
  return item ? { ...entries, item } : entries;
}

/** For what plays the camp as well as runs. */
export function allEntries(registry: ContentRegistry): ContentEntries {
  return groupByKind(
    CONTENT_KINDS.flatMap((kind) => registry.withDisabled(kind).map((template) => ({ kind, template }))),
  );
}
