import { statSync } from 'node:fs';
import { join } from 'node:path';
import { commit, temporaryPath, writeKeepingPrevious } from './durable-write';
import { type DocumentFormat, readDocument, seal } from './envelope';
import {
  failureOf,
  freePath,
  moveAside,
  mustBeLeftAlone,
  type SaveFailure,
  SET_ASIDE_FOLDER,
} from './kept-files';

export interface Copy<Data> {
  readonly path: string;
  readonly data: Data;
}

export interface Reading<Data> {
  /** Those that opened whole, the current one first. */
  readonly copies: readonly Copy<Data>[];
  readonly failures: readonly SaveFailure[];
}

/** Changes whenever the file is written or replaced. Null where the disk will not say. */
function stampOf(path: string): string | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'missing';
  } catch {
    return null;
  }
}

/** A file and its previous copy, which another program may replace at any time. Reading changes nothing on disk. */
export class GuardedFile<Data> {
  readonly path: string;
  readonly previousPath: string;
  private readonly folder: string;
  private readonly document: DocumentFormat<Data>;
  private stamp: string | null = null;
  private failures: readonly SaveFailure[] = [];
  private isStaged = false;

  constructor(folder: string, document: DocumentFormat<Data>) {
    this.folder = folder;
    this.document = document;
    this.path = join(folder, `${document.kind}.json`);
    this.previousPath = join(folder, `${document.kind}.previous.json`);
  }

  /** Whether the disk may hold something that has not been read. */
  get needsReading(): boolean {
    return this.failures.some(({ kind }) => kind === 'unreadable') || this.stamp !== this.takeStamp();
  }

  /** A copy that may be sound and cannot be used. While there is one, nothing may be written. */
  get obstacle(): SaveFailure | undefined {
    return this.failures.find(mustBeLeftAlone);
  }

  get needsRepair(): boolean {
    return this.isStaged || this.failures.some(({ kind }) => kind === 'damaged');
  }

  read(): Reading<Data> {
    this.stamp = this.takeStamp();
    this.isStaged = false;
    const copies: Copy<Data>[] = [];
    const failures: SaveFailure[] = [];
    for (const path of [this.path, this.previousPath]) {
      const found = path === this.path ? this.readCurrent() : readDocument(this.document, path);
      if (found.success) copies.push({ path, data: found.value });
      else failures.push(failureOf(this.folder, path, found.error));
    }
    this.failures = failures;
    return { copies, failures };
  }

  repair(): void {
    this.change(() => {
      if (this.isStaged) commit(this.path);
      this.isStaged = false;
      for (const failure of this.failures) {
        moveAside(failure);
        this.failures = this.failures.filter((other) => other !== failure);
      }
    });
  }

  write(data: Data): void {
    if (this.needsRepair) this.repair();
    this.change(() => writeKeepingPrevious(this.path, this.previousPath, seal(this.document, data).text));
  }

  /** Moves one of the two copies out of the way, and returns where it is kept. */
  setAside(path: string): string {
    if (this.needsRepair) this.repair();
    const keptAt = this.freePlaceAside();
    this.change(() => moveAside({ path, keptAt }));
    return keptAt;
  }

  freePlaceAside(): string {
    return freePath(join(this.folder, SET_ASIDE_FOLDER), this.path);
  }

  /** A game that was killed just before its rename leaves the file whole, under its temporary name. */
  private readCurrent(): ReturnType<typeof readDocument<Data>> {
    const current = readDocument(this.document, this.path);
    if (current.success || current.error.kind !== 'missing') return current;
    const staged = readDocument(this.document, temporaryPath(this.path));
    this.isStaged = staged.success;
    return staged.success ? staged : current;
  }

  /** What this game does to the files, even halfway, is not taken for another program's doing. */
  private change(action: () => void): void {
    try {
      action();
    } finally {
      this.stamp = this.takeStamp();
    }
  }

  private takeStamp(): string {
    return JSON.stringify([stampOf(this.path), stampOf(this.previousPath)]);
  }
}
