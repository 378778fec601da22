import { type ContentRegistry, createContentRegistry, type Tuning } from '../core/content';
import { admitPacks } from './admit';
import { reportConflicts } from './conflicts';
import type { PackContents } from './contents';
import type { PackPlaces } from './gather';
import { bareOf, packOf } from './ids';
import { type JsonDocument, locateValue } from './json/document';
import type { Path } from './json/values';
import { groupByKind } from './kinds';
import { type PackLanguages, languagesOf } from './languages/loaded';
import { catalogueOf, type Catalogue } from './linking/catalogue';
import type { Media } from './media';
import { dropDisabled } from './merging/disabled';
import type { Entry } from './merging/entry';
import { EntryStore } from './merging/store';
import { partAt, writtenAt } from './merging/traced';
import { traceTuning, type TuningFile } from './merging/tuning-files';
import { ContentError } from './problems/format';
import { isError, ProblemLog, type Location, type Problem } from './problems/problem';
import { reportOn, type PackReport } from './report';
import { drawUpRoster, type PackChoices } from './roster';
import { warnOfContent } from './warnings';
import { PatchReview } from './warnings/patches';

export interface LoadOptions extends PackPlaces, PackChoices {
  readonly tuning: Tuning;
  /** The files that the tuning was read from, by their keys in it. */
  readonly tuningDocuments?: ReadonlyMap<string, JsonDocument>;
}

export interface PackLoad extends PackLanguages {
  readonly registry: ContentRegistry;
  /** Enabled packs in load order, and then the rest. */
  readonly packs: readonly PackReport[];
  readonly problems: readonly Problem[];
  /** Each loaded entry with the statements that made it, by full id. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** What every enabled pack declares, the faulty ones included. */
  readonly catalogue: Catalogue;
  /** The image `pack:art/x.png` or the sound `pack:sounds/x.ogg` of a loaded pack, read from the disk now. */
  readonly readMedia: (id: string) => Media | undefined;
  /** The same of each file of tuning, by what a patch calls it. */
  readonly tuningFiles: ReadonlyMap<string, TuningFile>;
  /** Where a field of a loaded entry was written, through every `extends` and patch. */
  readonly locate: (entryId: string, path: Path) => Location | undefined;
  /** What a full id is called now, after every renaming. An id that is not known comes back as it is. */
  readonly currentId: (id: string) => string;
  /** The faulty pack that a full or bare id would have come from, if any. */
  readonly faultyOwnerOf: (id: string) => string | undefined;
}

/** Loads the base game and every sound pack into a fresh registry. A faulty pack is reported, never thrown. */
export async function loadPacks(options: LoadOptions): Promise<PackLoad> {
  const { enabled, installed, idle } = await drawUpRoster(options);
  const tuning = traceTuning(options.tuning, options.tuningDocuments);
  reportConflicts({ enabled, installed }, tuning);
  const store = new EntryStore(tuning);
  const loadedIds = admitPacks({ enabled, installed, store });
  const loaded = catalogueOf(enabled.filter(({ manifest }) => loadedIds.has(manifest.id)));
  const faulty = enabled.filter(({ manifest }) => !loadedIds.has(manifest.id));

  new PatchReview(loaded).review(store);
  dropDisabled(store, loaded);
  const { entries } = store;
  const registry = createContentRegistry(groupByKind(entries.values()), store.tuning.value);
  warnOfContent(registry, entries, loaded);

  const languages = languagesOf(loaded, registry.tuning);

  const packs = enabled
    .map((pack) =>
      reportOn(pack, pack.manifest, {
        status: loadedIds.has(pack.manifest.id) ? 'loaded' : 'faulty',
        isChosen: true,
      }),
    )
    .concat(idle);
  return {
    ...languages,
    registry,
    packs,
    problems: packs.flatMap(({ problems }) => problems),
    entries,
    catalogue: catalogueOf(enabled),
    readMedia: (id) => readMedia(loaded, id),
    tuningFiles: store.tuning.files,
    locate(entryId, path) {
      const entry = entries.get(entryId);
      return entry && locateValue(writtenAt(partAt(entry.traced, path)));
    },
    currentId: (id) => loaded.definitionOf(id)?.id ?? id,
    faultyOwnerOf: (id) => faulty.find((pack) => wouldHold(pack, id))?.manifest.id,
  };
}

export function assertBaseLoaded({ packs }: PackLoad): void {
  const bases = packs.filter(({ origin }) => origin === 'base');
  if (bases.some(({ status }) => status === 'loaded')) return;
  const errors = bases.flatMap(({ problems }) => problems.filter(isError));
  throw new ContentError("The game's own content is damaged. Mend it, or install the game again.", errors);
}

/** A lone dungeon file has its dungeon's id, even where nothing more of it can be read. */
function wouldHold({ manifest, definitions, lostIds }: PackContents, id: string): boolean {
  if (id.includes(':')) return packOf(id) === manifest.id;
  return id === manifest.id || definitions.has(id) || lostIds.has(id);
}

/** A file may have been changed or deleted since the load, and is then merely missing. */
function readMedia(loaded: Catalogue, id: string): Media | undefined {
  const found = loaded.packs.get(packOf(id))?.media.get(bareOf(id));
  return found && new ProblemLog().attempt(found.file.file, () => found.format.read(found.file));
}
