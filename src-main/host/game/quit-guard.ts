import { mkdirSync, mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Reply } from '../../../src-shared/channels';
import type { quitChannels, QuitQuestion } from '../../../src-shared/channels/quit';
import { t } from '../../../src-shared/words';
import { err, ok } from '../../core/foundation';
import { describeDiskError } from '../../saves';
import type { HandlersFor } from '../handlers';
import type { HostServices } from '../services';
import type { GameSession } from './session';

const COPY_PREFIX = 'Dreadward-copy-';

/** A path as people type or paste it: with spaces or quotes round it, or from `~`. */
function typedPath(text: string): string {
  return text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Stands between the player and a quit that would lose what they played. */
export class QuitGuard {
  private readonly services: HostServices;
  private readonly session: GameSession;
  private stage: 'playing' | 'asking' | 'leaving' = 'playing';
  private copy: { readonly folder: string; readonly revision: number } | null = null;

  constructor(services: HostServices, session: GameSession) {
    this.services = services;
    this.session = session;
  }

  get handlers(): HandlersFor<typeof quitChannels> {
    return {
      quit: () => {
        if (this.mayQuit()) return this.leave();
        return err({ code: 'UNSAVED_PLAY', message: this.session.unsavedBecause ?? '' });
      },
      getQuitQuestion: () => ok(this.question()),
      saveCopy: ({ folder }) => this.saveCopy(typedPath(folder)),
      quitAnyway: () => this.leave(),
      cancelQuit: () => {
        this.enter('playing');
        return ok(null);
      },
    };
  }

  /** Tries once more to save. If play would still be lost, the player is asked, and the answer is no for now. */
  mayQuit(): boolean {
    if (this.stage === 'leaving') return true;
    this.session.sync();
    if (this.session.unsavedBecause === null) return true;
    this.enter('asking');
    return false;
  }

  /** What to tell someone whose game has closed without saving, or null where nothing was lost. */
  describeLoss(): string | null {
    const cause = this.session.unsavedBecause;
    if (cause === null || this.copiedTo() !== null) return null;
    return t('{cause} What you played since the last save is lost.', { cause });
  }

  private question(): QuitQuestion | null {
    const cause = this.session.unsavedBecause;
    if (this.stage !== 'asking') return null;
    if (cause !== null) return { cause, suggestedFolder: homedir(), copiedTo: this.copiedTo() };
    // A write has succeeded meanwhile, and the next failure must not bring the question back unasked.
    this.stage = 'playing';
    return null;
  }

  private copiedTo(): string | null {
    return this.copy?.revision === this.session.revision ? this.copy.folder : null;
  }

  private saveCopy(parent: string): Reply<null> {
    const refuse = (message: string): Reply<never> => err({ code: 'COPY_FAILED', message });
    if (!path.isAbsolute(parent))
      return refuse(t('Give the folder’s whole path, such as {example}.', { example: homedir() }));
    let folder: string;
    try {
      mkdirSync(parent, { recursive: true });
      folder = path.join(mkdtempSync(path.join(parent, COPY_PREFIX)), 'saves');
    } catch (cause) {
      return refuse(
        t('No copy can be made in {folder}: {cause}.', { folder: parent, cause: describeDiskError(cause) }),
      );
    }
    const copied = this.session.copyTo(folder);
    if (!copied.success) return refuse(copied.error);
    this.copy = { folder, revision: this.session.revision };
    this.services.log.info(`A copy of the game is saved in ${folder}.`);
    this.services.changes.announce('quit');
    return ok(null);
  }

  private leave(): Reply<null> {
    this.enter('leaving');
    // The reply goes out first.
    setImmediate(this.services.shell.quit);
    return ok(null);
  }

  private enter(stage: QuitGuard['stage']): void {
    this.stage = stage;
    this.services.changes.announce('quit');
  }
}
