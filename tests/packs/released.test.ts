import path from 'node:path';
import { expect, it } from 'vitest';
import { runStateSchema } from '../../src-main/core/engine';
import { createRNG } from '../../src-main/core/foundation';
import { loadGame } from '../../src-main/packs';
import { ROOT } from '../support/folders';
import { Play } from '../support/play';

// Release 0.1.0's mods, the packs in its docs, and its base game under the id "classic". They must load for good.
const { packs, problems, registry } = await loadGame({
  baseDir: path.join(ROOT, 'content'),
  configsDir: path.join(ROOT, 'configs'),
  packPaths: [{ path: path.join(ROOT, 'tests/fixtures/packs/release-0.1.0.zip'), origin: 'user' }],
});

it("loads the first release's packs with no problem", () => {
  expect(problems).toEqual([]);
  const loaded = packs.filter(({ status }) => status === 'loaded').map(({ id }) => id);
  expect(loaded.sort().join(' ')).toBe('base cistern classic deeper keepers_cat sunken tower underground');
});

it("gives their statuses and modifiers the base game's meaning", () => {
  expect(registry.get('item', 'classic:travel_coat').modifiers).toEqual({ armor: 1 });
  const effects = registry.get('monster', 'classic:plague_rat').moves.flatMap((move) => move.effects);
  expect(effects).toMatchObject([{ type: 'status', status: 'base:poison', stacks: 1 }]);
});

const places = [...registry.all('dungeon'), ...registry.all('wilds')].filter(
  ({ id }) => !id.startsWith('base:'),
);

it.each(places)('plays $id', ({ id }) => {
  const rng = createRNG(id);
  const play = new Play(registry, { dungeonId: id });
  for (let step = 0; step < 20 && !play.run.ending; step++) play.pressAny(rng);
  expect(play.run.steps).toBeGreaterThan(5);
  expect(runStateSchema.parse(JSON.parse(JSON.stringify(play.run)))).toEqual(play.run);
});
