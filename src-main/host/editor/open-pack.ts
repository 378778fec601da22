import { join } from 'node:path';
import { msg, phrase, t } from '../../../src-shared/words';
import type { PackLoad } from '../../packs';
import {
  EditRefusal,
  type FileChange,
  foresee,
  rebase,
  reversed,
  Scope,
  type Snapshot,
  type StepContext,
  type StepResult,
  takeSnapshot,
  Workspace,
} from '../../packs/editing';
import { openFolder } from '../../packs/sources/folder';
import { History, type Way } from './history';
import { writeChanges } from './write-changes';

/** A request may be this many changes behind. */
const REVISIONS_KEPT = 24;

const TOO_OLD = msg('The pack has changed since, so that edit was not made. Look again, and repeat it.');
const NO_STEP = { undo: msg('There is nothing to undo.'), redo: msg('There is nothing to redo.') };

interface Revision {
  readonly snapshot: Snapshot;
  /** The Studio made it of the one before. */
  readonly isOwn: boolean;
}

export interface StepRequest {
  /** Left out, the files as they are. */
  readonly revision?: string | undefined;
  readonly load: PackLoad;
  readonly make: (context: StepContext) => StepResult;
}

/** A pack's folder, its last revisions, and what can be undone in it. The files are read again for every request. */
export class OpenPack {
  readonly history = new History();
  #revisions: Revision[] = [];

  constructor(
    readonly folder: string,
    private readonly id: string,
    private readonly onWrite: (path: string, bytes: Buffer | undefined) => void,
  ) {}

  look(): Snapshot {
    const last = this.#revisions.at(-1);
    const snapshot = takeSnapshot(openFolder({ path: this.folder, origin: 'user' }).files, last?.snapshot);
    // The same revision may have other images and sounds.
    if (last?.snapshot.revision === snapshot.revision) this.#revisions.splice(-1, 1, { ...last, snapshot });
    else this.#remember({ snapshot, isOwn: false });
    return snapshot;
  }

  scopeOf({ entries }: Snapshot, load: PackLoad): Scope {
    return new Scope(entries, load, this.id);
  }

  /**
   * A request that is behind the Studio's own steps is made after them, and may overrule them. What another editor
   * has written since is merged, and never overruled. Returns the handle of the step's entry.
   */
  takeStep({ revision, load, make }: StepRequest): string | undefined {
    const now = this.look();
    const first = this.#revisions.findLastIndex(
      ({ snapshot }) => snapshot.revision === (revision ?? now.revision),
    );
    const seen = this.#revisions[first]?.snapshot;
    if (!seen) throw new EditRefusal('EDIT_CLASH', TOO_OLD);
    const foreign = this.#revisions.findIndex(({ isOwn }, index) => index > first && !isOwn);
    const start = this.#revisions[foreign - 1]?.snapshot ?? now;

    const workspace = new Workspace(start);
    const scope = this.scopeOf(start, load);
    const { label, entry } = make({
      workspace,
      seen: seen === start ? workspace : new Workspace(seen),
      scope,
    });
    const changes = rebase(workspace.changes(), now);
    const handle = entry && workspace.handleOf(entry);
    this.#write(changes, now);
    if (changes.length > 0)
      this.history.record({ label, changes, handles: [entry && workspace.formerHandleOf(entry), handle] });
    return handle;
  }

  /** Undoes or redoes only the step, and keeps what another editor has written since. */
  travel(way: Way): string | undefined {
    const step = this.history.next(way);
    if (!step) throw new EditRefusal('NO_STEP', NO_STEP[way]);
    const now = this.look();
    const {
      label,
      handles: [before, after],
    } = step;
    try {
      const changes = rebase(reversed(step.changes), now);
      this.#write(changes, now);
      this.history.turn(way, { label, changes, handles: [after, before] });
      return before;
    } catch (cause) {
      if (!(cause instanceof EditRefusal) || cause.code !== 'EDIT_CLASH') throw cause;
      // Or it would bar the way to every step behind it.
      this.history.drop(way);
      throw new EditRefusal(
        'EDIT_CLASH',
        phrase('“{step}” is passed over, since the same part has been changed in another editor.', {
          step: t(label),
        }),
      );
    }
  }

  #write(changes: readonly FileChange[], now: Snapshot): void {
    const snapshot = foresee(now, changes);
    writeChanges(this.folder, changes);
    for (const { name, after } of changes) this.onWrite(join(this.folder, name), after);
    if (snapshot.revision !== now.revision) this.#remember({ snapshot, isOwn: true });
  }

  #remember(revision: Revision): void {
    this.#revisions = [...this.#revisions, revision].slice(-REVISIONS_KEPT);
  }
}
