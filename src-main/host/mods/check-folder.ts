import { t } from '../../../src-shared/words';
import { ContentError, isError, type PackFile, type PackReport } from '../../packs';
import { filesToShare } from '../../packs/authoring';
import type { Services } from '../services';
import { checkPacks, type Verdict } from './check';

export interface CheckedPack {
  readonly report: PackReport;
  /** What goes to players. */
  readonly files: readonly PackFile[];
}

/** The first step of sharing a pack. Throws a `ContentError` where it is faulty. */
export async function checkPackFolder(dir: string, services: Services): Promise<CheckedPack> {
  const verdict = await checkPacks(services, { paths: [dir] });
  if (!verdict.ok)
    throw new ContentError(
      t('The pack in {folder} is faulty.', { folder: dir }),
      verdict.problems.filter(isError),
    );
  const report = askedFolderOf(verdict, dir);
  return { report, files: filesToShare(report) };
}

export function askedFolderOf({ packs }: Pick<Verdict, 'packs'>, dir: string): PackReport {
  const [pack, another] = packs.filter(({ isAsked }) => isAsked);
  if (pack?.form !== 'folder' || another)
    throw new Error(t('{folder} is not the folder of one pack.', { folder: dir }));
  return pack;
}
