import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { errorCode } from './disk-errors';

const LOCK_FOLDER = 'play.lock';
const CLAIM_NAME = /^([1-9]\d*)-(\d+)$/;
const UNKNOWN_START = '0';
/** Among the fields of /proc/PID/stat that follow the command's name. */
const START_TIME_FIELD = 19;
const BOOT_TIME_ERROR_MS = 60_000;

/** The claims of this process, which its pid alone cannot tell from those of an earlier owner of the pid. */
const ownClaims = new Set<string>();

export class DataFolderInUseError extends Error {
  constructor(dataFolder: string, pid: number) {
    super(
      `Dreadward is already running (process ${pid}) with the data folder ${dataFolder}. ` +
        `Switch to it or close it first. If it is not running, delete ${join(dataFolder, LOCK_FOLDER)}.`,
    );
    this.name = 'DataFolderInUseError';
  }
}

/**
 * One game at a time owns a data folder. Each leaves a claim and then looks for others, so of two that start
 * together at least one sees the other, and clearing a dead claim can never remove a live one.
 */
export class FolderLock {
  private readonly dataFolder: string;
  private readonly folder: string;
  private readonly claim: string;
  private held = false;

  constructor(dataFolder: string) {
    this.dataFolder = dataFolder;
    this.folder = join(dataFolder, LOCK_FOLDER);
    this.claim = join(this.folder, `${process.pid}-${startTimeOf(process.pid) ?? UNKNOWN_START}`);
  }

  /** Throws `DataFolderInUseError`, or the disk's error where no claim can be left. */
  hold(): void {
    if (this.held) return;
    if (ownClaims.has(this.claim)) throw new DataFolderInUseError(this.dataFolder, process.pid);
    mkdirSync(this.folder, { recursive: true });

    // Looking before claiming finds a rival on a full disk too.
    const rival = this.findRival() ?? this.stakeClaim();
    if (rival !== null) throw new DataFolderInUseError(this.dataFolder, rival);
    ownClaims.add(this.claim);
    this.held = true;
  }

  release(): void {
    if (!this.held) return;
    this.held = false;
    ownClaims.delete(this.claim);
    try {
      rmSync(this.claim, { force: true });
    } catch {
      // A claim that stays behind is dead once this process is, and the next game clears it.
    }
  }

  /** Returns the pid of a rival that claimed the folder at the same moment. */
  private stakeClaim(): number | null {
    writeFileSync(this.claim, '');
    const rival = this.findRival();
    if (rival !== null) rmSync(this.claim, { force: true });
    return rival;
  }

  private findRival(): number | null {
    for (const name of readdirSync(this.folder)) {
      const [, pid, startTime] = CLAIM_NAME.exec(name) ?? [];
      const claim = join(this.folder, name);
      if (startTime === undefined || claim === this.claim) continue;
      if (isAlive(claim, Number(pid), startTime)) return Number(pid);
      rmSync(claim, { force: true });
    }
    return null;
  }
}

/** Pids are handed out again, so a claim is live only if its process is the one that made it. */
function isAlive(claim: string, pid: number, startTime: string): boolean {
  if (startTime !== UNKNOWN_START) return startTimeOf(pid) === startTime;
  const bootTime = Date.now() - uptime() * 1000;
  const claimTime = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return claimTime > bootTime - BOOT_TIME_ERROR_MS && processExists(pid);
}

function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** When a running process started, on systems that have /proc. */
function startTimeOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[START_TIME_FIELD];
  } catch {
    return undefined;
  }
}
