import path from 'node:path';
import { OpenPack } from '../../../src-main/host/editor/open-pack';
import type { StepContext, StepResult } from '../../../src-main/packs/editing';
import { type Files, pack as packFiles } from '../../packs/support/files';
import { load } from '../../packs/support/packs';

/** The pack `mine` over the small base game, open for steps with no host around it. */
export async function openPackOf(files: Files, manifest: object = {}) {
  const loaded = await load(packFiles('mine', files, manifest));
  const folder = path.join(loaded.mods, 'mine');
  const pack = new OpenPack(folder, 'mine', () => {});
  const step = (make: (context: StepContext) => StepResult) => pack.takeStep({ load: loaded, make });
  return { loaded, folder, pack, step };
}
