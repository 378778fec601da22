import path from 'node:path';
import { ContentError, loadGame, type PackReport } from '../../packs';
import { openPacksAt } from '../../packs/sources/discover';
import type { PackFile } from '../../packs/sources/source';
import { gameOptions } from '../mods/game-options';
import type { Services } from '../services';

export async function checkPackFolder(
  folder: string,
  services: Services,
): Promise<{ report: PackReport; files: readonly PackFile[] }> {
  const place = { path: path.resolve(folder), origin: 'user' } as const;
  const [source] = await openPacksAt(place);
  const load = await loadGame({ ...gameOptions(services), packPaths: [place], disabled: [] });
  const report = load.packs.find((pack) => pack.path === source?.path);
  if (source && report?.status === 'loaded') return { report, files: source.files };
  throw new ContentError(`${folder} is faulty.`, report?.problems ?? []);
}
