import { fileURLToPath } from 'node:url';
import { assertBaseLoaded, loadPacks, loadTuning } from '../../src-main/packs';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const shippedTuning = loadTuning(inProject('configs'));

const shipped = await loadPacks({
  tuning: shippedTuning,
  baseDir: inProject('content'),
  modDirs: [{ path: inProject('mods'), origin: 'shipped' }],
});
assertBaseLoaded(shipped);

/** The base pack and the shipped mods, as the game loads them. */
export function shippedContent() {
  return shipped.registry;
}
