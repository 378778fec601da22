import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRecord } from '../core/camp';
import { compareIds, ok, type Result } from '../core/foundation';
import { HISTORY_DOCUMENT, type Replay, REPLAY_DOCUMENT } from './documents';
import { writeDurably } from './durable-write';
import { seal } from './envelope';
import type { SaveFailure, SaveNotice } from './notices';
import { GuardedFile } from './guarded-file';
import { listFiles } from './list-files';

export const REPLAYS_KEPT = 50;
const REPLAY_NAME = /^(\d{4}-\d\d-\d\d_\d{6}_[0-9a-z]+)\.json(?:\.tmp)?$/;

/** The history of every run, and the replays of the latest. Neither is touched until a run ends. */
export class Archive {
  private readonly historyFile: GuardedFile<readonly RunRecord[]>;
  private readonly replayFolder: string;
  private allRecords: readonly RunRecord[] = [];
  private unwrittenRecords: readonly RunRecord[] = [];
  private unwrittenReplays: readonly Replay[] = [];

  constructor(savesFolder: string) {
    this.historyFile = new GuardedFile(savesFolder, HISTORY_DOCUMENT, 'run history');
    this.replayFolder = join(savesFolder, 'replays');
  }

  open(): Result<SaveNotice | null, SaveFailure> {
    const opened = this.historyFile.open();
    if (!opened.success) return opened;
    this.allRecords = opened.value.data ?? [];
    return ok(opened.value.fault);
  }

  /** Oldest first. */
  get records(): readonly RunRecord[] {
    return this.allRecords;
  }

  get unfiled(): readonly RunRecord[] {
    return this.unwrittenRecords;
  }

  replayFileOf(id: string): string | null {
    return existsSync(this.replayPath(id)) ? this.replayPath(id) : null;
  }

  /** Returns whether the record is new. A run that a restored save lets end again replaces its first ending. */
  addRecord(record: RunRecord): boolean {
    const filed = this.allRecords.findLast(({ id }) => id === record.id);
    if (filed?.endedAt === record.endedAt && filed.outcome === record.outcome) return false;
    this.allRecords = [...this.allRecords.filter((each) => each !== filed), record];
    this.unwrittenRecords = [...this.unwrittenRecords, record];
    return true;
  }

  /** Repeating it is harmless, and makes up for a crash that came before the replay was written. */
  addRun(replay: Replay): void {
    const isNew = this.addRecord(replay.record);
    if (isNew || this.replayFileOf(replay.record.id) === null) {
      this.unwrittenReplays = [...this.unwrittenReplays, replay].slice(-REPLAYS_KEPT);
    }
  }

  flush(): void {
    if (this.unwrittenRecords.length > 0 || this.historyFile.needsRepair)
      this.historyFile.write(this.allRecords);
    this.unwrittenRecords = [];
    if (this.unwrittenReplays.length === 0) return;

    for (const replay of this.unwrittenReplays) {
      writeDurably(this.replayPath(replay.record.id), seal(REPLAY_DOCUMENT, replay).text);
    }
    this.unwrittenReplays = [];
    this.dropOldReplays();
  }

  /** Age is by place in the history, which a wrong clock cannot upset. A file that the player renamed is theirs. */
  private dropOldReplays(): void {
    const latest = this.allRecords.slice(-REPLAYS_KEPT).map(({ id }) => id);
    const replays = listFiles(this.replayFolder).flatMap((name) => {
      const id = REPLAY_NAME.exec(name)?.[1];
      return id === undefined ? [] : [{ name, place: latest.indexOf(id) }];
    });
    const newestFirst = replays.toSorted((a, b) => b.place - a.place || compareIds(b.name, a.name));
    for (const { name } of newestFirst.slice(REPLAYS_KEPT))
      rmSync(join(this.replayFolder, name), { force: true });
  }

  private replayPath(id: string): string {
    return join(this.replayFolder, `${id}.json`);
  }
}
