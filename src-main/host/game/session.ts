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
import { obey } from './obey';
import { packNotices } from './pack-notices';
import { resume } from './resume';
import { presenceOn, screenOf } from './screens';
import type { Sitting, TurnResult, World } from './sitting';
import { beginTrial } from './trials';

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
  private sitting: Sitting;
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
    this.sitting = resume(this.store, this.world());

    this.save();
    for (const { text } of this.store.faults) parts.services.log.warn(text);
    // Steam may have been off when some were earned.
    this.mirrorAchievements(0);
    this.unsubscribe = parts.library.subscribe(() => this.followPacks());
    this.retryTimer = setInterval(() => this.retrySave(), RETRY_INTERVAL_MS).unref();
  }

  getView(): GameView {
    return this.show(screenOf({ sitting: this.sitting, events: [] }, this.world()));
  }

  sendCommand({ revision, command }: RequestOf<'sendCommand'>): Reply<GameView> {
    if (this.isClosed) return err({ code: 'GAME_CLOSED', message: 'The game is closing.' });
    if (revision !== this.revision) {
      return err({ code: 'STALE_VIEW', message: 'The game has moved on since that choice was shown.' });
    }
    const { sitting, hintShown } = this;
    const profile = hintShown === undefined ? sitting.profile : withHintSeen(sitting.profile, hintShown);
    return this.commit(obey({ ...sitting, profile }, command, this.world()));
  }

  getHistory(page: number): HistoryPage {
    return presentHistory(this.store.history, page, this.parts.library.current().registry);
  }

  /** Lays a throwaway run over the game, which is there again when the trial is left. */
  startTrial(request: Omit<RunSetup, 'practice' | 'loadout'>, content: ContentRegistry): Reply<GameView> {
    const setup = { ...request, practice: true, loadout: [] };
    const reply = this.commit(beginTrial(this.sitting, { setup, content }));
    this.parts.services.changes.announce('game');
    return reply;
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.retryTimer);
    this.unsubscribe();
    this.store.close();
  }

  private commit(turn: TurnResult): Reply<GameView> {
    if (!turn.success) return turn;
    // Presented first, so that a state that cannot be shown is never saved.
    const screen = screenOf(turn.value, this.world());
    const before = this.sitting;
    this.sitting = turn.value.sitting;
    this.revision++;
    if (!before.trial && !this.sitting.trial) this.save();
    this.mirrorAchievements(before.profile.achievements.length);
    return ok(this.show(screen));
  }

  private save(): void {
    const { profile, underway } = this.sitting;
    const game = { revision: this.revision, profile, expedition: underway?.expedition ?? null };
    const wasBehind = this.store.isBehind;
    this.store.save({ game, snapshot: underway?.snapshot ?? null });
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
      playtest: this.sitting.trial !== null,
      notices: [...this.store.faults, ...aboutPacks],
    };
  }

  private followPacks(): void {
    this.sitting = {
      ...this.sitting,
      profile: reconcile(this.sitting.profile, this.parts.library.current()),
    };
    if (!this.sitting.trial) this.parts.services.changes.announce('game');
  }

  private mirrorAchievements(from: number): void {
    for (const { id } of this.sitting.profile.achievements.slice(from))
      this.parts.services.steam.unlockAchievement(id);
  }

  private world(): World {
    const { library, services } = this.parts;
    return { packs: library.current(), now: services.clock(), freshSeed: this.parts.freshSeed ?? freshSeed };
  }
}
