import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { err, ok, type Result } from '../core/foundation';
import { failureOf, DAMAGED_FOLDER, moveAside } from './damaged-files';
import { CONTENT_DOCUMENT, type FrozenContent } from './documents';
import { writeDurably } from './durable-write';
import { readDocument, seal } from './envelope';
import type { SaveFailure } from './notices';
import { listFiles } from './list-files';

const SNAPSHOT_NAME = /^([0-9a-f]{64})\.json(?:\.tmp)?$/;

export interface Snapshot extends FrozenContent {
  readonly hash: string;
}

export function takeSnapshot(content: FrozenContent): Snapshot {
  return { ...content, hash: seal(CONTENT_DOCUMENT, content).checksum };
}

/** `saves/content/`: what each run is played on, whatever becomes of its packs. */
export class ContentSnapshots {
  private readonly savesFolder: string;
  private readonly folder: string;
  /** The snapshot last seen whole on disk. Any other is written again before a save names it. */
  private sound: string | null = null;
  private failure: SaveFailure | null = null;

  constructor(savesFolder: string) {
    this.savesFolder = savesFolder;
    this.folder = join(savesFolder, 'content');
  }

  read(hash: string): Result<Snapshot, SaveFailure> {
    const content = readDocument(CONTENT_DOCUMENT, this.pathOf(hash));
    if (!content.success) {
      this.failure = failureOf(this.savesFolder, this.pathOf(hash), content.error);
      return err(this.failure);
    }
    this.sound = hash;
    return ok({ ...content.value, hash });
  }

  /** Makes sure of the snapshot that the next save names, if it names one. */
  secure(snapshot: Snapshot | null): void {
    if (this.failure) moveAside(this.failure);
    this.failure = null;
    if (!snapshot || snapshot.hash === this.sound) return;
    const { hash, entries, tuning } = snapshot;
    writeDurably(this.pathOf(hash), seal(CONTENT_DOCUMENT, { entries, tuning }).text);
    this.sound = hash;
  }

  /** Deletes the rest, but for any that a damaged save names: someone may yet mend that by hand. */
  keepOnly(hashes: readonly (string | null)[]): void {
    for (const name of listFiles(this.folder)) {
      const hash = SNAPSHOT_NAME.exec(name)?.[1];
      if (hash === undefined || hashes.includes(hash) || this.isNamedByDamagedSave(hash)) continue;
      rmSync(join(this.folder, name), { force: true });
      if (hash === this.sound) this.sound = null;
    }
  }

  private isNamedByDamagedSave(hash: string): boolean {
    const folder = join(this.savesFolder, DAMAGED_FOLDER);
    return listFiles(folder).some(
      (name) => name.startsWith('game.') && readFileSync(join(folder, name)).includes(hash),
    );
  }

  private pathOf(hash: string): string {
    return join(this.folder, `${hash}.json`);
  }
}
