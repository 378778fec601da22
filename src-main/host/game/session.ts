import { isDeepStrictEqual } from 'node:util';
import type { Reply, RequestOf } from '../../../src-shared/channels';
import type { Score } from '../../../src-shared/views/audio';
import type { HistoryPage } from '../../../src-shared/views/camp';
import type { GameView, Screen } from '../../../src-shared/views/game';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import { msg, t } from '../../../src-shared/words';
import { withHintSeen } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import type { StepOutcome } from '../../core/engine';
import { ok, type Result } from '../../core/foundation';
import { translated } from '../../packs/languages';
import { presentScore } from '../../presentation';
import { presentHistory, presentHome, presentTitle } from '../../presentation/camp';
import { presentNotice, type SaveNotice } from '../../saves';
import type { ContentLibrary } from '../mods/content-library';
import { refused } from '../refused';
import type { HostServices } from '../services';
import { applyCommand } from './commands';
import { freshSeed } from './fresh-seed';
import { packNotices } from './pack-notices';
import { pastReckoning } from './past-reckoning';
import { beginPlaytest } from './playtests';
import { presenceOn, screenOf } from './screens';
import type { SessionContext, TransitionResult } from './state';
import { SyncedState } from './synced-state';

/** How often a failed write is tried again, and the saves are looked at for files that have arrived. */
export const SYNC_INTERVAL_MS = 3000;

const CLOSED = { code: 'GAME_CLOSED', reason: msg('The game is closing.') };
const STALE = { code: 'STALE_VIEW', reason: msg('The game has moved on since that choice was shown.') };
const QUESTION_OPEN = { code: 'QUESTION_OPEN', reason: msg('Answer the question about your saves first.') };

export interface SessionParts {
  readonly services: HostServices;
  readonly library: ContentLibrary;
  /** Where the seeds of runs with stakes, and of a new profile, come from. */
  readonly freshSeed?: () => string;
}

/**
 * The game that a data folder holds. Every method is synchronous, the write included, so commands cannot
 * interleave and no view can leave before its state is on disk.
 */
export class GameSession {
  private readonly parts: SessionParts;
  private readonly game: SyncedState;
  private readonly settingsNotices: readonly SaveNotice[];
  private readonly unsubscribe: () => void;
  private readonly syncTimer: NodeJS.Timeout;
  private readonly mirrored = new Set<string>();
  private logged: readonly string[] = [];
  /** Of the last view. A hint counts as read once the player acts under it. */
  private hintShown: string | undefined;
  private presence = '';
  private isClosed = false;

  /** Throws `DataFolderInUseError`. */
  constructor(parts: SessionParts) {
    this.parts = parts;
    this.game = new SyncedState(parts.services, () => this.context());
    const damage = parts.services.settings.repair();
    this.settingsNotices = damage === null ? [] : [{ id: 'settings', severity: 'warning', lines: damage }];
    this.report();
    this.unsubscribe = parts.library.subscribe(() => this.followPacks());
    this.syncTimer = setInterval(() => this.sync(), SYNC_INTERVAL_MS).unref();
  }

  get revision(): number {
    return this.game.revision;
  }

  /** Why closing the game now would lose play, or null where it would lose none. */
  get unsavedBecause(): string | null {
    return this.game.store.unsavedBecause;
  }

  getView(): GameView {
    return this.show(
      screenOf({ state: this.game.state, events: [] }, this.context(), this.game.store.history.records),
    );
  }

  sendCommand({ revision, command }: RequestOf<'sendCommand'>): Reply<GameView> {
    if (this.isClosed) return refused(CLOSED);
    if (revision !== this.revision) return refused(STALE);
    this.game.refresh();
    // A save has arrived since the choice was shown. The player sees what that means, and nothing is done.
    if (revision !== this.revision) return ok(this.getView());

    const { state, question } = this.game;
    if (command.type === 'answer') {
      const answered = this.game.answer(command);
      this.report();
      return answered.success ? ok(this.getView()) : answered;
    }
    if (question && !state.playtest) return refused(QUESTION_OPEN);
    const { hintShown } = this;
    const profile = hintShown === undefined ? state.profile : withHintSeen(state.profile, hintShown);
    return this.commit(applyCommand({ ...state, profile }, command, this.context()));
  }

  getReckoning(runId: string): Reply<ReckonedFloor[]> {
    const { history } = this.game.store;
    return pastReckoning(history.recordOf(runId) ? history.readReplay(runId) : null);
  }

  getHistory(page: number): HistoryPage {
    const { registry, currentId } = this.parts.library.current();
    return presentHistory(this.game.store.history, page, { registry: translated(registry), currentId });
  }

  getScore(id: string): Score | null {
    const piece = this.parts.library.current().registry.find('music', id);
    return piece ? presentScore(piece) : null;
  }

  /** Lays a throwaway run over the game, which is there again when the playtest is left. */
  startPlaytest(start: StepOutcome, content: ContentRegistry): Reply<GameView> {
    const reply = this.commit(beginPlaytest(this.game.state, { start, content }));
    this.parts.services.changes.announce('game');
    return reply;
  }

  /** Takes up files that have arrived, and tries again a write that failed. */
  sync(): void {
    if (this.isClosed) return;
    const standing = (): unknown[] => [this.revision, this.game.notices];
    const before = standing();
    this.game.sync();
    if (isDeepStrictEqual(before, standing())) return;
    this.report();
    this.parts.services.changes.announce('game');
  }

  /** Writes the game as it stands into a new folder of saves. */
  copyTo(folder: string): Result<null, string> {
    return this.game.store.copyTo(folder);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.syncTimer);
    this.unsubscribe();
    this.game.close();
  }

  private commit(transition: TransitionResult): Reply<GameView> {
    if (!transition.success) return transition;
    // Presented first, so that a state that cannot be shown is never saved.
    const screen = screenOf(transition.value, this.context(), this.game.store.history.records);
    this.game.replace(transition.value.state);
    this.report();
    return ok(this.game.state === transition.value.state ? this.show(screen) : this.getView());
  }

  private show(screen: Screen): GameView {
    const playtest = this.game.state.playtest !== null;
    const question = playtest ? null : this.game.question;
    this.hintShown = screen.kind === 'run' && !question ? screen.hint?.id : undefined;
    const presence = playtest ? t('In the Studio') : presenceOn(screen);
    if (presence !== this.presence) this.parts.services.steam.setPresence(presence);
    this.presence = presence;

    const aboutPacks = screen.kind === 'camp' ? packNotices(this.parts.library.current()) : [];
    const notices = [...this.game.notices, ...this.settingsNotices.map(presentNotice), ...aboutPacks];
    const { registry } = this.parts.library.current();
    const [title, home] = [presentTitle(translated(registry)), presentHome(translated(registry))];
    return { revision: this.revision, screen, title, home, question, playtest, notices };
  }

  private followPacks(): void {
    this.game.refresh();
    if (!this.game.state.playtest) this.parts.services.changes.announce('game');
  }

  /** Tells the log of new notices, and Steam of achievements. It may have been off when some were earned. */
  private report(): void {
    const { log, steam } = this.parts.services;
    const texts = this.game.notices.map(({ text }) => text);
    for (const text of texts) if (!this.logged.includes(text)) log.warn(text);
    this.logged = texts;

    for (const { id } of this.game.state.profile.achievements) {
      if (!this.mirrored.has(id)) steam.unlockAchievement(id);
      this.mirrored.add(id);
    }
  }

  private context(): SessionContext {
    const { library, services } = this.parts;
    return { packs: library.current(), now: services.clock(), freshSeed: this.parts.freshSeed ?? freshSeed };
  }
}
