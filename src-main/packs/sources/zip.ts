import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import yauzl, { type Entry } from 'yauzl';
import { compareIds } from '../../core/foundation/ids';
import { LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import {
  faultySource,
  isClutter,
  isManifestName,
  noManifest,
  packBudget,
  tooManyFiles,
  type PackFile,
  type PackPath,
  type PackSource,
} from './source';
import { readZipEntry } from './zip-entry';

/** An index also lists folders, and on macOS a shadow of each file. */
const MOST_INDEX_ENTRIES = 3 * LIMITS.packFiles;
const UNIX_FILE_TYPE = { mask: 0o170000, link: 0o120000 };

/** The packs in a zip. Only its index is read here; a file is unpacked when it is asked for. */
export async function openZip(place: PackPath): Promise<PackSource[]> {
  try {
    const files = await listEntries(place.path);
    return packRoots(files).map((root) => ({
      ...place,
      form: 'zip',
      log: new ProblemLog(),
      files: files
        .filter(({ name }) => name.startsWith(root))
        .map((file) => ({ ...file, name: file.name.slice(root.length) })),
    }));
  } catch (cause) {
    const message = 'This zip is cut off or damaged. Download it, or make it, again.';
    return [
      faultySource(place, 'zip', cause instanceof FileFault ? cause : new FileFault('not-a-pack', message)),
    ];
  }
}

async function listEntries(path: string): Promise<PackFile[]> {
  const zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false });
  try {
    if (zip.entryCount > MOST_INDEX_ENTRIES) throw tooManyFiles();
    const files = new Map<string, PackFile>();
    const spend = packBudget();
    for await (const entry of zip.eachEntry()) {
      const name = safeName(entry);
      if (name === undefined) continue;
      spend(entry.uncompressedSize);
      assertUnpackable(entry, name);
      if (files.has(name))
        throw new FileFault('not-a-pack', `This zip holds ${quote(name)} twice. Make it again.`);
      const read = (): Buffer => readZipEntry(path, entry);
      files.set(name, { name, file: join(path, name), size: entry.uncompressedSize, read });
    }
    return [...files.values()].sort((a, b) => compareIds(a.name, b.name));
  } finally {
    zip.close();
  }
}

/** Returns nothing for a folder or for clutter. */
function safeName({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string | undefined {
  // macOS writes UTF-8 names without the flag that says so.
  const written = isUtf8(fileNameRaw)
    ? fileNameRaw.toString('utf8').replaceAll('\\', '/')
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  const parts = written.split('/').filter((part) => part !== '' && part !== '.');
  if (parts.length > 0 && yauzl.validateFileName(written) !== null) {
    throw new FileFault('unsafe-path', `This zip holds ${quote(written)}, a path that leaves the pack.`);
  }
  return parts.length === 0 || written.endsWith('/') || parts.some(isClutter) ? undefined : parts.join('/');
}

function assertUnpackable(entry: Entry, name: string): void {
  if (((entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE.mask) === UNIX_FILE_TYPE.link) {
    throw new FileFault('unsafe-path', `In this zip ${quote(name)} is a link. Put the file itself in.`);
  }
  if (!entry.canDecodeFileData()) {
    const found = entry.isEncrypted()
      ? 'has a password'
      : 'is compressed in a way that the game does not know';
    throw new FileFault('not-a-pack', `This zip ${found}. Unpack it, or make a plain zip of it.`);
  }
}

/** The folders that hold a manifest, and lie in no other that does. */
function packRoots(files: readonly PackFile[]): string[] {
  const folders = files
    .map(({ name }) => name.split('/'))
    .filter((parts) => parts.length <= LIMITS.wrapperFolders + 1 && isManifestName(parts.at(-1) ?? ''))
    .map((parts) => parts.slice(0, -1).reduce((folder, part) => `${folder}${part}/`, ''));
  if (folders.length === 0)
    throw noManifest(
      'zip',
      files.map(({ name }) => name),
    );

  return [...new Set(folders)].sort(compareIds).reduce<string[]>((roots, folder) => {
    const outer = roots.at(-1);
    if (outer === undefined || !folder.startsWith(outer)) roots.push(folder);
    return roots;
  }, []);
}
