import path from 'node:path';
import { afterAll } from 'vitest';
import { loadPacks, loadTuning, type LoadOptions, type PackLoad } from '../../../src-main/packs';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../../support/folders';
import { tempFolder } from '../../support/services';
import { manifest, type Files } from './files';

const tuning = loadTuning(path.join(ROOT, 'configs'));

/** A base game that is small, and that no change of balance can alter. */
const baseDir = writeFiles(makeTempFolder(), {
  'pack.json': manifest('base'),
  'monsters/all.json': [
    {
      id: 'plague_rat',
      name: 'Plague Rat',
      hp: [8, 12],
      damage: 3,
      armor: 1,
      moves: [
        { id: 'bite', name: 'Bite', hits: 2 },
        { id: 'hide', name: 'Hide', damage: 0 },
      ],
      drops: [{ item: 'cheese' }],
    },
    { id: 'giant_rat', extends: 'plague_rat', name: 'Giant Rat', type: 'elite', cycle: ['bite', 'hide'] },
    { id: 'ghoul', name: 'Ghoul', hp: 20, damage: 5 },
  ],
  'items/cheese.json': { id: 'cheese', name: 'Cheese', type: 'valuable' },
  'events/camp.json': { id: 'cold_camp', name: 'Cold Camp', choices: [{ id: 'sit', label: 'Sit' }] },
  'dungeons/ossuary.json': {
    id: 'ossuary',
    name: 'The Ossuary',
    floors: [
      { floor: 1, combatRooms: 2, lootMultiplier: 1 },
      { floor: 2, combatRooms: 3, lootMultiplier: 2 },
    ],
    monsterPool: ['plague_rat', 'ghoul'],
    eventPool: ['cold_camp'],
  },
});
afterAll(() => removeFolder(baseDir));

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

export function loadedIds({ packs }: PackLoad) {
  return packs.filter(({ status }) => status === 'loaded').map(({ id }) => id);
}
