import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import lockfile, { type LockOptions } from 'proper-lockfile';
import { t } from '../../src-shared/words';
import { errorCode } from './disk-errors';
import { retryWhileBusy } from './retry';

/** A running game touches its lock every second. One that has lain untouched for this long is taken over. */
const STALE_MS = 2500;
/** Long enough for the lock of a game that was killed just now to go stale. */
const WAIT_FOR_STALE = { retries: 16, factor: 1, minTimeout: 250 };

export class DataFolderInUseError extends Error {
  constructor(dataFolder: string) {
    super(
      t('Dreadward is already running with the data folder {folder}. Switch to it or close it first.', {
        folder: dataFolder,
      }),
    );
    this.name = DataFolderInUseError.name;
  }
}

/** Node reports a file that outgrows `ulimit -f` as a failed write. The library would die of the signal instead. */
function ignoreSignal(): void {
  return undefined;
}

/** One game at a time owns a data folder. */
export class FolderLock {
  private readonly dataFolder: string;
  private readonly path: string;
  private readonly options: LockOptions;
  private unlock: (() => void) | null = null;

  constructor(dataFolder: string) {
    this.dataFolder = dataFolder;
    this.path = join(dataFolder, 'game.lock');
    this.options = {
      lockfilePath: this.path,
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      // The machine slept, or this game stalled, and another took over. The next write asks for the lock again.
      onCompromised: () => this.forget(),
    };
  }

  /** Resolves once the lock of a game that has ended is out of the way, or is known to be live. */
  async outwait(): Promise<void> {
    try {
      this.clearIfFromTheFuture();
      if (!(await lockfile.check(this.dataFolder, this.options))) return;
      const unlock = await lockfile.lock(this.dataFolder, { ...this.options, retries: WAIT_FOR_STALE });
      await unlock();
    } catch {
      // `hold` meets the same cause, and reports it.
    }
  }

  /** Throws `DataFolderInUseError`, or the disk's error where no lock can be left. */
  hold(): void {
    if (this.unlock) return;
    try {
      mkdirSync(this.dataFolder, { recursive: true });
      this.clearIfFromTheFuture();
      this.unlock = retryWhileBusy(() => lockfile.lockSync(this.dataFolder, this.options));
    } catch (error) {
      throw errorCode(error) === 'ELOCKED' ? new DataFolderInUseError(this.dataFolder) : error;
    }
    process.on('SIGXFSZ', ignoreSignal);
  }

  release(): void {
    try {
      this.unlock?.();
    } catch {
      // A lock that stays behind goes stale.
    }
    this.forget();
  }

  private forget(): void {
    if (this.unlock) process.off('SIGXFSZ', ignoreSignal);
    this.unlock = null;
  }

  /** After the clock is put back, a dead game's lock would look fresh until the clock caught up. */
  private clearIfFromTheFuture(): void {
    const touchedAt = statSync(this.path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (touchedAt > Date.now() + STALE_MS) rmSync(this.path, { recursive: true, force: true });
  }
}
