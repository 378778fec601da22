import { join } from 'node:path';
import type { PackExport } from '../../../src-shared/channels/editor';
import { isError, type PackReport } from '../../packs';
import { filesToShare, zipFiles } from '../../packs/authoring';
import { writeDurably } from '../../saves';
import { checkPacks } from '../mods/check';
import { askedFolderOf } from '../mods/check-folder';
import { freePath } from '../mods/mods-folder';
import { presentProblems } from '../mods/view';
import type { Services } from '../services';

export function exportsFolder({ folders }: Services): string {
  return join(folders.data, 'exports');
}

/** As `dreadward pack` does, but an earlier zip is kept. */
export async function exportPack(pack: PackReport, services: Services): Promise<PackExport> {
  const verdict = await checkPacks(services, { paths: [pack.path] });
  if (!verdict.ok)
    return {
      outcome: 'refused',
      problems: presentProblems({ ...pack, problems: verdict.problems.filter(isError) }),
    };

  const checked = askedFolderOf(verdict, pack.path);
  const file = freePath(join(exportsFolder(services), `${checked.id}-${checked.version}.zip`));
  writeDurably(file, zipFiles(filesToShare(checked)));
  return { outcome: 'exported', file };
}
