import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runStateSchema } from '../../src-main/core/engine';
import { createRNG, type SeededRNG } from '../../src-main/core/foundation';
import { loadPacks, type PackLoad } from '../../src-main/packs';
import { scaffoldPack } from '../../src-main/packs/authoring';
import { presentRunEnd } from '../../src-main/presentation';
import { takeSpecimen } from '../../src-main/presentation/studio/specimen';
import { runViewSchema } from '../../src-shared/views/run';
import { shippedContent, shippedTuning } from '../support/content';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { optionsOf, Play } from '../support/play';
import { tempFolder } from '../support/services';
import { bytesOf, exampleDungeon, manifest, under, zip, type Files } from './support/files';
import { mutateBytes, mutateStructure } from './support/mutate';
import { sampleSize } from '../support/long';

/** `MUTANTS=5000 MUTANT_SEED=7 npx vitest run tests/packs/mutation` searches further. */
const MUTANTS = Number(process.env.MUTANTS ?? sampleSize(18, 80));
const SEED = Number(process.env.MUTANT_SEED ?? 1);
const STEPS = 25;

function filesIn(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.replaceAll(path.sep, '/'),
  );
  const read = (name: string) => {
    const bytes = readFileSync(path.join(folder, name));
    return name.endsWith('.json') ? JSON.parse(bytes.toString()) : bytes;
  };
  return Object.fromEntries(
    names
      .filter((name) => /^[^.].*\.(json|png)$/.test(name))
      .sort()
      .map((name) => [name, read(name)]),
  );
}

function validPacks(): Files[] {
  const starter = path.join(tempFolder(), 'starter');
  scaffoldPack(starter);
  const { theme, startingKit, boonPool, loot, watcherId, hero } = shippedTuning.defaults;
  const patches = (...ids: string[]) => ids.map((patch) => ({ patch }));
  return [
    filesIn(starter),
    filesIn(path.join(ROOT, 'mods/underground')),
    filesIn(path.join(ROOT, 'mods/keepers_cat')),
    { 'pack.json': manifest('copy'), 'dungeons/a.json': JSON.parse(exampleDungeon().toString()) },
    {
      'pack.json': manifest('overhaul'),
      'dungeons/a.json': [
        { patch: 'ossuary', floors: [{ floor: 1 }] },
        { id: 'heir', extends: 'ossuary' },
      ],
      'monsters/a.json': patches('plague_rat', 'ghoul', watcherId),
      'items/a.json': patches(...new Set(startingKit)),
      'blessings/a.json': patches(...boonPool.slice(0, 3)),
      'loot/a.json': patches(loot.basic, loot.standard),
      'themes/a.json': patches(theme),
    },
    {
      'pack.json': manifest('rules'),
      'heroes/a.json': patches(hero),
      'skills/a.json': patches('strike', 'heavy', 'guard', 'dodge'),
      'statuses/a.json': patches('poison', 'opening'),
      'stats/a.json': patches('damage', 'maxHealth', 'maxStamina', 'healing'),
    },
    { 'pack.json': manifest('land'), 'wilds/a.json': patches('wilds'), 'biomes/a.json': patches('plains') },
  ];
}

function mutantOf(valid: Files, rng: SeededRNG): Files {
  const files = structuredClone(valid);
  const names = Object.keys(files);
  for (let count = rng.int(1, 2); count > 0; count--) {
    const name = rng.pick(names);
    if (name.endsWith('.json')) mutateStructure(name, files[name], rng, shippedContent());
  }

  const [victim, roll] = [rng.pick(names), rng.int(1, 10)];
  if (roll <= 2) files[victim] = mutateBytes(bytesOf(files[victim]), rng);
  if (roll === 3) return { 'a.zip': mutateBytes(zip(files), rng) };
  return roll === 4 ? { 'a.zip': zip(files) } : under('a', files);
}

/** The dungeons and overworlds that the mutant has made or patched, or else the first dungeon. */
function placesOf({ entries }: PackLoad) {
  const places = [...entries.values()].filter(
    ({ kind, definition, patches }) =>
      ['dungeon', 'wilds'].includes(kind) && (definition.pack !== 'base' || patches.length > 0),
  );
  return places.length > 0 ? places.map(({ template }) => template.id) : ['base:ossuary'];
}

function playThrough({ registry }: PackLoad, dungeonId: string, rng: SeededRNG) {
  const [seed, dread] = [String(rng.int(0, 9999)), rng.pick([0, 60, 99])];
  const template = registry.find('dungeon', dungeonId);
  const floors = template && Object.values(takeSpecimen(template, { seed, dread }, registry).dungeon.floors);
  const rooms = floors?.flatMap((floor) => Object.values(floor.rooms));

  for (const start of rooms ? [undefined, rng.pick(rooms), rng.pick(rooms)] : [undefined]) {
    const play = new Play(registry, {
      dungeonId,
      seed,
      practice: true,
      ...(start && { dread, startRoomId: start.id }),
    });
    const canAct = () =>
      !play.run.ending && optionsOf(play.view.choices).some(({ unavailable }) => unavailable === null);
    for (let step = 0; step < STEPS && canAct(); step++) play.pressAny(rng);

    // An author can draw a room with no way on, which is for `check` to find. Generation never may.
    const mayStrand = start !== undefined || template?.floors.some((floor) => floor.rooms);
    if (!mayStrand && !play.run.ending) expect(canAct()).toBe(true);
    runStateSchema.parse(JSON.parse(JSON.stringify(play.run)));
    if (!play.run.ending) runViewSchema.parse(play.view);
    presentRunEnd(play.run.ending ? play.run : play.do({ type: 'abandon' }).run, registry);
  }
}

it(
  'loads every mutant of a valid pack without throwing, and plays each that it accepts',
  { timeout: 120_000 + MUTANTS * 1000 },
  async () => {
    const packs = validPacks();
    const verdicts = { loaded: 0, refused: 0 };

    const property = fc.asyncProperty(fc.noBias(fc.nat()), async (number) => {
      const rng = createRNG(`mutant ${number}`);
      const mods = writeFiles(makeTempFolder(), mutantOf(rng.pick(packs), rng));
      const load = await loadPacks({
        tuning: shippedTuning,
        baseDir: path.join(ROOT, 'content'),
        modDirs: [{ path: mods, origin: 'user' }],
      });

      const [base, mutant] = load.packs;
      const isLoaded = mutant.status === 'loaded';
      expect(base).toMatchObject({ status: 'loaded', problems: [] });
      expect(mutant.problems.some(({ severity }) => severity === 'error')).toBe(!isLoaded);
      verdicts[isLoaded ? 'loaded' : 'refused']++;
      if (isLoaded) for (const id of placesOf(load)) playThrough(load, id, rng);
      // A mutant that fails stays on the disk, to be looked at.
      removeFolder(mods);
    });
    await fc.assert(property, { seed: SEED, numRuns: MUTANTS, endOnFailure: true });

    expect(verdicts.loaded).toBeGreaterThan(MUTANTS / 5);
    expect(verdicts.refused).toBeGreaterThan(MUTANTS / 5);
  },
);
