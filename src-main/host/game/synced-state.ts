import { isDeepStrictEqual } from 'node:util';
import type { Reply } from '../../../src-shared/channels';
import type { SaveAnswer } from '../../../src-shared/commands/saves';
import type { Notice, Question } from '../../../src-shared/views/game';
import { msg, t } from '../../../src-shared/words';
import { err, ok } from '../../core/foundation';
import {
  DataFolderInUseError,
  findSavesFolder,
  FolderLock,
  presentNotice,
  type SaveDoubt,
  type SaveNotice,
  SaveStore,
} from '../../saves';
import { refused } from '../refused';
import type { HostServices } from '../services';
import { questionOf } from './questions';
import { giveUp, resume } from './resume';
import type { SessionContext, SessionState, WaitingRun } from './state';

const NOT_ASKED = { code: 'NOT_ASKED', reason: msg('That does not answer what is being asked.') };
const STILL_MISSING = { code: 'STILL_MISSING', reason: msg('The file has not come yet.') };

/** What a question would be about. Its words are made anew each time, since the language may change. */
interface Matter {
  readonly doubt: SaveDoubt | null;
  readonly waiting: WaitingRun | null;
}

/** A session's state, held in step with a folder of saves that other programs write to as well. */
export class SyncedState {
  readonly store: SaveStore;
  state: SessionState;
  /** Rises whenever the state, or the question about it, changes. */
  revision: number;
  private readonly lock: FolderLock;
  private readonly context: () => SessionContext;
  private readonly folderNotices: readonly SaveNotice[];
  private resumeNotice: SaveNotice | null;
  private readingsSeen: number;
  private asked: Matter;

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
    return questionOf(this.asked.doubt, this.asked.waiting);
  }

  get notices(): Notice[] {
    return [
      ...this.store.notices,
      ...(this.resumeNotice ? [this.resumeNotice] : []),
      ...this.folderNotices,
    ].map(presentNotice);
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
    if (answer.answer === 'lookAgain') return refused(this.question ? STILL_MISSING : NOT_ASKED);

    if (answer.answer === 'startNewHistory' && doubt?.kind === 'historyMissing') this.store.startNewHistory();
    else if (answer.answer === 'giveUpRun' && waiting && !doubt) this.state = giveUp(this.state, waiting);
    else if (answer.answer !== 'startNewCamp' || doubt?.kind !== 'gameMissing') return refused(NOT_ASKED);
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
    if (!chosen) return refused(NOT_ASKED);
    const kept = this.store.choose(chosen.game);
    if (!kept.success)
      return err({
        code: 'CANNOT_KEEP',
        message: t('{cause} Nothing has been lost.', { cause: kept.error }),
      });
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
    else this.asked = { doubt: this.store.doubt, waiting };
  }

  private reopen(): void {
    const { state: before, question } = this;
    this.readingsSeen = this.store.readings;
    if (this.store.game) {
      const { state, notice } = resume(this.store, this.context());
      this.state = { ...state, playtest: before.playtest };
      this.resumeNotice = notice;
    }
    this.asked = this.adopt();
    const essenceOf = ({ profile, active }: SessionState): unknown[] => [profile, active?.expedition];
    if (!isDeepStrictEqual([question, essenceOf(before)], [this.question, essenceOf(this.state)]))
      this.revision++;
    this.revision = Math.max(this.revision, this.store.game?.revision ?? 0);
  }

  /** Tells the store of the state that was made from its files. Returns what they leave open. */
  private adopt(): Matter {
    const { active, waiting } = this.state;
    this.store.adopt({ expedition: active?.expedition ?? null }, active?.snapshot ?? null);
    return { doubt: this.store.doubt, waiting };
  }
}
