import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { GAME_DOCUMENT, type GameFile } from './documents';
import { writeDurably } from './durable-write';
import { seal } from './envelope';
import { type Copy, GuardedFile, type Reading } from './guarded-file';
import type { SaveFailure } from './kept-files';
import { isSameSave, leadsTo, lineageAfter } from './lineage';
import { fellBackNotice, lostNotice, type SaveNotice, salvagedNotice } from './notices';
import { salvageCamp } from './salvage';

const SUBJECT = 'game';

/** One of the saves that the player is to choose between. */
export interface Candidate {
  readonly game: GameFile;
  /** Null for the game being played, where no file holds it any more. */
  readonly path: string | null;
  readonly savedAt: number | null;
}

/** Format 1 holds no time, so there the file's own must do. */
function candidateOf(game: GameFile, path: string | null): Candidate {
  const stats = path === null ? undefined : statSync(path, { throwIfNoEntry: false });
  return { game, path, savedAt: game.savedAt ?? stats?.mtimeMs ?? null };
}

function newWriter(): string {
  return randomBytes(6).toString('base64url');
}

/** `game.json` and its previous copy, and how they stand to the game being played. */
export class SavedGames {
  /** The game being played, whether or not it has been written. */
  current: GameFile | null = null;
  isUnwritten = false;
  notice: SaveNotice | null = null;
  private readonly file: GuardedFile<GameFile>;
  private writer = newWriter();
  private copies: readonly Copy<GameFile>[] = [];
  /** Copies that hold play which `current` does not, or that were put in its place. */
  private rivals: readonly Copy<GameFile>[] = [];
  /** What `game.json` is expected to hold. */
  private lastSeen: GameFile | null = null;

  constructor(savesFolder: string) {
    this.file = new GuardedFile(savesFolder, GAME_DOCUMENT);
  }

  get obstacle(): SaveFailure | undefined {
    return this.file.obstacle;
  }

  /** Every save that is on disk or about to be. */
  get known(): GameFile[] {
    return [...this.copies.map(({ data }) => data), ...(this.current ? [this.current] : [])];
  }

  /** Empty unless saves differ. The game being played comes first. */
  get candidates(): Candidate[] {
    if (!this.current || this.rivals.length === 0) return [];
    const others = this.rivals.map(({ data, path }) => candidateOf(data, path));
    return [candidateOf(this.current, this.copyOf(this.current)?.path ?? null), ...others];
  }

  /** Whether closing the game now would lose play. */
  get isAtRisk(): boolean {
    const { current } = this;
    if (!current || (!this.isUnwritten && this.rivals.length === 0)) return false;
    return !this.copies.some(({ data }) => leadsTo(current, data));
  }

  /** Returns whether there was anything new to read. */
  refresh(): boolean {
    if (!this.file.needsReading) return false;
    const reading = this.file.read();
    this.copies = reading.copies;
    if (!this.current) this.open(reading);
    this.rivals = this.findRivals();

    const lost = reading.failures.find(({ path }) => path === this.file.path);
    const isOurs = this.current?.lineage.at(-1)?.writer === this.writer;
    // A missing file that this launch did not write may be on its way from the cloud.
    if (this.current && (lost?.kind === 'damaged' || (lost?.kind === 'missing' && isOurs)))
      this.isUnwritten = true;
    return true;
  }

  replace(game: Omit<GameFile, 'lineage'>): void {
    this.current = { ...game, lineage: lineageAfter(this.current, this.writer) };
    this.isUnwritten = true;
  }

  /** The caller has made sure that there is no obstacle and no choice to make. */
  flush(): void {
    if (this.file.needsRepair) this.file.repair();
    if (!this.current || !this.isUnwritten) return;
    this.file.write(this.current);
    const [newest] = this.copies;
    this.copies = [
      { path: this.file.path, data: this.current },
      ...(newest ? [{ path: this.file.previousPath, data: newest.data }] : []),
    ];
    this.lastSeen = this.current;
    this.isUnwritten = false;
  }

  /** Makes one candidate the game, and returns where the others are kept. */
  choose(chosen: GameFile): string[] {
    const keptAt: string[] = [];
    for (const { game, path } of this.candidates.filter(({ game }) => game !== chosen)) {
      keptAt.push(path === null ? this.writeAside(game) : this.setAside(path));
    }
    // The step before a save that gave way would otherwise be offered at the next launch.
    for (const { path } of this.copies.filter(({ data }) => !leadsTo(data, chosen))) this.setAside(path);
    this.current = this.lastSeen = chosen;
    this.rivals = [];
    this.notice = null;
    this.writer = newWriter();
    return keptAt;
  }

  private open({ copies: [first], failures }: Reading<GameFile>): void {
    const lost = failures.find(({ path }) => path === this.file.path);
    if (lost && this.obstacle) return;
    const damaged = failures.filter(({ kind }) => kind === 'damaged');
    this.current = this.lastSeen = first?.data ?? salvageCamp(damaged);

    if (first) this.notice = lost ? fellBackNotice(SUBJECT, lost) : null;
    else if (this.current) this.notice = salvagedNotice(damaged);
    else if (damaged.length > 0) this.notice = lostNotice(SUBJECT, damaged);
    if (this.current && !first) this.isUnwritten = true;
  }

  private findRivals(): Copy<GameFile>[] {
    const { current, lastSeen, copies } = this;
    if (!current) return [];
    const isExpected = (data: GameFile): boolean =>
      isSameSave(data, current) || (lastSeen !== null && isSameSave(data, lastSeen));
    const arrived = copies.filter(({ path, data }) => path === this.file.path && !isExpected(data));
    const accounted = [current, ...arrived.map(({ data }) => data)];
    const previous = copies.filter(
      ({ path, data }) => path !== this.file.path && !accounted.some((game) => leadsTo(data, game)),
    );
    return [...arrived, ...previous];
  }

  private copyOf(game: GameFile): Copy<GameFile> | undefined {
    return this.copies.find(({ data }) => isSameSave(data, game));
  }

  private setAside(path: string): string {
    const keptAt = this.file.setAside(path);
    this.copies = this.copies.filter((copy) => copy.path !== path);
    return keptAt;
  }

  private writeAside(game: GameFile): string {
    const keptAt = this.file.freePlaceAside();
    writeDurably(keptAt, seal(GAME_DOCUMENT, game).text);
    return keptAt;
  }
}
