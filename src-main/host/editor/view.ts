import {
  type EditorProblem,
  type EditorView,
  MANIFEST_HANDLE,
  type WrittenEntry,
} from '../../../src-shared/views/editor';
import { t } from '../../../src-shared/words';
import { isError, type PackReport, type Problem } from '../../packs';
import {
  beneathOf,
  type Fields,
  followPath,
  isMediaName,
  nameOf,
  type Scope,
  type Snapshot,
  type SourceEntry,
  Workspace,
} from '../../packs/editing';
import type { LibraryLoad } from '../mods/proofs';
import { presentProblems } from '../mods/view';
import { nameOfSelector } from '../studio/entry-kinds';
import type { OpenPack } from './open-pack';

/** Lays out a pack's files as they are now, with what was found in them when the game last loaded them. */
export class EditorPresenter {
  /** The files that the last load read. */
  #loaded: Snapshot;
  #beneath = new Map<string, Fields | undefined>();
  /** An heir of the pack's own entry keeps its parent through a slip that takes the pack out of the game. */
  readonly #lastBeneath = new Map<string, Fields>();

  constructor(private readonly pack: OpenPack) {
    this.#loaded = pack.look();
  }

  noteLoad(): void {
    this.#loaded = this.pack.look();
    this.#beneath = new Map();
  }

  present(report: PackReport, load: LibraryLoad): Omit<EditorView, 'key'> {
    const now = this.pack.look();
    const scope = this.pack.scopeOf(now, load);
    const entries = now.entries.map((entry) => this.#presentEntry(entry, scope));
    const [undo, redo] = [this.pack.history.next('undo'), this.pack.history.next('redo')];
    return {
      id: scope.packId,
      name: entries.find(({ kind }) => kind === MANIFEST_HANDLE)?.name ?? report.name,
      revision: now.revision,
      loadNumber: now.revision === this.#loaded.revision ? load.loadNumber : null,
      isProving: load.dungeonProblems === null,
      status: report.status,
      entries,
      brokenFiles: [...now.sources].flatMap(([name, source]) => (source ? [] : name)),
      media: now.files.map(({ name }) => name).filter(isMediaName),
      problems: this.#presentProblems(report, load, now),
      undo: undo ? t(undo.label) : null,
      redo: redo ? t(redo.label) : null,
    };
  }

  #presentEntry(entry: SourceEntry, scope: Scope): WrittenEntry {
    const { handle, file, fields } = entry;
    const isPatch = fields.patch !== undefined;
    const key = [isPatch, scope.targetOf(entry)].join();
    if (!this.#beneath.has(key)) this.#beneath.set(key, beneathOf(entry, scope));
    const beneath = this.#beneath.get(key) ?? this.#lastBeneath.get(key);
    if (beneath) this.#lastBeneath.set(key, beneath);
    return {
      handle,
      kind: scope.kindOf(entry),
      id: scope.idOf(entry) ?? null,
      name: nameOfSelector(fields.patch) ?? (nameOf({ name: beneath?.name ?? null, ...fields }) || file),
      file,
      isPatch,
      value: fields,
      beneath: beneath ?? null,
    };
  }

  /** A problem follows its value through later edits, and goes when that does. */
  #presentProblems(report: PackReport, { dungeonProblems }: LibraryLoad, now: Snapshot): EditorProblem[] {
    const found = report.isChosen
      ? dungeonProblems?.filter(({ packIds }) => packIds.includes(report.id))
      : [];
    const problems = [...report.problems, ...(found ?? [])].sort(
      (a, b) => Number(isError(b)) - Number(isError(a)),
    );
    const [before, after] = [new Workspace(this.#loaded), new Workspace(now)];
    return problems.flatMap((problem) =>
      presentProblems({ ...report, problems: [problem] }).flatMap((view): EditorProblem | [] => {
        const place = placeOf(problem, this.#loaded);
        if (!place) return { ...view, handle: null, path: [] };
        const node = after.find(place.handle)?.node;
        const path = node && followPath(before.entry(place.handle).node, node, place.path);
        return path ? { ...view, handle: place.handle, path } : [];
      }),
    );
  }
}

function placeOf(
  problem: Problem,
  { files, sources, entries }: Snapshot,
): { handle: string; path: EditorProblem['path'] } | undefined {
  const name = files.find(({ file }) => file === problem.file)?.name ?? '';
  const path = problem.excerpt && sources.get(name)?.pathAt(problem);
  const entry =
    path && entries.find(({ file, index }) => file === name && (index === undefined || index === path[0]));
  return entry && { handle: entry.handle, path: path.slice(entry.index === undefined ? 0 : 1) };
}
