import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { createRNG } from '../../src-main/core/foundation';
import { loadGame } from '../../src-main/packs';
import { hintFor, presentRunEnd } from '../../src-main/presentation';
import { shippedContent } from '../support/content';
import { ROOT } from '../support/folders';
import { Play } from '../support/play';
import { Player } from '../support/player';
import { tempFolder } from '../support/services';

const MODS = path.join(ROOT, 'mods');
const GLACIER = 'polar_night:glacier';
const { registry, problems, entries } = await loadGame({
  baseDir: path.join(ROOT, 'content'),
  configsDir: path.join(ROOT, 'configs'),
  modDirs: [{ path: MODS, origin: 'shipped' }],
  enabled: ['polar_night'],
});

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** The stats are the engine's own terms, such as "damage", which every game on it shares. */
const baseEntries = [...entries.values()].filter(
  ({ kind, template }) => kind !== 'stat' && !template.id.startsWith('polar_night:'),
);
const baseIds = baseEntries.map(({ template }) => template.id);
const baseNames = baseEntries.flatMap(({ template }) =>
  'name' in template ? [template.name.replace(/^(The|An?) /, '')] : [],
);
const baseProse = new Set(
  baseEntries.flatMap(({ template }) => stringsIn(template)).filter((text) => /^[A-Z].* .* /.test(text)),
);
// A locked chest's button says so too.
baseProse.delete('Pick the lock');
const baseWords = new RegExp(`\\b(${[...baseIds, ...baseNames].join('|')})\\b`, 'g');

function leaksIn(views: unknown) {
  const texts = [...new Set(stringsIn(views))];
  return texts.filter((text) => text.match(baseWords) ?? baseProse.has(text));
}

it('loads with no warning, so nothing that it disables is still in use', () => {
  expect(problems).toEqual([]);
});

it('would catch the base game showing', () => {
  expect(leaksIn(new Play(shippedContent(), { dungeonId: 'base:ossuary' }).view)).toEqual(
    expect.arrayContaining(['The Ossuary', 'base:counting_the_bones']),
  );
});

it('shows nothing of the base game in a run, at any Dread', () => {
  const views: unknown[] = [];
  const met = new Set<string>();
  for (const dread of [0, 55, 80, 100]) {
    const play = new Play(registry, { dungeonId: GLACIER, seed: `at ${dread}` }).with({ dread });
    const rng = createRNG(`presses at ${dread}`);
    const hintsSeen: string[] = [];
    for (let presses = 0; presses < 25 && !play.run.ending; presses++) {
      const hint = hintFor(play.view, hintsSeen, play);
      hintsSeen.push(hint?.id ?? '');
      views.push(play.view, hint);
      for (const { name } of play.view.foes) met.add(name);
      play.pressAny(rng);
    }
    views.push(play.run.ending ? presentRunEnd(play.run, registry) : play.giveUp());
  }
  expect([...met]).toEqual(expect.arrayContaining(['Rime Owl', 'The Whiteout']));
  expect(leaksIn(views)).toEqual([]);
});

it('shows nothing of it in camp, before a run or after', async () => {
  const data = tempFolder();
  for (const pack of ['polar_night', 'underground', 'keepers_cat'])
    cpSync(path.join(MODS, pack), path.join(data, 'mods', pack), { recursive: true });
  const player = await Player.open(data, { freshSeed: () => 'ashore' });
  const views: unknown[] = [player.view];
  views.push(player.do({ type: 'startRun', dungeonId: GLACIER }).finishRun().view);
  views.push(player.do({ type: 'returnToCamp' }).view, player.history);
  const { dungeons, merchant, bestiary, achievements } = player.camp;
  await player.close();

  expect(dungeons.map(({ id }) => id)).toEqual([GLACIER]);
  expect(achievements.map(({ name }) => name)).toEqual(['The Polar Medal']);
  expect(merchant.wares.map(({ item }) => item.name)).toContain('Pemmican');
  expect(bestiary.known.length + bestiary.unknownCount).toBe(4);
  expect(leaksIn(views)).toEqual([]);
});
