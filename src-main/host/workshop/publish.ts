import { accessSync, constants, statSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Visibility } from '../../../src-shared/channels/steam';
import { t } from '../../../src-shared/words';
import type { PackFile } from '../../packs';
import { checkPackFolder } from '../mods/check-folder';
import type { Services } from '../services';
import type { UploadOutcome, UploadProgress, Workshop } from '../steam-service';
import { readItemId, writeItemId } from './item-record';
import { parseTags } from './tags';

const PREVIEW_NAME = /^preview\.(png|jpe?g|gif)$/i;
const PREVIEW_LIMIT_BYTES = 1_000_000;

export interface PublishRequest {
  readonly folder: string;
  readonly changeNote?: string;
  /** With commas between. They replace those that the item has. */
  readonly tags?: string;
  readonly visibility?: Visibility;
  readonly onProgress: (progress: UploadProgress) => void;
}

export interface Published extends UploadOutcome {
  readonly itemId: string;
}

export function itemAddress(itemId: string): string {
  return `https://steamcommunity.com/sharedfiles/filedetails/?id=${itemId}`;
}

/** Checks a pack, and uploads it as a new item or over the one that it was before. Rejects with the reason. */
export async function publishPack(request: PublishRequest, services: Services): Promise<Published> {
  const tags = request.tags === undefined ? undefined : parseTags(request.tags);
  const { report, files } = await checkPackFolder(request.folder, services);
  const previewFile = findPreview(report.path, files);
  if (!services.steam.workshop.success)
    throw new Error(t('The Workshop is off. {reason}', { reason: services.steam.workshop.error }));
  const workshop = services.steam.workshop.value;

  const itemId = await itemFor(report.path, workshop);
  // Steam takes a whole folder, and the author's may hold a .git or a backup.
  const contentFolder = await mkdtemp(path.join(tmpdir(), 'dreadward-upload-'));
  try {
    await copyFiles(files, contentFolder);
    const upload = {
      itemId,
      contentFolder,
      previewFile,
      tags,
      visibility: request.visibility,
      title: report.name,
      description: report.description || undefined,
      changeNote: request.changeNote ?? t('Version {version}', { version: report.version }),
    };
    return { itemId, ...(await workshop.upload(upload, request.onProgress)) };
  } finally {
    await rm(contentFolder, { recursive: true, force: true });
  }
}

function findPreview(packFolder: string, files: readonly PackFile[]): string | undefined {
  const preview = files.find(({ name }) => PREVIEW_NAME.test(name));
  if (!preview) return undefined;
  const file = path.resolve(packFolder, preview.name);
  if (statSync(file).size < PREVIEW_LIMIT_BYTES) return file;
  throw new Error(t('{file} is too large: Steam takes a preview under 1 MB.', { file }));
}

/** A new item's id is written before the upload, so that trying again after a failure makes no second item. */
async function itemFor(packFolder: string, workshop: Workshop): Promise<string> {
  const known = readItemId(packFolder);
  if (!known.success) throw new Error(known.error);
  if (known.value) return known.value;

  accessSync(packFolder, constants.W_OK);
  const itemId = await workshop.createItem();
  writeItemId(packFolder, itemId);
  return itemId;
}

async function copyFiles(files: readonly PackFile[], folder: string): Promise<void> {
  for (const file of files) {
    const copy = path.join(folder, file.name);
    await mkdir(path.dirname(copy), { recursive: true });
    await writeFile(copy, file.read());
  }
}
