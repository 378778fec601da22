import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import semver from 'semver';
import { err, ok, type Result } from '../../core/foundation';
import { loadGame, type PackReport } from '../../packs';
import { renameIfPresent, writeDurably, writeKeepingPrevious } from '../../saves';
import type { Services } from '../services';
import { gameOptions } from './game-options';

export interface Upload {
  readonly fileName: string;
  readonly bytes: Buffer;
}

export interface Refusal {
  readonly reason: string;
  readonly packs: readonly PackReport[];
}

/**
 * Puts a zip or a dungeon's file into the mods folder, and resolves to its path there. A faulty pack goes in too,
 * since the next one installed may be what it lacks, but it never displaces a copy that works.
 */
export async function installPack(
  upload: Upload,
  installed: readonly PackReport[],
  services: Services,
): Promise<Result<string, Refusal>> {
  const packs = await examine(upload, services);
  const [pack] = packs;
  if (!pack || packs.some(({ hasManifest, isChosen }) => !hasManifest || !isChosen)) {
    return err({ reason: 'It is not a pack that the game can take.', packs });
  }

  const copies = installed.filter(({ id }) => packs.some((added) => added.id === id));
  if (packs.some(({ status }) => status === 'faulty') && copies.some(({ status }) => status === 'loaded')) {
    return err({ reason: 'It is faulty, so the copy that works is kept.', packs });
  }

  const folder = services.folders.installedMods;
  const path = join(folder, pack.form === 'zip' ? `${pack.id}-${pack.version}.zip` : `${pack.id}.json`);
  const isOutdated = (copy: PackReport): boolean =>
    copy.form !== 'folder' &&
    dirname(copy.path) === folder &&
    semver.lte(copy.version, pack.version) &&
    installed.every((other) => other.path !== copy.path || copies.includes(other));

  // The old copies stay in play until the new one is whole on the disk.
  if (existsSync(path)) writeKeepingPrevious(path, backupPath(path), upload.bytes);
  else writeDurably(path, upload.bytes);
  const outdated = new Set(copies.filter(isOutdated).map((copy) => copy.path));
  for (const old of outdated) if (old !== path) renameIfPresent(old, backupPath(old));
  return ok(path);
}

/** Loads the upload, with the packs that it needs, from a place where it can disturb nothing. */
async function examine({ fileName, bytes }: Upload, services: Services): Promise<PackReport[]> {
  const staging = await mkdtemp(join(tmpdir(), 'dreadward-install-'));
  try {
    const path = join(staging, fileName.replace(/[^\p{L}\p{N} ._-]|^\./gu, '_').slice(-60));
    await writeFile(path, bytes);
    const { packs } = await loadGame({ ...gameOptions(services), disabled: [], only: [path] });
    return packs.filter(({ isAsked }) => isAsked);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Nothing of the player's is deleted. The loader passes over a `.bak`. */
function backupPath(path: string): string {
  let backup = `${path}.bak`;
  for (let count = 2; existsSync(backup); count++) backup = `${path}.${count}.bak`;
  return backup;
}
