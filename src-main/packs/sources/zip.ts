import { join } from 'node:path';
import { compareIds } from '../../core/foundation';
import { LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import { isZipName } from './file-names';
import { withLooseFiles } from './loose-files';
import {
  faultySource,
  isClutter,
  isManifestName,
  noManifest,
  packBudget,
  type PackFile,
  type PackPath,
  type PackSource,
} from './source';
import { isKnownMethod, readZipEntry } from './zip-entry';
import { readZipIndex, type ZipEntry } from './zip-index';

const LEAVES_THE_ZIP = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;

/** The packs in a zip. A pack's file is unpacked only when it is asked for. */
export async function openZip(place: PackPath): Promise<PackSource[]> {
  try {
    const files = await listFiles(place.path);
    const roots = packRoots(files);
    const packs = roots.map((root): PackSource => ({
      ...place,
      form: 'zip',
      log: new ProblemLog(),
      files: files
        .filter(({ name }) => name.startsWith(root))
        .map((file) => ({ ...file, name: file.name.slice(root.length) })),
    }));
    const loose = files.filter(({ name }) => !roots.some((root) => name.startsWith(root)));
    const sources = withLooseFiles(packs, loose, () => ({ ...place, form: 'zip' }));
    return sources.length > 0 ? sources : [faultySource(place, 'zip', whyNoPack(files))];
  } catch (cause) {
    const message = 'This zip is cut off or damaged. Download it, or make it, again.';
    return [
      faultySource(place, 'zip', cause instanceof FileFault ? cause : new FileFault('not-a-pack', message)),
    ];
  }
}

function whyNoPack(files: readonly PackFile[]): FileFault {
  const names = files.map(({ name }) => name);
  const inner = names.find(isZipName);
  if (inner === undefined) return noManifest('zip', names);
  const message = `This zip holds another zip, ${quote(inner)}. Unpack the outer one, and use the one inside.`;
  return new FileFault('not-a-pack', message);
}

async function listFiles(path: string): Promise<PackFile[]> {
  const files = new Map<string, PackFile>();
  const spend = packBudget();
  for (const entry of await readZipIndex(path)) {
    const name = safeName(entry);
    if (name === undefined) continue;
    const { size, isNameMisread } = entry;
    spend(size);
    assertUnpackable(entry, name);
    if (files.has(name))
      throw new FileFault('not-a-pack', `This zip holds ${quote(name)} twice. Make it again.`);
    const read = (): Buffer => readZipEntry(path, entry);
    files.set(name, { name, isNameMisread, file: join(path, name), size, read });
  }
  return [...files.values()].sort((a, b) => compareIds(a.name, b.name));
}

/** Returns nothing for a folder or for clutter. */
function safeName({ name }: ZipEntry): string | undefined {
  const written = name.replaceAll('\\', '/');
  const parts = written.split('/').filter((part) => part !== '' && part !== '.');
  if (parts.length > 0 && LEAVES_THE_ZIP.test(written)) {
    throw new FileFault('unsafe-path', `This zip holds ${quote(written)}, a path that leaves the pack.`);
  }
  return parts.length === 0 || written.endsWith('/') || parts.some(isClutter) ? undefined : parts.join('/');
}

function assertUnpackable(entry: ZipEntry, name: string): void {
  if (entry.isLink) {
    throw new FileFault('unsafe-path', `In this zip ${quote(name)} is a link. Put the file itself in.`);
  }
  if (entry.isEncrypted || !isKnownMethod(entry)) {
    const found = entry.isEncrypted ? 'has a password' : 'is compressed in a way that the game does not know';
    throw new FileFault('not-a-pack', `This zip ${found}. Unpack it, or make a plain zip of it.`);
  }
}

/** The folders that hold a manifest, and lie in no other that does. */
function packRoots(files: readonly PackFile[]): string[] {
  const folders = files
    .map(({ name }) => name.split('/'))
    .filter((parts) => parts.length <= LIMITS.wrapperFolders + 1 && isManifestName(parts.at(-1) ?? ''))
    .map((parts) => parts.slice(0, -1).reduce((folder, part) => `${folder}${part}/`, ''));

  return [...new Set(folders)].sort(compareIds).reduce<string[]>((roots, folder) => {
    const outer = roots.at(-1);
    if (outer === undefined || !folder.startsWith(outer)) roots.push(folder);
    return roots;
  }, []);
}
