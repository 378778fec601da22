import packageJson from '../../package.json';
import { BASE_PACK_ID, createContentRegistry, type ContentRegistry } from '../core/content/registry';
import type { Tuning } from '../core/content/tuning';
import { admitPacks } from './admit';
import { readImage, type Art } from './art';
import { chooseCopies } from './choose';
import { readContents, type PackContents } from './contents';
import { gatherSources, type PackPlaces } from './gather';
import { locateValue } from './json/document';
import type { Path } from './json/values';
import { groupByKind } from './kinds';
import { bareOf, Catalogue, packOf } from './linking/catalogue';
import { linkPacks } from './linking/link';
import { identify, type Pack } from './manifest';
import type { Entry } from './merging/entry';
import { EntryStore } from './merging/store';
import { partAt, siteOf } from './merging/traced';
import { orderPacks } from './order';
import { ContentError } from './problems/format';
import { isError, ProblemLog, type Location, type Problem } from './problems/problem';
import { reportOn, type PackReport, type PackStatus } from './report';

export interface LoadOptions extends PackPlaces {
  readonly tuning: Tuning;
  /** Pack ids in the player's order. Later packs win. */
  readonly order?: readonly string[];
  readonly disabled?: readonly string[];
}

export interface PackLoad {
  readonly registry: ContentRegistry;
  /** Enabled packs in load order, and then the rest. */
  readonly packs: readonly PackReport[];
  readonly problems: readonly Problem[];
  /** Each loaded entry with the statements that made it, by full id. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** The image `pack:art/x.png` of a loaded pack, read from the disk now. */
  readArt(id: string): Art | undefined;
  /** Where a field of a loaded entry was written, through every `extends` and patch. */
  locate(entryId: string, path: Path): Location | undefined;
  /** What a full id is called now, after every renaming. An id that is not known comes back as it is. */
  currentId(id: string): string;
}

/** Loads the base game and every sound pack into a fresh registry. A faulty pack is reported, never thrown. */
export async function loadPacks(options: LoadOptions): Promise<PackLoad> {
  const { tuning, order = [], disabled = [] } = options;
  const found = (await gatherSources(options)).map((source) => ({
    source,
    pack: identify(source, packageJson.version),
  }));
  const installed = chooseCopies(found.flatMap(({ pack }) => pack ?? []));
  const isEnabled = ({ manifest: { id } }: Pack): boolean => id === BASE_PACK_ID || !disabled.includes(id);

  const contents = [...installed.values()].filter(isEnabled).map(readContents);
  const catalogue = catalogueOf(contents);
  linkPacks(catalogue);
  const enabled = orderPacks(contents, order);
  const store = new EntryStore(tuning);
  const loadedIds = admitPacks({ enabled, installed, store });
  const loaded = catalogueOf(enabled.filter(({ manifest }) => loadedIds.has(manifest.id)));

  const idleStatus = (pack: Pack | undefined): PackStatus | undefined => {
    if (pack && installed.get(pack.manifest.id) === pack) return isEnabled(pack) ? undefined : 'disabled';
    return !pack || pack.log.hasErrors ? 'faulty' : 'superseded';
  };
  const packs = [
    ...enabled.map((pack) =>
      reportOn(pack, pack.manifest, loadedIds.has(pack.manifest.id) ? 'loaded' : 'faulty'),
    ),
    ...found.flatMap(({ source, pack }) => {
      const status = idleStatus(pack);
      return status ? reportOn(source, pack?.manifest, status) : [];
    }),
  ];

  const { entries } = store;
  return {
    registry: createContentRegistry(groupByKind(entries.values()), tuning),
    packs,
    problems: packs.flatMap(({ problems }) => problems),
    entries,
    readArt: (id) => readArt(loaded, id),
    locate(entryId, path) {
      const entry = entries.get(entryId);
      return entry && locateValue(siteOf(partAt(entry.traced, path)));
    },
    currentId: (id) => loaded.definitionOf(id)?.id ?? id,
  };
}

export function assertBaseLoaded({ packs }: PackLoad): void {
  const bases = packs.filter(({ origin }) => origin === 'base');
  if (bases.some(({ status }) => status === 'loaded')) return;
  const errors = bases.flatMap(({ problems }) => problems.filter(isError));
  throw new ContentError("The game's own content is damaged. Mend it, or install the game again.", errors);
}

function catalogueOf(packs: readonly PackContents[]): Catalogue {
  return new Catalogue(new Map(packs.map((pack) => [pack.manifest.id, pack])));
}

/** An image may have been changed or deleted since the load, and is then merely missing. */
function readArt(loaded: Catalogue, id: string): Art | undefined {
  const file = loaded.packs.get(packOf(id))?.images.get(bareOf(id))?.file;
  return file && new ProblemLog().attempt(file.file, () => readImage(file));
}
