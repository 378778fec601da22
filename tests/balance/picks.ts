// Estimates what each trinket and pick is worth, from runs that take them at random: npm run balance:picks -- [RUNS]
import { createBot } from '../../src-main/analysis/bots';
import { startRun, step } from '../../src-main/core/engine';
import { createRNG, sum } from '../../src-main/core/foundation';
import { broughtItems } from '../../src-main/core/hero';
import { Glance } from '../../src-main/presentation/glance';
import { shippedContent } from '../support/content';

const DUNGEON = 'base:ossuary';
const TRINKETS_WORN = 3;
/** A run scores the rooms that it entered, which varies far less than winning does. */
const ROOMS_FOR_A_WIN = 5;
/** Among some 130 estimates, chance alone puts one this many standard errors out about one time in three. */
const OUTLYING = 3;

const content = shippedContent();
const heroes = content.all('hero').map(({ id }) => id);
const trinkets = content.all('item').filter(({ type, value }) => type === 'trinket' && value > 0);

/** Something that a run was given, with those in like case to compare it with. */
interface Trial {
  readonly id: string;
  readonly peers: string;
  readonly score: number;
}

function playAtRandom(index: number): Trial[] {
  const seed = `picks/${index}`;
  const rng = createRNG(seed);
  const heroId = heroes[index % heroes.length];
  const worn = rng.shuffled(trinkets).slice(0, TRINKETS_WORN);
  const given = worn.map(({ id }) => ({ id, peers: heroId }));
  const loadout = broughtItems(given.map(({ id }) => id));
  const bot = createBot('careful', { content, dungeonId: DUNGEON, rng: rng.stream('bot') });
  let { run } = startRun({ dungeonId: DUNGEON, seed, heroId, practice: true, loadout }, content);

  while (!run.ending) {
    const view = new Glance(run, content);
    let command = bot(view)!;
    if (command.type === 'pick' || command.type === 'descend') {
      command = rng.pick(view.legal(command.type));
      if (command.boonId) given.push({ id: command.boonId, peers: `${heroId} on floor ${run.floor}` });
    }
    const outcome = step(run, command, content);
    if (!outcome.success) throw new Error(`The run with the seed "${seed}" is stuck.`);
    run = outcome.value.run;
  }
  const score = run.tally.route.length + (run.ending.outcome === 'won' ? ROOMS_FOR_A_WIN : 0);
  return given.map((gift) => ({ ...gift, score }));
}

const mean = (figures: readonly number[]) => sum(figures) / figures.length;

function groupedBy(trials: readonly Trial[], field: 'id' | 'peers') {
  const groups = new Map<string, Trial[]>();
  for (const trial of trials) groups.set(trial[field], [...(groups.get(trial[field]) ?? []), trial]);
  return groups;
}

const runs = Number(process.argv[2] ?? 4000);
const trials = Array.from({ length: runs }, (_, index) => playAtRandom(index)).flat();
const usual = new Map(
  [...groupedBy(trials, 'peers')].map(([peers, group]) => [peers, mean(group.map(({ score }) => score))]),
);
const gainOf = ({ score, peers }: Trial) => score - usual.get(peers)!;
const spread = Math.sqrt(mean(trials.map((trial) => gainOf(trial) ** 2)));
const estimates = [...groupedBy(trials, 'id')]
  .map(([id, group]) => ({
    id,
    taken: group.length,
    gain: mean(group.map(gainOf)),
    error: spread / Math.sqrt(group.length),
  }))
  .sort((a, b) => b.gain - a.gain);

console.log(
  `${runs} runs\n\n| Trinket or pick | Taken | Rooms gained over the average | |\n|---|---|---|---|`,
);
for (const { id, taken, gain, error } of estimates) {
  const verdict =
    Math.abs(gain) > OUTLYING * error ? `**${gain > 0 ? 'always' : 'never'} worth taking**` : '';
  console.log(`| ${id} | ${taken} | ${gain.toFixed(1)} ± ${error.toFixed(1)} | ${verdict} |`);
}
