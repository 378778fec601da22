import { join } from 'node:path';
import type { Result } from '../core/foundation';
import { Archive } from './archive';
import { ContentSnapshots, type Snapshot } from './content-snapshots';
import { mustBeLeftAlone } from './damaged-files';
import { GAME_DOCUMENT, type GameFile, type SavedGame } from './documents';
import { flushFolder } from './durable-write';
import { type SaveFailure, overtakenNotice, refusedNotice, type SaveNotice, writeNotice } from './notices';
import { GuardedFile } from './guarded-file';
import { DataFolderInUseError, FolderLock } from './lock';
import { CAMP_SALVAGE } from './salvage';

interface Save {
  readonly game: SavedGame;
  /** The content of the game's run, if it has one. */
  readonly snapshot: Snapshot | null;
}

/** A data folder's `saves/`. A write that fails never throws: it becomes a fault, and waits for `retry`. */
export class SaveStore {
  /** The game to continue, if there is one. */
  readonly opened: SavedGame | null;
  private readonly folder: string;
  private readonly lock: FolderLock;
  private readonly gameFile: GuardedFile<GameFile>;
  private readonly snapshots: ContentSnapshots;
  private readonly archive: Archive;
  private readonly openingFaults: SaveNotice[] = [];
  /** Once set, nothing is written. */
  private refusal: SaveNotice | null = null;
  private failure: SaveNotice | null = null;
  private unwritten: Save | null = null;
  /** The snapshots that the previous copy and the save name. */
  private named: readonly [string | null, string | null];
  private mayHaveUnusedSnapshots = true;

  /** Throws `DataFolderInUseError`. */
  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'saves');
    this.lock = new FolderLock(dataFolder);
    this.gameFile = new GuardedFile(this.folder, GAME_DOCUMENT, 'saved game');
    this.snapshots = new ContentSnapshots(this.folder);
    this.archive = new Archive(this.folder);

    this.takeLock();
    this.openHistory();
    this.opened = this.openGame();
    this.named = [null, this.opened?.expedition?.contentHash ?? null];
  }

  get faults(): SaveNotice[] {
    if (this.refusal) return [this.refusal];
    return this.failure ? [this.failure, ...this.openingFaults] : this.openingFaults;
  }

  get isBehind(): boolean {
    return this.failure !== null && this.refusal === null;
  }

  get history(): Pick<Archive, 'records' | 'replayFileOf'> {
    return this.archive;
  }

  readSnapshot(hash: string): Result<Snapshot, SaveFailure> {
    const snapshot = this.snapshots.read(hash);
    if (!snapshot.success && mustBeLeftAlone(snapshot.error)) this.refusal ??= refusedNotice(snapshot.error);
    return snapshot;
  }

  /** Adds to what the player is told of the opening. */
  report(fault: SaveNotice): void {
    this.openingFaults.push(fault);
  }

  save(save: Save): void {
    const { expedition } = save.game;
    if (expedition?.result && save.snapshot) {
      const { entries, tuning } = save.snapshot;
      const { record } = expedition.result;
      this.archive.addRun({ record, recording: expedition.recording, content: { entries, tuning } });
    }
    this.unwritten = save;
    this.retry();
  }

  /** Returns whether there is nothing left to try. */
  retry(): boolean {
    if (this.refusal) return true;
    try {
      this.lock.hold();
      if (this.unwritten) this.write(this.unwritten);
      this.unwritten = null;
      this.archive.flush();
      if (this.mayHaveUnusedSnapshots) this.snapshots.keepOnly(this.named);
      this.mayHaveUnusedSnapshots = false;
      this.failure = null;
    } catch (error) {
      this.failure = writeNotice(this.folder, error);
      // What the other game saves is newer than what this one opened.
      if (error instanceof DataFolderInUseError) this.refusal = overtakenNotice(this.folder);
    }
    return !this.isBehind;
  }

  close(): void {
    if (this.isBehind) this.retry();
    this.lock.release();
  }

  private write({ game, snapshot }: Save): void {
    this.snapshots.secure(snapshot);
    this.gameFile.write({ ...game, unfiled: this.archive.unfiled });
    // This flush is dear, so it is spared where a power cut could undo only a few moves.
    const isMidRun = game.expedition !== null && game.expedition.result === null;
    if (!isMidRun) flushFolder(this.folder);
    const [dropped, previous] = this.named;
    this.named = [previous, snapshot?.hash ?? null];
    this.mayHaveUnusedSnapshots ||= !this.named.includes(dropped);
  }

  /** A folder that cannot be written to can still be played from; the lock is asked for again before any write. */
  private takeLock(): void {
    try {
      this.lock.hold();
    } catch (error) {
      if (error instanceof DataFolderInUseError) throw error;
      this.failure = writeNotice(this.folder, error);
    }
  }

  private openHistory(): void {
    const opened = this.archive.open();
    if (!opened.success) this.refusal = refusedNotice(opened.error);
    else if (opened.value) this.openingFaults.push(opened.value);
  }

  private openGame(): SavedGame | null {
    const opened = this.gameFile.open(CAMP_SALVAGE);
    if (!opened.success) {
      this.refusal = refusedNotice(opened.error);
      return null;
    }
    const { data, fault } = opened.value;
    if (fault) this.openingFaults.unshift(fault);
    if (!data) return null;
    const { unfiled, ...game } = data;
    for (const record of unfiled) this.archive.addRecord(record);
    return game;
  }
}
