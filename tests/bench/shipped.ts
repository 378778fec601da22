import path from 'node:path';
import { assertBaseLoaded, loadGame } from '../../src-main/packs';
import { ROOT } from '../support/folders';

export async function loadShipped() {
  const load = await loadGame({
    configsDir: path.join(ROOT, 'configs'),
    baseDir: path.join(ROOT, 'content'),
  });
  assertBaseLoaded(load);
  return load.registry;
}
