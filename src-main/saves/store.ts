import { join } from 'node:path';
import { type Message, t } from '../../src-shared/words';
import { err, ok, type Result } from '../core/foundation';
import { Archive } from './archive';
import { ContentSnapshots, type Snapshot } from './content-snapshots';
import { GAME_DOCUMENT, type GameFile, type SavedGame } from './documents';
import { flushFolder, writeDurably } from './durable-write';
import { seal } from './envelope';
import type { SaveFailure } from './kept-files';
import type { FolderLock } from './lock';
import {
  conflictCopyNotices,
  describeFailure,
  obstacleNotice,
  type SaveNotice,
  setAsideNotice,
  writeFailure,
  writeNotice,
} from './notices';
import { type Candidate, SavedGames } from './saved-games';

/** What the player must settle before anything is written. */
export type SaveDoubt =
  | { readonly kind: 'savesDiffer'; readonly candidates: readonly Candidate[] }
  | { readonly kind: 'gameMissing' | 'historyMissing'; readonly path: string; readonly runs: number };

/** A folder of saves. A write that fails never throws: it becomes a notice, and waits for `sync`. */
export class SaveStore {
  /** Rises each time that the files are found changed by another program. */
  readings = 0;
  private readonly folder: string;
  private readonly lock: FolderLock;
  private readonly games: SavedGames;
  private readonly snapshots: ContentSnapshots;
  private readonly archive: Archive;
  /** The content of the current game's run. */
  private snapshot: Snapshot | null = null;
  private readonly hashesNamed = new Set<string>();
  private conflictCopies: readonly SaveNotice[] = [];
  private setAside: SaveNotice | null = null;
  private writeError: Message | null = null;
  /** Until the player does something, nothing is written but to repair damage. */
  private hasPlayed = false;

  constructor(folder: string, lock: FolderLock) {
    this.folder = folder;
    this.lock = lock;
    this.games = new SavedGames(folder);
    this.snapshots = new ContentSnapshots(folder);
    this.archive = new Archive(folder);
    this.sync();
  }

  /** The game to continue, if there is one. */
  get game(): SavedGame | null {
    return this.games.current;
  }

  get history(): Pick<Archive, 'records' | 'recordOf' | 'replayFileOf' | 'readReplay'> {
    return this.archive;
  }

  get doubt(): SaveDoubt | null {
    const { candidates, current } = this.games;
    if (this.obstacle) return null;
    if (candidates.length > 0) return { kind: 'savesDiffer', candidates };
    const { records, isMissing } = this.archive;
    if (!current && records.length > 0)
      return { kind: 'gameMissing', path: join(this.folder, 'game.json'), runs: records.length };
    const runs = current?.profile.totals.runs ?? 0;
    return isMissing && runs > records.length
      ? { kind: 'historyMissing', path: join(this.folder, 'history.json'), runs }
      : null;
  }

  get notices(): SaveNotice[] {
    if (this.obstacle) return [obstacleNotice(this.obstacle)];
    const failed = this.writeError === null ? null : writeNotice(this.writeError);
    return [failed, this.games.notice, this.archive.notice, this.setAside, ...this.conflictCopies].filter(
      (notice) => notice !== null,
    );
  }

  /** Why closing the game now would lose play, or null where it would lose none. */
  get unsavedBecause(): string | null {
    if (!this.games.isAtRisk) return null;
    if (this.obstacle) return describeFailure(this.obstacle);
    return this.writeError
      ? t(this.writeError)
      : t('The files in {folder} have changed, and a question about them is open.', { folder: this.folder });
  }

  readSnapshot(hash: string): Result<Snapshot, SaveFailure> {
    return this.snapshot?.hash === hash ? ok(this.snapshot) : this.snapshots.read(hash);
  }

  /** Says what the current game's run is played on, and files the run if it has ended. Nothing is written yet. */
  adopt({ expedition }: Pick<SavedGame, 'expedition'>, snapshot: Snapshot | null): void {
    this.snapshot = snapshot;
    if (!expedition?.result || !snapshot) return;
    const { entries, tuning } = snapshot;
    const { record } = expedition.result;
    const { recording, run } = expedition;
    this.archive.addRun({ record, recording, content: { entries, tuning }, ended: run });
  }

  save(game: SavedGame, snapshot: Snapshot | null): void {
    this.adopt(game, snapshot);
    this.games.replace({ ...game, unfiled: this.archive.unfiled });
    this.hasPlayed = true;
    this.sync();
  }

  /** Reads what has changed on disk. */
  refresh(): void {
    if (![this.archive.refresh(), this.games.refresh()].includes(true)) return;
    for (const record of this.games.known.flatMap(({ unfiled }) => unfiled)) this.archive.addRecord(record);
    this.conflictCopies = conflictCopyNotices(this.folder);
    this.readings++;
  }

  /** Reads what has changed, and then writes what is due, if that loses nothing. */
  sync(): void {
    this.refresh();
    if (this.obstacle || this.games.candidates.length > 0) return;
    const written = this.attempt(() => this.flush());
    this.writeError = written.success ? null : written.error;
  }

  /** Makes one of the candidates the game, and keeps the others. */
  choose(chosen: GameFile): Result<null, Message> {
    return this.attempt(() => {
      if (this.snapshot) this.snapshots.secure(this.snapshot);
      this.setAside = setAsideNotice(this.games.choose(chosen));
    });
  }

  startNewHistory(): void {
    this.archive.startAnew();
  }

  /** Writes the game as it stands into a folder that holds no saves. */
  copyTo(folder: string): Result<null, string> {
    try {
      const { current } = this.games;
      if (this.snapshot) new ContentSnapshots(folder).secure(this.snapshot);
      if (current) writeDurably(join(folder, 'game.json'), seal(GAME_DOCUMENT, current).text);
      this.archive.copyTo(folder);
      return ok(null);
    } catch (error) {
      return err(t(writeFailure(folder, error)));
    }
  }

  private get obstacle(): SaveFailure | undefined {
    return this.games.obstacle ?? this.archive.obstacle;
  }

  private attempt(write: () => void): Result<null, Message> {
    try {
      this.lock.hold();
      write();
      return ok(null);
    } catch (error) {
      return err(writeFailure(this.folder, error));
    }
  }

  private flush(): void {
    const { isUnwritten, current } = this.games;
    for (const hash of this.hashesInUse()) this.hashesNamed.add(hash);
    if (isUnwritten && this.snapshot) this.snapshots.secure(this.snapshot);
    this.games.flush();
    // This flush is dear, so it is spared where a power cut could undo only a few moves.
    if (isUnwritten && current?.expedition?.result !== null) flushFolder(this.folder);
    this.archive.repair();
    if (!this.hasPlayed) return;
    this.archive.flush();
    this.dropUnusedSnapshots();
  }

  private hashesInUse(): string[] {
    return this.games.known.flatMap(({ expedition }) => expedition?.contentHash ?? []);
  }

  private dropUnusedSnapshots(): void {
    const inUse = this.hashesInUse();
    for (const hash of [...this.hashesNamed].filter((named) => !inUse.includes(named))) {
      this.snapshots.drop(hash);
      this.hashesNamed.delete(hash);
    }
  }
}
