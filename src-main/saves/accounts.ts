import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Message, phrase } from '../../src-shared/words';
import { causeOfDiskError } from './disk-errors';
import { renameIfPresent, writeDurably } from './durable-write';
import type { SaveNotice } from './notices';
import { retryWhileBusy } from './retry';

export interface SavesFolder {
  readonly path: string;
  readonly notices: readonly SaveNotice[];
}

/** Steam makes an account's folders, and leaves a file of its own in each, before the game has saved anything. */
const STEAM_MARKER = 'steam_autocloud.vdf';

function holdsFiles(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.some((entry) => !entry.isDirectory() && entry.name !== STEAM_MARKER);
}

function holdsSaves(folder: string): boolean {
  if (!existsSync(folder)) return false;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) => name.includes('.json'));
}

function readLastAccount(file: string): string | null {
  if (!existsSync(file)) return null;
  return /\d+/.exec(retryWhileBusy(() => readFileSync(file, 'utf8')))?.[0] ?? null;
}

function warning(line: Message): SaveNotice[] {
  return [{ id: 'save-folder', severity: 'warning', lines: [line] }];
}

function adopt(shared: string, own: string): SaveNotice[] {
  if (!holdsSaves(shared)) return [];
  if (holdsSaves(own))
    return warning(
      phrase('This Steam account has saves already, so the ones in {folder} are left where they are.', {
        folder: shared,
      }),
    );
  // What is no save may still be the player's, such as a zipped backup.
  if (holdsFiles(own)) renameIfPresent(own, `${own}-before`);
  rmSync(own, { recursive: true, force: true });
  mkdirSync(dirname(own), { recursive: true });
  renameIfPresent(shared, own);
  return [];
}

/**
 * Each Steam account has its own saves, and the first to play here adopts those made without Steam. A launch
 * without Steam then goes on with the last account's, where it would otherwise find none.
 */
export function findSavesFolder(dataFolder: string, accountId: string | null): SavesFolder {
  const shared = join(dataFolder, 'saves');
  const folderOf = (id: string): string => join(dataFolder, 'accounts', id, 'saves');
  const lastAccountFile = join(dataFolder, 'accounts', 'last-played.txt');
  const lastAccount = readLastAccount(lastAccountFile);
  if (accountId === null)
    return { path: lastAccount === null || holdsSaves(shared) ? shared : folderOf(lastAccount), notices: [] };

  const own = folderOf(accountId);
  try {
    const notices = lastAccount === null ? adopt(shared, own) : [];
    if (accountId !== lastAccount) writeDurably(lastAccountFile, `${accountId}\n`);
    return { path: own, notices };
  } catch (error) {
    const isStillToAdopt = lastAccount === null && holdsSaves(shared) && !holdsSaves(own);
    if (!isStillToAdopt) return { path: own, notices: [] };
    const line = phrase(
      'Your saves stay in {folder} for now, where Steam Cloud does not see them: {cause}.',
      { folder: shared, cause: causeOfDiskError(error) },
    );
    return { path: shared, notices: warning(line) };
  }
}
