import { join } from 'node:path';
import { err, ok, type Result } from '../core/foundation/result';
import { failureOf, moveAside, mustBeLeftAlone } from './damaged-files';
import { commit, temporaryPath, writeKeepingPrevious } from './durable-write';
import { readDocument, seal, type DocumentFormat } from './envelope';
import { fellBackNotice, lostNotice, type SaveFailure, type SaveNotice } from './notices';

export interface Opened<Data> {
  /** Null where there is nothing to continue from. */
  readonly data: Data | null;
  readonly fault: SaveNotice | null;
}

/** A looser reading of a file whose checksum holds, for when neither copy can be opened whole. */
export interface Salvage<Data> {
  readonly document: DocumentFormat<Data>;
  /** Tells the player what that keeps. */
  readonly text: string;
}

/** A file and its previous good copy. Opening it changes nothing on disk; the next write makes any repair. */
export class GuardedFile<Data> {
  readonly path: string;
  readonly previousPath: string;
  private readonly folder: string;
  private readonly document: DocumentFormat<Data>;
  /** What the player calls it. */
  private readonly subject: string;
  private repairs: (() => void)[] = [];

  constructor(folder: string, document: DocumentFormat<Data>, subject: string) {
    this.folder = folder;
    this.document = document;
    this.subject = subject;
    this.path = join(folder, `${document.kind}.json`);
    this.previousPath = join(folder, `${document.kind}.previous.json`);
  }

  /** Fails where a copy that may be sound cannot be used. */
  open(salvage?: Salvage<Data>): Result<Opened<Data>, SaveFailure> {
    const current = readDocument(this.document, this.path);
    if (current.success) return ok({ data: current.value, fault: null });
    const first = failureOf(this.folder, this.path, current.error);
    if (mustBeLeftAlone(first)) return err(first);

    const staged = first.kind === 'missing' ? this.openStaged() : null;
    return staged === null ? this.openPrevious(first, salvage) : ok({ data: staged, fault: null });
  }

  get needsRepair(): boolean {
    return this.repairs.length > 0;
  }

  write(data: Data): void {
    for (const repair of [...this.repairs]) {
      repair();
      this.repairs.shift();
    }
    writeKeepingPrevious(this.path, this.previousPath, seal(this.document, data).text);
  }

  /** A game killed between a write's two renames leaves the new copy whole, under its temporary name. */
  private openStaged(): Data | null {
    const staged = readDocument(this.document, temporaryPath(this.path));
    if (!staged.success) return null;
    this.repairs = [() => commit(this.path)];
    return staged.value;
  }

  private openPrevious(first: SaveFailure, salvage?: Salvage<Data>): Result<Opened<Data>, SaveFailure> {
    const previous = readDocument(this.document, this.previousPath);
    if (previous.success) {
      this.repairs = [() => moveAside(first)];
      return ok({ data: previous.value, fault: fellBackNotice(this.subject, first) });
    }
    const second = failureOf(this.folder, this.previousPath, previous.error);
    if (mustBeLeftAlone(second)) return err(second);

    const damaged = [first, second].filter(({ kind }) => kind === 'damaged');
    this.repairs = damaged.map((failure) => () => moveAside(failure));
    return ok(damaged.length > 0 ? this.openRemains(damaged, salvage) : { data: null, fault: null });
  }

  private openRemains(damaged: readonly SaveFailure[], salvage?: Salvage<Data>): Opened<Data> {
    for (const { path } of damaged) {
      const remains = salvage && readDocument(salvage.document, path);
      if (salvage && remains?.success)
        return { data: remains.value, fault: lostNotice(this.subject, salvage.text, damaged) };
    }
    const text = `Your ${this.subject} could not be opened, and a new one has been started.`;
    return { data: null, fault: lostNotice(this.subject, text, damaged) };
  }
}
