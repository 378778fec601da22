import semver from 'semver';
import { BASE_PACK_ID } from '../core/content';
import type { PackContents } from './contents';
import { locateValue } from './json/document';
import { fitsRange, type Pack } from './manifest';
import type { EntryStore } from './merging/store';
import { ProblemLog, type Location } from './problems/problem';
import { didYouMean, quote } from './problems/wording';
import type { Statement } from './statements';

export interface Admission {
  /** In load order. */
  readonly enabled: readonly PackContents[];
  /** Enabled or not, by id. */
  readonly installed: ReadonlyMap<string, Pack>;
  readonly store: EntryStore;
}

interface Progress extends Admission {
  readonly enabledIds: ReadonlySet<string>;
  readonly loaded: Set<string>;
}

/** Adds each pack to the store, whole or not at all, and returns the ids of those that are in. */
export function admitPacks(admission: Admission): ReadonlySet<string> {
  const { enabled, store } = admission;
  const enabledIds = new Set(enabled.map(({ manifest }) => manifest.id));
  const progress: Progress = { ...admission, enabledIds, loaded: new Set() };

  const postponed = new Map<PackContents, Statement[]>();
  for (const pack of enabled) {
    checkDependencies(pack, progress);
    const waiting = new Set(
      pack.statements.filter((statement) => awaited(statement, progress) !== undefined),
    );
    waiting.forEach((statement) => rejectIfEntry(statement, pack, progress));

    const ready = pack.statements.filter((statement) => !waiting.has(statement));
    if (!store.add(pack, ready, pack.log)) continue;
    progress.loaded.add(pack.manifest.id);
    postponed.set(pack, [...waiting]);
  }
  postponed.forEach((patches, pack) => applyPostponed(pack, patches, progress));
  return progress.loaded;
}

function checkDependencies(
  { manifest, manifestDocument, needs, log }: PackContents,
  progress: Progress,
): void {
  const report = (field: string, id: string, reason: string | undefined): void => {
    if (reason === undefined) return;
    const message = `"${manifest.id}" needs the pack "${id}", ${reason}`;
    log.error('dependency', message, (): Location => manifestDocument.keyAt([field, id]));
  };

  for (const id of manifest.id === BASE_PACK_ID ? needs : new Set([BASE_PACK_ID, ...needs])) {
    report('dependencies', id, whyUnmet(id, manifest.dependencies.get(id), progress));
  }
  for (const [id, range] of manifest.optionalDependencies) {
    report('optionalDependencies', id, whyUnfit(id, range, progress));
  }
}

function whyUnmet(id: string, range: string | undefined, progress: Progress): string | undefined {
  if (!progress.installed.has(id))
    return `which is absent: it is not installed.${didYouMean(id, progress.installed.keys())}`;
  if (!progress.enabledIds.has(id)) return 'which is turned off. Turn it on.';

  const unfit = range === undefined ? undefined : whyUnfit(id, range, progress);
  return (
    unfit ?? (progress.loaded.has(id) ? undefined : 'which is itself faulty. Mend or update that first.')
  );
}

/** The version of a pack that is off or faulty is beside the point. */
function whyUnfit(id: string, range: string, { installed, enabledIds }: Progress): string | undefined {
  const other = installed.get(id);
  if (!other || !enabledIds.has(id) || other.log.hasErrors) return undefined;
  const { version } = other.manifest;
  if (fitsRange(version, range)) return undefined;
  return `at version ${range}. The installed ${version} is too ${semver.gtr(version, range) ? 'new' : 'old'}.`;
}

/** The first optional dependency that the statement names and that is not loaded. */
function awaited({ optionalPacks }: Statement, { loaded }: Progress): string | undefined {
  return optionalPacks && [...optionalPacks].find((id) => !loaded.has(id));
}

function rejectIfEntry(statement: Statement, { log }: PackContents, progress: Progress): void {
  if (statement.id === undefined) return;
  const message =
    `This entry names the optional dependency ${quote(awaited(statement, progress))}, which is not loaded. ` +
    'Make it a required one, or move that part into a patch, which is skipped without it.';
  log.error('dependency', message, () => locateValue(statement, 'id'));
}

/** Two packs that optionally patch each other cannot both be first. The earlier one's patches come last. */
function applyPostponed(pack: PackContents, patches: readonly Statement[], progress: Progress): void {
  const ready = patches.filter((patch) => awaited(patch, progress) === undefined);
  if (ready.length === 0) return;

  const trial = new ProblemLog();
  const ending = progress.store.add(pack, ready, trial) ? '' : ' The patch is skipped.';
  for (const { code, message, file, line, column, excerpt } of trial.problems) {
    pack.log.warning(code, message + ending, { file, line, column, excerpt });
  }
}
