import { t } from '../../../src-shared/words';

/** As the host's limits, which it applies again. They are here so that a huge drop is never read into memory. */
const LARGEST_UPLOAD = 256 * 1024 * 1024;
const MOST_FILES = 10_000;

export const MAP_EXTENSION = '.trizbort';

export interface Upload {
  readonly name: string;
  readonly read: () => Promise<Blob>;
}

export function uploadOfFile(file: File): Upload {
  return { name: file.name, read: () => Promise.resolve(file) };
}

/** Must be called while the drop event lasts. A folder is sent as a zip. */
export function uploadsOfDrop({ items }: DataTransfer): Upload[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry && isFolder(entry)) return { name: `${entry.name}.zip`, read: () => zipFolder(entry) };
    const file = item.getAsFile();
    return file ? uploadOfFile(file) : [];
  });
}

export async function toBase64(upload: Upload): Promise<string> {
  const blob = await upload.read();
  assertWithinLimits(blob.size, 1);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(typeof reader.result === 'string' ? reader.result.replace(/^data:[^,]*,?/, '') : '');
    reader.onerror = () => reject(new Error(t('It cannot be read.')));
    reader.readAsDataURL(blob);
  });
}

function assertWithinLimits(bytes: number, files: number): void {
  if (bytes > LARGEST_UPLOAD || files > MOST_FILES)
    throw new Error(t('A pack holds at most 256 MB, in 10,000 files.'));
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemFileEntry> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !name.startsWith('.'))) {
      if (isFolder(entry)) yield* entriesIn(entry);
      else if (isFile(entry)) yield entry;
    }
  }
}

async function zipFolder(folder: FileSystemDirectoryEntry): Promise<Blob> {
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  for await (const entry of entriesIn(folder)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    assertWithinLimits((bytes += file.size), files.size + 1);
    files.set(entry.fullPath.slice(1), new Uint8Array(await file.arrayBuffer()));
  }
  // It builds its tables as it loads, which would hold up every launch.
  const { zipSync } = await import('fflate');
  return new Blob([zipSync(Object.fromEntries(files), { level: 0 })]);
}
