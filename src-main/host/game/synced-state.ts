import { isDeepStrictEqual } from 'node:util';
import type { Reply } from '../../../src-shared/channels';
import type { SaveAnswer } from '../../../src-shared/commands/saves';
import type { Notice, Question } from '../../../src-shared/views/game';
import { err, ok } from '../../core/foundation';
import { DataFolderInUseError, findSavesFolder, FolderLock, SaveStore } from '../../saves';
import type { HostServices } from '../services';
import { questionOf } from './questions';
import { giveUp, resume } from './resume';
import type { SessionContext, SessionState } from './state';

const NOT_ASKED = err({ code: 'NOT_ASKED', message: 'That does not answer what is being asked.' });
const STILL_MISSING = err({ code: 'STILL_MISSING', message: 'The file has not come yet.' });

/** A session's state, held in step with a folder of saves that other programs write to as well. */
export class SyncedState {
  readonly store: SaveStore;
  state: SessionState;
  /** Rises whenever the state, or the question about it, changes. */
  revision: number;
  private readonly lock: FolderLock;
  private readonly context: () => SessionContext;
  private readonly folderNotices: readonly Notice[];
  private resumeNotice: Notice | null;
  private readingsSeen: number;
  private asked: Question | null;

  /** Throws `DataFolderInUseError`. */
  constructor({ folders, steam }: HostServices, context: () => SessionContext) {
    this.context = context;
    this.lock = new FolderLock(folders.data);
    try {
      this.lock.hold();
    } catch (cause) {
      // A folder that cannot be written to can still be played from. The store asks for the lock before each write.
      if (cause instanceof DataFolderInUseError) throw cause;
    }
    const folder = findSavesFolder(folders.data, steam.accountId);
    this.folderNotices = folder.notices;
    this.store = new SaveStore(folder.path, this.lock);
    this.readingsSeen = this.store.readings;
    this.revision = this.store.game?.revision ?? 0;
    ({ state: this.state, notice: this.resumeNotice } = resume(this.store, context()));
    this.asked = this.adopt();
  }

  /** While there is one, the game waits for its answer. */
  get question(): Question | null {
    return this.asked;
  }

  get notices(): Notice[] {
    return [...this.store.notices, ...(this.resumeNotice ? [this.resumeNotice] : []), ...this.folderNotices];
  }

  /** A playtest's steps are not saved. */
  replace(state: SessionState): void {
    const isPlaytest = this.state.playtest !== null || state.playtest !== null;
    this.state = state;
    this.revision++;
    if (!isPlaytest) this.save();
  }

  /** Takes up what other programs have written, and the packs, if a run is waiting for them. */
  refresh(): void {
    this.store.refresh();
    if (this.store.readings !== this.readingsSeen || this.state.waiting) this.reopen();
  }

  /** As `refresh`, and tries again a write that failed. */
  sync(): void {
    this.store.sync();
    this.refresh();
  }

  answer(answer: SaveAnswer): Reply<null> {
    const { doubt } = this.store;
    const { waiting } = this.state;
    if (answer.answer === 'chooseSave') return this.chooseSave(answer.index);
    // Whoever passes on a command has looked at the disk first.
    if (answer.answer === 'lookAgain') return this.asked ? STILL_MISSING : NOT_ASKED;

    if (answer.answer === 'startNewHistory' && doubt?.kind === 'historyMissing') this.store.startNewHistory();
    else if (answer.answer === 'giveUpRun' && waiting && !doubt) this.state = giveUp(this.state, waiting);
    else if (answer.answer !== 'startNewCamp' || doubt?.kind !== 'gameMissing') return NOT_ASKED;
    this.replace(this.state);
    return ok(null);
  }

  close(): void {
    this.store.sync();
    this.lock.release();
  }

  private chooseSave(index: number): Reply<null> {
    const { doubt } = this.store;
    const chosen = doubt?.kind === 'savesDiffer' ? doubt.candidates[index] : undefined;
    if (!chosen) return NOT_ASKED;
    const kept = this.store.choose(chosen.game);
    if (!kept.success) return err({ code: 'CANNOT_KEEP', message: `${kept.error} Nothing has been lost.` });
    this.reopen();
    this.replace(this.state);
    return ok(null);
  }

  private save(): void {
    const { profile, active, waiting } = this.state;
    const expedition = (active ?? waiting)?.expedition ?? null;
    const game = { revision: this.revision, savedAt: this.context().now, profile, expedition };
    this.store.save(game, active?.snapshot ?? null);
    if (this.store.readings !== this.readingsSeen) this.reopen();
    else this.asked = questionOf(this.store.doubt, waiting);
  }

  private reopen(): void {
    const { state: before, asked } = this;
    this.readingsSeen = this.store.readings;
    if (this.store.game) {
      const { state, notice } = resume(this.store, this.context());
      this.state = { ...state, playtest: before.playtest };
      this.resumeNotice = notice;
    }
    this.asked = this.adopt();
    const essenceOf = ({ profile, active }: SessionState): unknown[] => [profile, active?.expedition];
    if (!isDeepStrictEqual([asked, essenceOf(before)], [this.asked, essenceOf(this.state)])) this.revision++;
    this.revision = Math.max(this.revision, this.store.game?.revision ?? 0);
  }

  /** Tells the store of the state that was made from its files. Returns the question that they raise. */
  private adopt(): Question | null {
    const { active, waiting } = this.state;
    this.store.adopt({ expedition: active?.expedition ?? null }, active?.snapshot ?? null);
    return questionOf(this.store.doubt, waiting);
  }
}
