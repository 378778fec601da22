import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '../../src-shared/words';
import { err, ok, type Result } from '../core/foundation';
import { CONTENT_DOCUMENT, type FrozenContent } from './documents';
import { writeDurably } from './durable-write';
import { readDocument, seal } from './envelope';
import { DAMAGED_FOLDER, failureOf, moveAside, type SaveFailure, SET_ASIDE_FOLDER } from './kept-files';
import { listFiles } from './list-files';
import { retryWhileBusy } from './retry';

export interface Snapshot extends FrozenContent {
  readonly hash: string;
}

export function takeSnapshot(content: FrozenContent): Snapshot {
  return { ...content, hash: seal(CONTENT_DOCUMENT, content).checksum };
}

/** `saves/content/`: what each run is played on, whatever becomes of its packs. */
export class ContentSnapshots {
  private readonly savesFolder: string;
  /** The snapshot last seen whole on disk. */
  private sound: string | null = null;

  constructor(savesFolder: string) {
    this.savesFolder = savesFolder;
  }

  read(hash: string): Result<Snapshot, SaveFailure> {
    const path = this.pathOf(hash);
    const content = readDocument(CONTENT_DOCUMENT, path);
    if (!content.success) return err({ ...content.error, path });
    this.sound = hash;
    return ok({ ...content.value, hash });
  }

  /** Makes sure of a snapshot before a save names it. A file that may be sound is not written over. */
  secure({ hash, entries, tuning }: Snapshot): void {
    const path = this.pathOf(hash);
    if (hash === this.sound && existsSync(path)) return;
    const stored = this.read(hash);
    if (stored.success || stored.error.kind === 'newer') return;
    if (stored.error.kind === 'unreadable') throw new Error(t(stored.error.reason));
    moveAside(failureOf(this.savesFolder, path, stored.error));
    writeDurably(path, seal(CONTENT_DOCUMENT, { entries, tuning }).text);
    this.sound = hash;
  }

  /**
   * Only a sound snapshot that this game has finished with is deleted, since any other may have
   * arrived ahead of its save. One that a kept save names stays too: someone may yet go back to that.
   */
  drop(hash: string): void {
    if (this.isNamedByKeptSave(hash)) return;
    if (hash !== this.sound && !readDocument(CONTENT_DOCUMENT, this.pathOf(hash)).success) return;
    retryWhileBusy(() => rmSync(this.pathOf(hash), { force: true }));
  }

  private isNamedByKeptSave(hash: string): boolean {
    return [DAMAGED_FOLDER, SET_ASIDE_FOLDER, '.'].some((name) => {
      const folder = join(this.savesFolder, name);
      return listFiles(folder).some(
        (file) => file.startsWith('game') && readFileSync(join(folder, file)).includes(hash),
      );
    });
  }

  private pathOf(hash: string): string {
    return join(this.savesFolder, 'content', `${hash}.json`);
  }
}
