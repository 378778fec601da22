import path from 'node:path';
import { loadPacks } from '../../src-main/packs';
import { shippedTuning } from './content';
import { ROOT } from './folders';

/** The base pack, with the Proving Ground turned on. */
export const { registry: provingGround } = await loadPacks({
  tuning: shippedTuning,
  baseDir: path.join(ROOT, 'content'),
  modDirs: [{ path: path.join(ROOT, 'mods', 'proving_ground'), origin: 'user' }],
});
