import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HERO, maxHealthOf } from '../../../src-main/core/combatant';
import { type Forecast, forecast, type RunState, runStateSchema, step } from '../../../src-main/core/engine';
import { offers } from '../../../src-main/core/engine/offers';
import { createRNG, type SeededRNG, sum } from '../../../src-main/core/foundation';
import { presentRunEnd } from '../../../src-main/presentation';
import { forecastOf } from '../../../src-main/presentation/choices/prospect';
import type { RunCommand } from '../../../src-shared/commands/run';
import { runViewSchema } from '../../../src-shared/views/run';
import { runEndViewSchema } from '../../../src-shared/views/run-end';
import { shippedContent } from '../../support/content';
import { contentWith, generatedPack } from '../../support/generated-content';
import { buttonsOf, Play } from '../../support/play';

/** For a longer search than CI's: `DREADWARD_PROPERTY_RUNS=20 DREADWARD_PROPERTY_SEED=7 npx vitest run properties`. */
const RUNS = Number(process.env.DREADWARD_PROPERTY_RUNS ?? 1);
const SEED = Number(process.env.DREADWARD_PROPERTY_SEED ?? 1);

const STEPS = 32;

const shipped = shippedContent();
const start = { seed: fc.nat().map(String), dread: fc.constantFrom(0, 0, 30, 60, 90) };
const shippedIn = (ids: string[]) => fc.record({ ...start, dungeonId: fc.constantFrom(...ids) });
const generatedIn = (dungeonId: string) =>
  fc.record({
    ...start,
    dungeonId: fc.constant(dungeonId),
    heroId: fc.constant('gen:hero'),
    pack: generatedPack,
  });

const WORLDS = [
  { name: 'shipped dungeons', runs: 5, setups: shippedIn(shipped.all('dungeon').map(({ id }) => id)) },
  { name: 'the shipped Wilds', runs: 2, setups: shippedIn(['base:wilds']) },
  { name: 'generated dungeons', runs: 10, setups: generatedIn('gen:pit') },
  { name: 'generated Wilds', runs: 2, setups: generatedIn('gen:wilds') },
];

function forEachPlay(setups, runs: number, check: (play: Play, rng: SeededRNG) => void) {
  const property = fc.property(setups, ({ pack, ...setup }) => {
    check(new Play(pack ? contentWith(pack) : shipped, setup), createRNG(setup.seed).stream('player'));
  });
  // Shrinking a pack plays it hundreds of times.
  fc.assert(property, { seed: SEED, numRuns: runs * RUNS, endOnFailure: true });
}

const keyOf = (command: RunCommand) => JSON.stringify(command, Object.keys(command).sort());

/** `strays` are the commands of earlier states, most of which no longer make sense. */
function checkOffers({ run, content, view }: Play, strays: Map<string, RunCommand>, rng: SeededRNG) {
  const listed = offers(run, content);
  const legal = new Set(listed.filter(({ refusal }) => !refusal).map(({ command }) => keyOf(command)));
  const walks = listed.filter(({ command }) => command.type === 'travel');
  const tried = [...listed.filter((offer) => !walks.includes(offer)), ...rng.shuffled(walks).slice(0, 2)];
  for (const { command } of tried) strays.set(keyOf(command), command);
  for (const [key, command] of strays) expect(step(run, command, content).success, key).toBe(legal.has(key));
  for (const { command, unavailable } of buttonsOf(view))
    expect(legal.has(keyOf(command as RunCommand)), keyOf(command as RunCommand)).toBe(unavailable === null);
}

function checkWithin(outlook: Forecast, before: RunState, { run, events }, label: string) {
  const changes = events.flatMap((event) => (event.type === 'HEALTH_CHANGED' ? [event.amount] : []));
  const figures = {
    health: run.hero.health,
    harm: sum(changes.map((amount) => Math.max(0, -amount))),
    healing: sum(changes.map((amount) => Math.max(0, amount))),
    dread: run.dread.level - before.dread.level,
  };
  for (const [name, figure] of Object.entries(figures)) {
    const [least, most] = outlook[name];
    expect(least <= figure && figure <= most, `${label}: ${name} ${figure} in ${least}..${most}`).toBe(true);
  }
  expect(run.hero.health, label).toBeGreaterThanOrEqual(outlook.lowestHealth);
  const happened = {
    death: run.hero.gone === 'dead',
    watcherWakes: run.place !== null && before.dread.level < 100 && run.dread.level === 100,
  };
  for (const [name, did] of Object.entries(happened))
    expect(outlook[name], `${label}: ${name}`).not.toBe(did ? 'never' : 'surely');
  outlook.foes.forEach(({ death }, index) => {
    const fell = events.some(({ type, foe }) => type === 'FOE_FELL' && foe === index + 1);
    expect(death, `${label}: foe ${index + 1}`).not.toBe(fell ? 'never' : 'surely');
  });
}

/** Presses every button, and holds what comes of it against its forecast and its warning. */
function checkButtons(play: Play, seen: Record<string, number>) {
  const { run, content, view } = play;
  for (const { command, unavailable, warning, id } of play.isLiedTo ? [] : buttonsOf(view)) {
    if (unavailable !== null) continue;
    const outcome = step(run, command as RunCommand, content).value;
    const outlook = forecastOf({ run, content }, command as RunCommand);
    if (!outlook.isUncertain) checkWithin(outlook, run, outcome, id);
    if (outcome.run.ending?.outcome === 'died') expect(warning ?? '', id).toContain('This can kill you.');
    seen.certain += Number(!outlook.isUncertain);
    seen.deaths += Number(outcome.run.ending?.outcome === 'died');
  }
}

/** While the hero is calm, a forecast is the same on a seed that would roll otherwise. */
function checkSecrecy({ run, content, view }: Play, rng: SeededRNG) {
  const { command } = rng.pick(buttonsOf(view).filter(({ unavailable }) => unavailable === null));
  // The boons on offer are the seed's, and are shown.
  if (run.dread.level >= content.tuning.dread.tierStarts.uneasy || command.type === 'descend') return;
  const told = ({ outcomes, ...figures }: Forecast) => ({
    figures,
    outcomes: outcomes.map(({ run: { hero, encounter }, events }) => ({ hero, encounter, events })),
  });
  expect(told(forecast({ ...run, seed: 'another' }, command as RunCommand, content))).toEqual(
    told(forecastOf({ run, content }, command as RunCommand)),
  );
}

/** A turn taken with no view, which would forecast every button. */
function fightOn(play: Play, rng: SeededRNG) {
  const { run, content } = play;
  const legal = offers(run, content).filter(({ command, refusal }) => !refusal && command.type !== 'abandon');
  const { command } = rng.pick(legal);
  const outlook = forecast(run, command, content);
  const isLied = play.isLiedTo;
  play.do(command);
  if (!outlook.isUncertain && !isLied) checkWithin(outlook, run, play, keyOf(command));
}

describe.each(WORLDS)('in random play of $name', ({ setups, runs }) => {
  it('offers are exact, forecasts hold and leak nothing, deaths are warned of, and each state can be saved', () => {
    const seen = { certain: 0, deaths: 0 };
    forEachPlay(setups, runs, (play, rng) => {
      const strays = new Map<string, RunCommand>();
      for (let steps = 0; steps < STEPS && play.run.place; steps++) {
        const before = play.with({ health: Math.min(maxHealthOf(play, HERO), rng.pick([1, 4, 9, 99])) }).run;
        if (play.fight && steps % 4 !== 0) fightOn(play, rng);
        else {
          runViewSchema.parse(play.view);
          if (steps % 8 === 0) checkOffers(play, strays, rng);
          checkButtons(play, seen);
          checkSecrecy(play, rng);
          play.pressAny(rng);
        }
        expect(runStateSchema.parse(JSON.parse(JSON.stringify(play.run)))).toEqual(play.run);
        if (play.run.place) continue;
        runEndViewSchema.parse(presentRunEnd(play.run, play.content));
        play.run = before;
      }
    });
    expect(Math.min(seen.certain, seen.deaths)).toBeGreaterThan(0);
  });
});

it('every fight ends, though the hero is healed before each turn', () => {
  let longest = 0;
  forEachPlay(generatedIn('gen:pit'), 40, (play, rng) => {
    for (let steps = 0; play.run.place && (steps < 10 || play.fight?.turn > 1); steps++) {
      const legal = offers(play.run, play.content).filter(({ refusal }) => !refusal);
      const wanted = play.fight ? ['skill', 'wait'] : ['move', 'choose', 'leaveEvent'];
      const commands = legal.map(({ command }) => command).filter(({ type }) => wanted.includes(type));
      play.with({ health: 1_000_000 }).do(rng.pick(commands));
      longest = Math.max(longest, play.fight?.turn ?? 0);
      expect(longest).toBeLessThan(90);
    }
  });
  expect(longest).toBeGreaterThan(60);
});
