import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import type { ContentLibrary } from '../mods/content-library';
import type { Services } from '../services';

/** An editor's save is several events, and the file may be missing or half written between them. */
const SETTLE_MS = 70;
/** Each round of proofs starts a thread, and an author's next edit would most often end it. */
const PROVE_AFTER_EDIT_MS = 1500;

/** Reloads the library once things are quiet after a change in any folder that content is read from. */
export class ContentWatch {
  #watcher: Promise<FSWatcher> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #secondLook: NodeJS.Timeout | undefined;
  #isEdited = false;
  #loading: Promise<unknown> | undefined;
  #isClosed = false;
  /** What the Studio last wrote to each file. The news of that needs no second load. */
  readonly #written = new Map<string, Buffer | undefined>();

  constructor(
    private readonly services: Services,
    private readonly library: ContentLibrary,
  ) {}

  /** Players who never open the Studio pay for no watcher. */
  async start(): Promise<void> {
    await (this.#watcher ??= this.#watch());
  }

  noteWrite(file: string, bytes: Buffer | undefined): void {
    this.#written.set(file, bytes);
    this.#isEdited = true;
    this.#loadSoon();
  }

  /** Loads at once what has changed. Nothing, where there is nothing to wait for. */
  catchUp(): Promise<unknown> | undefined {
    return this.#timer ? this.#load() : this.#loading;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#secondLook);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await (await this.#watcher)?.close();
  }

  #loadSoon(): void {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => void this.#load(), SETTLE_MS);
  }

  #load(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const proveAfterMs = this.#isEdited ? PROVE_AFTER_EDIT_MS : 0;
    this.#isEdited = false;
    const loading: Promise<unknown> = this.library
      .reload({ proveAfterMs })
      // The library logs a reload that fails.
      .catch(() => null)
      .finally(() => {
        if (this.#loading === loading) this.#loading = undefined;
      });
    return (this.#loading = loading);
  }

  #noteChange(file: string): void {
    this.#written.delete(file);
    this.#loadSoon();
  }

  /** chokidar drops a change that follows another of the same file within 50 ms, as a save elsewhere may follow ours. */
  #lookAgainSoon(): void {
    clearTimeout(this.#secondLook);
    this.#secondLook = setTimeout(() => {
      for (const file of this.#written.keys()) if (!this.#isAsWritten(file)) this.#noteChange(file);
    }, SETTLE_MS);
  }

  #isAsWritten(file: string): boolean {
    if (!this.#written.has(file)) return false;
    try {
      return this.#written.get(file)?.equals(readFileSync(file)) ?? !existsSync(file);
    } catch {
      return false;
    }
  }

  async #watch(): Promise<FSWatcher> {
    const { folders, log } = this.services;
    const report = (cause: unknown): void => {
      log.warn('The Studio cannot watch one of the folders.', cause);
    };
    // A first pack may well be written while the Studio is open.
    await mkdir(folders.installedMods, { recursive: true }).catch(report);

    const roots = [folders.content, folders.configs, ...folders.mods.map((folder) => folder.path)];
    const watcher = watch(roots, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      ignored: (file) =>
        /^(\.|node_modules$)/.test(path.basename(file)) && !roots.includes(path.resolve(file)),
    });
    watcher.on('error', report).on('all', (_, file) => {
      if (this.#isAsWritten(file)) this.#lookAgainSoon();
      else this.#noteChange(file);
    });
    await once(watcher, 'ready').catch(report);
    if (!this.#isClosed) await this.#load();
    return watcher;
  }
}
