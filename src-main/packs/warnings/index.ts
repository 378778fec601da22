import { BASE_PACK_ID, type ContentRegistry } from '../../core/content';
import { locateValue } from '../json/document';
import type { Catalogue } from '../linking/catalogue';
import { type Entry, isUntouchedBase } from '../merging/entry';
import { partAt, writtenAt } from '../merging/traced';
import { dungeonWarnings } from './dungeon-floors';
import { endlessLoops } from './event-loops';
import { inertFields } from './inert-fields';
import { emptyNames } from './names';
import { lockedForGood } from './unlocks';
import type { EntryWarning } from './warning';

/** Logs what shows only once every pack is merged. */
export function warnOfContent(
  registry: ContentRegistry,
  entries: ReadonlyMap<string, Entry>,
  loaded: Catalogue,
): void {
  const warnings: EntryWarning[] = [
    ...registry
      .all('dungeon')
      .flatMap((dungeon) =>
        dungeonWarnings(dungeon, registry).map((each) => ({ ...each, entryId: dungeon.id })),
      ),
    // A pack that changes a status or a tag can leave a field idle in the base game, whose files are not its author's.
    ...[
      ...inertFields(registry).filter((warning) => isOwnField(warning, entries)),
      ...emptyNames(entries.values()),
    ].filter(({ entryId }) => loaded.packs.size === 1 || !isUntouchedBase(entries.get(entryId))),
    ...endlessLoops(registry),
    ...lockedForGood(registry, entries),
  ];
  for (const warning of warnings) {
    const entry = entries.get(warning.entryId);
    if (entry) log(warning, entry, loaded);
  }
}

/** A default, or a field that a pack only inherits from another, is nothing that its author wrote in vain. */
function isOwnField({ entryId, path }: EntryWarning, entries: ReadonlyMap<string, Entry>): boolean {
  const entry = entries.get(entryId);
  if (!entry) return false;
  const { value, statement } = partAt(entry.traced, path);
  const isOwn = statement === entry.definition || entry.patches.some((patch) => patch === statement);
  const isPatchedBase = statement.pack === BASE_PACK_ID && entry.patches.length > 0;
  return value !== undefined && isOwn && !isPatchedBase;
}

/** A warning that shows in the base game's files is the doing of the last pack to touch the entry. */
function log({ code, message, path }: EntryWarning, entry: Entry, loaded: Catalogue): void {
  const part = partAt(entry.traced, path);
  const latest = entry.patches.at(-1) ?? entry.definition;
  const isInherited = part.statement.pack === BASE_PACK_ID && latest.pack !== BASE_PACK_ID;
  const place = isInherited ? latest : writtenAt(part);
  const { pack } = isInherited ? latest : part.statement;
  loaded.packs.get(pack)?.log.warning(code, message, () => locateValue(place));
}
