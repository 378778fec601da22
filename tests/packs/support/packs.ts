import path from 'node:path';
import { loadPacks, loadTuning, type LoadOptions, type PackLoad } from '../../../src-main/packs';
import { ROOT } from '../../support/folders';
import { tempFolder } from '../../support/services';
import type { Files } from './files';

const tuning = loadTuning(path.join(ROOT, 'configs'));

/** A base game that is small, and that no change of balance can alter. */
const baseDir = path.join(ROOT, 'tests/fixtures/small-base');

export async function loadMods(mods: string, options: Partial<LoadOptions> = {}) {
  const load = await loadPacks({ tuning, baseDir, modDirs: [{ path: mods, origin: 'user' }], ...options });
  const inside = (text: string) => text.replaceAll(mods + path.sep, '').replaceAll(path.sep, '/');
  return {
    ...load,
    mods,
    loaded: loadedIds(load),
    /** Each problem as `severity code file:line:column`. */
    found: load.problems.map((each) =>
      inside(`${each.severity} ${each.code} ${each.file}:${each.line}:${each.column}`),
    ),
    codes: load.problems.map(({ code }) => code),
    messages: load.problems.map(({ message }) =>
      message.replaceAll(mods + path.sep, '').replace(/(?<=\w)\\(?=\w)/g, '/'),
    ),
  };
}

/** Loads a mods folder that holds these files. */
export function load(files: Files, options: Partial<LoadOptions> = {}) {
  return loadMods(tempFolder(files), options);
}

function loadedIds({ packs }: PackLoad) {
  return packs.filter(({ status }) => status === 'loaded').map(({ id }) => id);
}
