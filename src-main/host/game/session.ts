import type { Reply, RequestOf } from '../../../src-shared/channels';
import type { HistoryPage } from '../../../src-shared/views/camp';
import type { GameView, Screen } from '../../../src-shared/views/game';
import { reconcile, withHintSeen } from '../../core/camp';
import type { ContentRegistry } from '../../core/content/registry';
import { err, ok } from '../../core/foundation';
import type { RunSetup } from '../../core/run';
import { presentHistory } from '../../presentation/camp';
import { SaveStore } from '../../saves';
import type { ContentLibrary } from '../mods/content-library';
import type { HostServices } from '../services';
import { freshSeed } from './fresh-seed';
import { applyCommand } from './commands';
import { packNotices } from './pack-notices';
import { resume } from './resume';
import { presenceOn, screenOf } from './screens';
import type { SessionState, TransitionResult, SessionContext } from './state';
import { beginPlaytest } from './playtests';

export const RETRY_INTERVAL_MS = 3000;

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
  private readonly store: SaveStore;
  private readonly unsubscribe: () => void;
  private readonly retryTimer: NodeJS.Timeout;
  private state: SessionState;
  private revision: number;
  /** Of the last view. A hint counts as read once the player acts under it. */
  private hintShown: string | undefined;
  private presence = '';
  private isClosed = false;

  /** Throws `DataFolderInUseError`. */
  constructor(parts: SessionParts) {
    this.parts = parts;
    this.store = new SaveStore(parts.services.folders.data);
    this.revision = this.store.opened?.revision ?? 0;
    this.state = resume(this.store, this.context());

    this.save();
    for (const { text } of this.store.faults) parts.services.log.warn(text);
    // Steam may have been off when some were earned.
    this.mirrorAchievements(0);
    this.unsubscribe = parts.library.subscribe(() => this.followPacks());
    this.retryTimer = setInterval(() => this.retrySave(), RETRY_INTERVAL_MS).unref();
  }

  getView(): GameView {
    return this.show(screenOf({ state: this.state, events: [] }, this.context()));
  }

  sendCommand({ revision, command }: RequestOf<'sendCommand'>): Reply<GameView> {
    if (this.isClosed) return err({ code: 'GAME_CLOSED', message: 'The game is closing.' });
    if (revision !== this.revision) {
      return err({ code: 'STALE_VIEW', message: 'The game has moved on since that choice was shown.' });
    }
    const { state, hintShown } = this;
    const profile = hintShown === undefined ? state.profile : withHintSeen(state.profile, hintShown);
    return this.commit(applyCommand({ ...state, profile }, command, this.context()));
  }

  getHistory(page: number): HistoryPage {
    return presentHistory(this.store.history, page, this.parts.library.current().registry);
  }

  /** Lays a throwaway run over the game, which is there again when the playtest is left. */
  startPlaytest(request: Omit<RunSetup, 'practice' | 'loadout'>, content: ContentRegistry): Reply<GameView> {
    const setup = { ...request, practice: true, loadout: [] };
    const reply = this.commit(beginPlaytest(this.state, { setup, content }));
    this.parts.services.changes.announce('game');
    return reply;
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.retryTimer);
    this.unsubscribe();
    this.store.close();
  }

  private commit(transition: TransitionResult): Reply<GameView> {
    if (!transition.success) return transition;
    // Presented first, so that a state that cannot be shown is never saved.
    const screen = screenOf(transition.value, this.context());
    const before = this.state;
    this.state = transition.value.state;
    this.revision++;
    if (!before.playtest && !this.state.playtest) this.save();
    this.mirrorAchievements(before.profile.achievements.length);
    return ok(this.show(screen));
  }

  private save(): void {
    const { profile, active } = this.state;
    const game = { revision: this.revision, profile, expedition: active?.expedition ?? null };
    const wasBehind = this.store.isBehind;
    this.store.save({ game, snapshot: active?.snapshot ?? null });
    if (this.store.isBehind && !wasBehind) this.parts.services.log.error(this.store.faults[0]?.text ?? '');
  }

  private retrySave(): void {
    if (this.store.isBehind && this.store.retry()) this.parts.services.changes.announce('game');
  }

  private show(screen: Screen): GameView {
    this.hintShown = screen.kind === 'run' ? screen.hint?.id : undefined;
    const presence = presenceOn(screen);
    if (presence !== this.presence) this.parts.services.steam.setPresence(presence);
    this.presence = presence;

    const aboutPacks = screen.kind === 'camp' ? packNotices(this.parts.library.current()) : [];
    return {
      revision: this.revision,
      screen,
      playtest: this.state.playtest !== null,
      notices: [...this.store.faults, ...aboutPacks],
    };
  }

  private followPacks(): void {
    this.state = {
      ...this.state,
      profile: reconcile(this.state.profile, this.parts.library.current()),
    };
    if (!this.state.playtest) this.parts.services.changes.announce('game');
  }

  private mirrorAchievements(from: number): void {
    for (const { id } of this.state.profile.achievements.slice(from))
      this.parts.services.steam.unlockAchievement(id);
  }

  private context(): SessionContext {
    const { library, services } = this.parts;
    return { packs: library.current(), now: services.clock(), freshSeed: this.parts.freshSeed ?? freshSeed };
  }
}
