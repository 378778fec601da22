import { BASE_PACK_ID, type ContentKind, tuningSchema } from '../../core/content';
import { locateKey, locateValue } from '../json/document';
import { type Key, type Path, pathText } from '../json/values';
import { shapeOfKind } from '../kinds';
import type { Catalogue } from '../linking/catalogue';
import { visitNamingFields } from '../shapes/links';
import { type Shape, shapeOf } from '../shapes/shape';
import { type Entry, validateDraft } from './entry';
import type { EntryStore } from './store';
import { editAt, listFrom, membersOf, partAt, partOf, type Traced, writtenAt } from './traced';
import { validateTuning } from './tuning-files';

/** The lists whose members each stand for an entry, and have no use without it. */
const LISTS_OF_OFFERS: readonly Key[] = [
  'drops',
  'keepPrizes',
  'staples',
  'groupPool',
  'otherBosses',
  'goals',
  'conditions',
];

/** These put nothing in play. A line about what is disabled is never said, and its person never comes. */
const ONLY_ASKING: readonly ContentKind[] = ['line', 'person'];

/** A place where a disabled entry is named. */
interface Naming {
  readonly entry: Entry;
  readonly path: Path;
  readonly part: Traced;
}

/** What is looked through: an entry, or a file of tuning. */
interface Holder {
  readonly id: string;
  readonly shape: Shape;
  readonly traced: Traced;
  readonly isDisabled: boolean;
  /** Stores it as changed, unless that would break it. Says which. */
  readonly keep: (traced: Traced) => boolean;
}

/** Takes each disabled entry out of every list. Where a field cannot do without it, it stays, with a warning. */
export function dropDisabled(store: EntryStore, loaded: Catalogue): void {
  const disabled = new Map([...store.entries].filter(([, { template }]) => template.disabled));
  if (disabled.size === 0) return;

  const standing = new Map<Entry, string[]>();
  for (const holder of holdersIn(store)) {
    let { traced } = holder;
    for (const namings of byList(namingsIn(holder, disabled))) {
      const shorter = without(traced, namings);
      if (shorter && holder.keep(shorter)) {
        traced = shorter;
        if (!holder.isDisabled) for (const naming of namings) warnOfOwnDoing(naming, loaded);
      } else if (!holder.isDisabled) {
        for (const { entry, path } of namings)
          standing.set(entry, [...(standing.get(entry) ?? []), `"${pathText(path)}" of "${holder.id}"`]);
      }
    }
  }
  standing.forEach((places, entry) => warnOfUse(entry, places, loaded));
}

function* holdersIn(store: EntryStore): Generator<Holder> {
  for (const [id, entry] of store.entries) {
    if (ONLY_ASKING.includes(entry.kind)) continue;
    const keep = (traced: Traced): boolean => {
      const result = validateDraft({ ...entry, traced });
      if (result.success) store.entries.set(id, { ...entry, traced, template: result.value });
      return result.success;
    };
    yield {
      id,
      shape: shapeOfKind(entry.kind),
      traced: entry.traced,
      isDisabled: entry.template.disabled === true,
      keep,
    };
  }
  for (const [id, file] of store.tuning.files) {
    const keep = (traced: Traced): boolean => {
      const files = new Map(store.tuning.files).set(id, { ...file, traced });
      const result = validateTuning(files);
      if (result.success) store.tuning = { value: result.value, files };
      return result.success;
    };
    yield {
      id,
      shape: shapeOf(tuningSchema.shape[file.section]),
      traced: file.traced,
      isDisabled: false,
      keep,
    };
  }
}

/** A formula may ask about a disabled entry, and so puts nothing in play. */
function namingsIn({ shape, traced }: Holder, disabled: ReadonlyMap<string, Entry>): Naming[] {
  const namings: Naming[] = [];
  visitNamingFields(shape, traced.value, {
    link(id, _to, path) {
      const entry = disabled.get(id);
      if (entry) namings.push({ entry, path: [...path], part: partAt(traced, path) });
      return id;
    },
    formula: (formula) => formula,
  });
  return namings;
}

/** Those that are in no list stand alone. */
function byList(namings: readonly Naming[]): Naming[][] {
  const groups = new Map<string, Naming[]>();
  for (const naming of namings) {
    const place = pathText(memberPathOf(naming.path)?.slice(0, -1) ?? naming.path);
    const group = groups.get(place) ?? [];
    groups.set(place, group);
    group.push(naming);
  }
  return [...groups.values()];
}

/** The member of a list that stands for what is named at `path`. */
function memberPathOf(path: Path): Path | undefined {
  const offers = path.findIndex((key) => LISTS_OF_OFFERS.includes(key));
  if (offers >= 0) return path.slice(0, offers + 2);
  return typeof path.at(-1) === 'number' ? path : undefined;
}

/** The namings are all in one list, if in any. */
function without(traced: Traced, namings: readonly Naming[]): Traced | undefined {
  const members = namings.map(({ path }) => memberPathOf(path));
  const places = new Set(members.map((path) => path?.at(-1)));
  const listPath = members[0]?.slice(0, -1);
  const taken = namings.map(({ entry }) => ({
    member: entry.definition.id,
    by: partOf(entry.traced, 'disabled'),
  }));
  const shorten = (list: Traced): Traced =>
    listFrom(
      membersOf(list).filter((_, index) => !places.has(index)),
      { ...list, removals: [...(list.removals ?? []), ...taken] },
    );
  return listPath && editAt(traced, listPath, shorten);
}

/** A pack that disables all of a kind may forget that it uses one of them itself. */
function warnOfOwnDoing({ entry, part }: Naming, loaded: Catalogue): void {
  const { pack, where, condition } = partOf(entry.traced, 'disabled').statement;
  if (!where || condition || pack !== part.statement.pack || pack === BASE_PACK_ID) return;
  const { id } = entry.definition;
  const message = `This pack disables "${id}", so it is left out here. To use it, add {"patch": "${id}", "disabled": false}.`;
  loaded.packs.get(pack)?.log.warning('disabled', message, () => locateValue(writtenAt(part)));
}

function warnOfUse(
  { definition, traced }: Entry,
  [first, ...others]: readonly string[],
  loaded: Catalogue,
): void {
  const switchedOff = partOf(traced, 'disabled');
  const more = others.length > 0 ? `, and in ${others.length} more` : '';
  const message =
    `"${definition.id}" is disabled, but is still used in ${first ?? ''}${more}, where it cannot be left out. ` +
    'Patch that to name another, or disable what names it.';
  loaded.packs
    .get(switchedOff.statement.pack)
    ?.log.warning('disabled', message, () => locateKey(writtenAt(switchedOff)));
}
