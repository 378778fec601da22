import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../core/camp';
import { HISTORY_DOCUMENT, type Replay, REPLAY_DOCUMENT } from './documents';
import { writeDurably } from './durable-write';
import { readDocument, seal } from './envelope';
import { GuardedFile } from './guarded-file';
import type { SaveFailure } from './kept-files';
import { listFiles } from './list-files';
import { fellBackNotice, lostNotice, type SaveNotice } from './notices';
import { retryWhileBusy } from './retry';

export const REPLAYS_KEPT = 50;
const REPLAY_NAME = /^(\d{4}-\d\d-\d\d_\d{6}_[0-9a-z]+)\.json(?:\.tmp)?$/;
const SUBJECT = 'history';

function isSameEnding(one: RunRecord, other: RunRecord): boolean {
  return one.endedAt === other.endedAt && one.outcome === other.outcome;
}

/** The history of every run, and the replays of the latest. It only grows, so two copies of it are joined. */
export class Archive {
  /** Whether no copy of the history has been found or written. */
  isMissing = true;
  notice: SaveNotice | null = null;
  private readonly historyFile: GuardedFile<readonly RunRecord[]>;
  private readonly replayFolder: string;
  private readonly byId = new Map<string, RunRecord>();
  private allRecords: readonly RunRecord[] = [];
  private unwrittenRecords: readonly RunRecord[] = [];
  private unwrittenReplays: readonly Replay[] = [];
  private needsWriting = false;
  /** Copies in which a run has another ending than the one that stands. */
  private disputedPaths: readonly string[] = [];

  constructor(savesFolder: string) {
    this.historyFile = new GuardedFile(savesFolder, HISTORY_DOCUMENT);
    this.replayFolder = join(savesFolder, 'replays');
  }

  get obstacle(): SaveFailure | undefined {
    return this.historyFile.obstacle;
  }

  /** Oldest first. */
  get records(): readonly RunRecord[] {
    return this.allRecords;
  }

  /** The runs that no history file has yet. */
  get unfiled(): readonly RunRecord[] {
    return this.unwrittenRecords;
  }

  /** Returns whether there was anything new to read. */
  refresh(): boolean {
    if (!this.historyFile.needsReading) return false;
    const { copies, failures } = this.historyFile.read();
    const lost = failures.find(({ path }) => path === this.historyFile.path);
    const damaged = failures.filter(({ kind }) => kind === 'damaged');
    if (!lost) this.notice = null;
    else if (this.isMissing && copies.length > 0) this.notice = fellBackNotice(SUBJECT, lost);
    else if (this.isMissing && damaged.length > 0) this.notice = lostNotice(SUBJECT, damaged);

    for (const { data } of copies) this.join(data);
    this.isMissing &&= copies.length === 0;
    this.disputedPaths = copies.filter(({ data }) => this.disputes(data)).map(({ path }) => path);
    const filed = new Set(copies.flatMap(({ data }) => data.map(({ id }) => id)));
    this.unwrittenRecords = this.allRecords.filter(({ id }) => !filed.has(id));
    const current = lost ? [] : (copies[0]?.data ?? []);
    this.needsWriting = current.length < this.allRecords.length || this.disputedPaths.length > 0;
    return true;
  }

  recordOf(id: string): RunRecord | undefined {
    return this.byId.get(id);
  }

  replayFileOf(id: string): string | null {
    return existsSync(this.replayPath(id)) ? this.replayPath(id) : null;
  }

  readReplay(id: string): Replay | null {
    const unwritten = this.unwrittenReplays.find(({ record }) => record.id === id);
    if (unwritten) return unwritten;
    const stored = readDocument(REPLAY_DOCUMENT, this.replayPath(id));
    return stored.success ? stored.value : null;
  }

  /** A run keeps its first ending. */
  addRecord(record: RunRecord): void {
    if (this.byId.has(record.id)) return;
    this.byId.set(record.id, record);
    this.allRecords = [...this.allRecords, record];
    this.unwrittenRecords = [...this.unwrittenRecords, record];
    this.needsWriting = true;
  }

  /** Repeating it is harmless, and makes up for a crash that came before the replay was written. */
  addRun(replay: Replay): void {
    const { record } = replay;
    this.addRecord(record);
    if (this.disputes([record]) || this.replayFileOf(record.id) !== null) return;
    const others = this.unwrittenReplays.filter((other) => other.record.id !== record.id);
    this.unwrittenReplays = [...others, replay].slice(-REPLAYS_KEPT);
  }

  /** The player has chosen to go on without the history that is missing. */
  startAnew(): void {
    this.isMissing = false;
    this.needsWriting = true;
  }

  /** Moves damaged copies away, and puts what could be read in their place. */
  repair(): void {
    if (!this.historyFile.needsRepair) return;
    this.historyFile.repair();
    if (!this.isMissing) this.flushHistory();
  }

  flush(): void {
    this.flushHistory();
    if (this.unwrittenReplays.length === 0) return;
    for (const replay of this.unwrittenReplays) {
      writeDurably(this.replayPath(replay.record.id), seal(REPLAY_DOCUMENT, replay).text);
    }
    this.unwrittenReplays = [];
    this.dropOldReplays();
  }

  /** Writes the history, and the replays that are nowhere else, into another folder of saves. */
  copyTo(savesFolder: string): void {
    const copy = new Archive(savesFolder);
    copy.allRecords = this.allRecords;
    copy.unwrittenReplays = this.unwrittenReplays;
    copy.startAnew();
    copy.flush();
  }

  private flushHistory(): void {
    if (!this.needsWriting) return;
    for (const path of this.disputedPaths) this.historyFile.setAside(path);
    this.disputedPaths = [];
    this.historyFile.write(this.allRecords);
    this.unwrittenRecords = [];
    this.needsWriting = this.isMissing = false;
  }

  private join(records: readonly RunRecord[]): void {
    const added = records.filter(({ id }) => !this.byId.has(id));
    if (added.length === 0) return;
    for (const record of added) this.byId.set(record.id, record);
    const joined = [...this.allRecords, ...added];
    // Within one file the order is the order of play, which a wrong clock cannot upset.
    this.allRecords = this.allRecords.length > 0 ? joined.toSorted((a, b) => a.endedAt - b.endedAt) : joined;
  }

  private disputes(records: readonly RunRecord[]): boolean {
    return records.some((record) => !isSameEnding(record, this.byId.get(record.id) ?? record));
  }

  /** A replay that the history does not know is another machine's, or was renamed by the player, and stays. */
  private dropOldReplays(): void {
    const old = new Set(this.allRecords.slice(0, -REPLAYS_KEPT).map(({ id }) => id));
    for (const name of listFiles(this.replayFolder)) {
      if (!old.has(REPLAY_NAME.exec(name)?.[1] ?? '')) continue;
      retryWhileBusy(() => rmSync(join(this.replayFolder, name), { force: true }));
    }
  }

  private replayPath(id: string): string {
    return join(this.replayFolder, `${id}.json`);
  }
}
