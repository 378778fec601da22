import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { t } from '../../../src-shared/words';
import { err, ok, type Result } from '../../core/foundation';
import { loadGame, type PackReport } from '../../packs';
import { writeDurably } from '../../saves';
import type { Services } from '../services';
import { gameOptions } from './game-options';
import { type Backup, containerOf, freePath, move, setAside } from './mods-folder';

export interface Upload {
  readonly fileName: string;
  readonly bytes: Buffer;
}

export interface Refusal {
  readonly reason: string;
  readonly packs: readonly PackReport[];
}

export interface Arrival {
  /** Of the new file or folder, in a mods folder. */
  readonly path: string;
  /** The copies that were set aside for it. */
  readonly replaced: readonly PackReport[];
}

type Packs = readonly [PackReport, ...PackReport[]];

/** Puts a zip or a dungeon's file into the mods folder. */
export async function installPack(
  upload: Upload,
  installed: readonly PackReport[],
  services: Services,
): Promise<Result<Arrival, Refusal>> {
  const vetted = await vet(await examineUpload(upload, services), installed, services);
  if (!vetted.success) return vetted;

  const [{ id, version, form }] = vetted.value;
  const wanted = join(services.folders.installedMods, form === 'zip' ? `${id}-${version}.zip` : `${id}.json`);
  // The old copies stay in play until the new one is whole on the disk.
  const path = freePath(wanted);
  writeDurably(path, upload.bytes);
  return ok(takeOver({ path, wanted }, copiesReplacedBy(vetted.value, installed, services)));
}

/** Brings back what was replaced or removed, on the same terms as a pack that is installed. */
export async function restoreBackup(
  backup: Backup,
  installed: readonly PackReport[],
  services: Services,
): Promise<Result<Arrival, Refusal>> {
  const wanted = join(dirname(backup.path), backup.name);
  // Only under its own name is a dungeon's file read as one.
  const path = freePath(wanted);
  move(backup.path, path);
  const vetted = await examine(path, services)
    .then((packs) => vet(packs, installed, services))
    .catch((cause: unknown) => {
      move(path, backup.path);
      throw cause;
    });
  if (vetted.success)
    return ok(takeOver({ path, wanted }, copiesReplacedBy(vetted.value, installed, services)));
  move(path, backup.path);
  return vetted;
}

/**
 * A faulty pack may go in, since the next one installed may be what it lacks. But it never displaces a copy that
 * works, or that would if it were turned on.
 */
async function vet(
  packs: readonly PackReport[],
  installed: readonly PackReport[],
  services: Services,
): Promise<Result<Packs, Refusal>> {
  const [first, ...others] = packs;
  if (!first || packs.some(({ hasManifest, isChosen }) => !hasManifest || !isChosen)) {
    return err({ reason: t('It is not a pack that the game can take.'), packs });
  }

  const faultyIds = packs.filter(({ status }) => status === 'faulty').map(({ id }) => id);
  for (const copy of installed.filter(({ id }) => faultyIds.includes(id))) {
    const alone = await examine(copy.path, services);
    if (alone.some(({ id, status }) => id === copy.id && status === 'loaded')) {
      return err({ reason: t('It is faulty, so the copy that works is kept.'), packs });
    }
  }
  return ok([first, ...others]);
}

/**
 * A file gives way, whatever its version, where each pack in it has a new copy. A folder never does, since it may
 * be where its author works.
 */
function copiesReplacedBy(
  packs: Packs,
  installed: readonly PackReport[],
  { folders }: Services,
): PackReport[] {
  const isRenewed = ({ id }: PackReport): boolean => packs.some((added) => added.id === id);
  return installed.filter(
    (copy) =>
      isRenewed(copy) &&
      copy.form !== 'folder' &&
      containerOf(copy, folders) === copy.path &&
      installed.filter(({ path }) => path === copy.path).every(isRenewed),
  );
}

function takeOver({ path, wanted }: { path: string; wanted: string }, replaced: PackReport[]): Arrival {
  const vacated = new Set(replaced.map((copy) => copy.path));
  vacated.forEach(setAside);
  if (!vacated.has(wanted)) return { path, replaced };
  move(path, wanted);
  return { path: wanted, replaced };
}

/** The packs at a path, as they would load with all that they need turned on. */
async function examine(path: string, services: Services): Promise<PackReport[]> {
  const { packs } = await loadGame({ ...gameOptions(services), disabled: [], enabled: 'all', only: [path] });
  return packs.filter(({ isAsked }) => isAsked);
}

/** Does so from a place where the upload can disturb nothing. */
async function examineUpload({ fileName, bytes }: Upload, services: Services): Promise<PackReport[]> {
  const staging = await mkdtemp(join(tmpdir(), 'dreadward-install-'));
  try {
    const path = join(staging, fileName.replace(/[^\p{L}\p{N} ._-]|^\./gu, '_').slice(-60));
    await writeFile(path, bytes);
    return await examine(path, services);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
