import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { createRNG } from '../../src-main/core/foundation';
import { ContentError, loadGame, loadTuning, type GameOptions } from '../../src-main/packs';
import { takeSpecimen } from '../../src-main/presentation/studio/specimen';
import { readTuning } from '../../src-main/packs/tuning';
import { ROOT } from '../support/folders';
import { Play } from '../support/play';
import { tempFolder } from '../support/services';
import { ALL_FAULTY_FILES, FAULTY_PACKS } from './support/faulty-packs';
import { EEL, exampleDungeon, manifest, pack, under, zip, type Files } from './support/files';

const CONFIGS = path.join(ROOT, 'configs');

function game(mods: string, options: Partial<GameOptions> = {}) {
  return loadGame({
    configsDir: CONFIGS,
    baseDir: path.join(ROOT, 'content'),
    modDirs: [{ path: mods, origin: 'user' }],
    ...options,
  });
}

async function dungeonsOf(mods: string, ids: string[], origin: 'user' | 'shipped' = 'user') {
  const { registry } = await game(mods, { modDirs: [{ path: mods, origin }] });
  const generate = (id: string, seed: string) =>
    takeSpecimen(registry.get('dungeon', id), { seed, dread: 60 }, registry).dungeon;
  return JSON.stringify(ids.flatMap((id) => ['1', '2', '3', '4', '5'].map((seed) => generate(id, seed))));
}

describe('with a faulty pack of every kind installed at once', () => {
  it('each fault is at its place, and the good packs play', async () => {
    const mods = tempFolder({ ...ALL_FAULTY_FILES, 'ossuary.json': exampleDungeon() });
    const { packs, problems, registry } = await game(mods);

    const places = problems.map(
      ({ code, file, line, column }) =>
        `${code} ${path.relative(mods, file).replaceAll(path.sep, '/')}:${line}:${column}`,
    );
    expect(places.sort()).toEqual(FAULTY_PACKS.map(({ code, at }) => `${code} ${at}`).sort());
    expect(packs.filter(({ status }) => status === 'loaded').map(({ id }) => id)).toEqual([
      'base',
      'ossuary',
    ]);

    const [play, rng] = [new Play(registry, { dungeonId: 'ossuary:ossuary' }), createRNG('play')];
    for (let step = 0; step < 3000 && !play.run.ending; step++) play.pressAny(rng);
    expect(play.run.ending).toBeTruthy();
  });
});

describe('what a seed generates', () => {
  const cave = {
    id: 'cave',
    name: 'Cave',
    floorCount: 3,
    monsterPool: ['eel', 'ray', 'ghoul'],
    eventPool: ['cold_camp'],
  };
  const sunken = ([a, b, c, d, e]: string[]): Files => ({
    'pack.json': manifest('sunken'),
    [`dungeons/${a}.json`]: cave,
    [`monsters/${b}.json`]: EEL,
    [`monsters/${c}.json`]: { ...EEL, id: 'ray' },
    [`dungeons/${d}.json`]: { patch: 'cave', floorCount: 2, add: { monsterPool: ['plague_rat'] } },
    [`dungeons/${e}.json`]: { patch: 'cave', floorCount: 4 },
  });
  const original = under('sunken', sunken(['a', 'b', 'c', 'd', 'e']));
  const unrelated = pack('aaa', {
    'monsters/a.json': [EEL, { ...EEL, id: 'ghoul' }],
    'items/a.json': { id: 'pearl', name: 'Pearl', type: 'valuable' },
    'dungeons/a.json': { ...cave, monsterPool: ['eel'] },
  });
  const generate = (files: Files) => dungeonsOf(tempFolder(files), ['sunken:cave', 'base:ossuary']);

  it('is the same under other names, in a zip, and beside unrelated or faulty packs', async () => {
    const expected = await generate(original);
    expect(await generate(under('Zed', sunken(['z', 'y/y', 'x', 'w', 'v'])))).toBe(expected);
    expect(await generate({ 'x.zip': zip(original) })).toBe(expected);
    expect(await generate({ ...original, ...unrelated, ...ALL_FAULTY_FILES })).toBe(expected);
  });

  it('does change with a pack that the dungeon uses', async () => {
    const patch = pack('more', {
      'dungeons/a.json': { patch: 'base:ossuary', remove: { monsterPool: ['ghoul'] } },
    });
    expect(await generate({ ...original, ...patch })).not.toBe(await generate(original));
  });
});

describe('the shipped packs', () => {
  it('load with no problem, and the cat changes only what is seen', async () => {
    const [shipped, none] = [path.join(ROOT, 'mods'), tempFolder()];
    const { problems, registry, readMedia } = await game(shipped);
    expect(problems).toEqual([]);
    expect(readMedia(registry.get('event', 'treasure_standard_chest').art!)?.mimeType).toBe('image/png');

    const plain = (await game(none)).registry;
    const ids = plain.all('dungeon').map(({ id }) => id);
    expect(await dungeonsOf(shipped, ids, 'shipped')).toBe(await dungeonsOf(none, ids));
    expect(registry.get('event', 'treasure_standard_chest').choices).toEqual(
      plain.get('event', 'treasure_standard_chest').choices,
    );
  });
});

describe('configs/', () => {
  function configsWith(name: string, edit: (text: string) => string | Buffer) {
    const folder = tempFolder();
    cpSync(CONFIGS, folder, { recursive: true });
    writeFileSync(path.join(folder, name), edit(readFileSync(path.join(folder, name), 'utf8')));
    return folder;
  }

  it('is read as forgivingly as a pack', () => {
    const saved = (text: string) =>
      Buffer.from(`\ufeff// mine\r\n${text.replace(/\s*}\s*$/, ',}').replaceAll('base:', '')}`, 'utf16le');
    expect(loadTuning(configsWith('defaults.json', saved))).toEqual(loadTuning(CONFIGS));
  });

  it('has its faults told at their place', () => {
    const folder = configsWith('dungeon.json', (text) => text.replace('{', '{\n"flors": 1,'));
    rmSync(path.join(folder, 'combat.json'));
    expect(() => loadTuning(folder)).toThrow(ContentError);
    expect(() => loadTuning(folder)).toThrow(
      /dungeon\.json:2:1: error unknown-field: .*Did you mean "floors"[^]*combat\.json:1:1: error unreadable/,
    );
  });

  it('is told where the rules that combat.json once held are now', () => {
    const old = {
      hero: { health: 50, bagSize: 8 },
      stamina: {},
      heavyMultiplier: 2,
      guard: {},
      statuses: {},
    };
    const folder = configsWith('combat.json', (text) =>
      JSON.stringify({ ...old, ...JSON.parse(text), bagSize: undefined }),
    );
    const { problems } = readTuning(folder);
    expect(problems.map(({ code, message }) => `${code} ${message}`)).toEqual(
      Object.keys(old).map((key) => expect.stringContaining(`unknown-field "${key}" has moved`)),
    );
    expect(problems[0].message).toContain('Write "bagSize" at the top of this file.');
    expect(problems[2].message).toContain('"damage" of the skill "base:heavy"');
  });

  it('gives no made-up figure for a key that is missing', () => {
    const folder = configsWith('dread.json', (text) =>
      JSON.stringify({ ...JSON.parse(text), tierStarts: undefined, descent: undefined }),
    );
    expect(readTuning(folder).problems.map(({ message }) => message)).toEqual([
      '"tierStarts" is missing. It is an object with "uneasy", "shaken" and "terrified".',
      '"descent" is missing. It is a whole number from 0 to 100.',
    ]);
  });

  it('must name entries that exist', async () => {
    const configsDir = configsWith('defaults.json', (text) => text.replace('base:plague_rat', 'plage_rat'));
    const { packs } = await game(tempFolder(), { configsDir });
    const problem = {
      code: 'unknown-id',
      file: path.join(configsDir, 'defaults.json'),
      message: expect.stringContaining('"base:plague_rat"?'),
    };
    expect(packs).toMatchObject([{ status: 'faulty', problems: [problem] }]);
  });
});
