import type { RunCommand } from '../../../src-shared/commands/run';
import { attackOfSkill, landHit } from '../combat';
import {
  currentFight,
  fightOf,
  foeOf,
  hasHits,
  HERO,
  ownDamage,
  plannedSkill,
  standingFoes,
  TAGS,
  tagsOf,
  type Who,
} from '../combatant';
import type { ContentRegistry } from '../content';
import { isWatcherAwake, readingsOf, withShownFight } from '../dread';
import type { GameEvent, Range } from '../foundation';
import { branchesOf, MOST_BRANCHES } from './branches';
import type { Situation } from './command-rule';
import type { Step } from './open-step';
import type { StepOutcome } from './settle';
import type { RunState } from './state';
import { carryOut } from './step';

export type Likelihood = 'never' | 'maybe' | 'surely';

export interface FoeForecast {
  /** The health that the hero's skill or item takes from it. */
  readonly damage: Range;
  readonly death: Likelihood;
  readonly interruption: Likelihood;
}

/** What may come of a command, by what the player has been shown. */
export interface Forecast {
  /** What happens may lie outside these figures: there were too many branches, or something is not yet seen. */
  readonly isUncertain: boolean;
  readonly death: Likelihood;
  /** The least that the hero's health can be at any point on the way. */
  readonly lowestHealth: number;
  readonly health: Range;
  /** All the health that is lost, and all that is gained. Neither is set against the other. */
  readonly harm: Range;
  readonly healing: Range;
  /** The change in Dread. */
  readonly dread: Range;
  /** What effects give or drain, apart from the cost and the turn's own gain. */
  readonly stamina: Range;
  readonly watcherWakes: Likelihood;
  readonly watcherAttacks: Likelihood;
  /** It attacks as soon as the encounter that the command leads to is over. */
  readonly watcherFollows: Likelihood;
  /** By a foe's number, less one. */
  readonly foes: readonly FoeForecast[];
  readonly outcomes: readonly ForecastOutcome[];
}

export interface ForecastOutcome extends StepOutcome {
  readonly lowestHealth: number;
  readonly chance: number;
}

function spanOf(values: readonly number[]): Range {
  return [Math.min(...values), Math.max(...values)];
}

function likelihoodOf(
  outcomes: readonly ForecastOutcome[],
  happens: (outcome: ForecastOutcome) => boolean,
): Likelihood {
  const count = outcomes.filter(happens).length;
  if (count === 0) return 'never';
  return count === outcomes.length ? 'surely' : 'maybe';
}

/** The least and the most that a figure, summed over each outcome's events, comes to. */
export function totalOf(outcomes: readonly ForecastOutcome[], figureOf: (event: GameEvent) => number): Range {
  return spanOf(outcomes.map(({ events }) => events.reduce((total, event) => total + figureOf(event), 0)));
}

/** The health that the hero's own skill or item took from a foe. */
export function damageByHero(event: GameEvent): number {
  return event.type === 'FOE_HIT' && (event.cause.kind === 'skill' || event.cause.kind === 'item')
    ? event.amount
    : 0;
}

function forecastFoe(outcomes: readonly ForecastOutcome[], who: Who): FoeForecast {
  const befalls = (matches: (event: GameEvent) => boolean): Likelihood =>
    likelihoodOf(outcomes, ({ events }) =>
      events.some((event) => 'foe' in event && event.foe === who && matches(event)),
    );
  return {
    damage: totalOf(outcomes, (event) => ('foe' in event && event.foe === who ? damageByHero(event) : 0)),
    death: befalls(({ type }) => type === 'FOE_FELL'),
    interruption: befalls((event) => event.type === 'FOE_ACTED' && event.how === 'broken'),
  };
}

function summarise(run: RunState, outcomes: readonly ForecastOutcome[], isUncertain: boolean): Forecast {
  const healthChange = (event: GameEvent): number => (event.type === 'HEALTH_CHANGED' ? event.amount : 0);
  const whileAlive = (happens: (outcome: ForecastOutcome) => boolean): Likelihood =>
    likelihoodOf(outcomes, (outcome) => outcome.run.place !== null && happens(outcome));
  return {
    isUncertain,
    death: likelihoodOf(outcomes, ({ run: after }) => after.hero.gone === 'dead'),
    lowestHealth: Math.min(...outcomes.map(({ lowestHealth }) => lowestHealth)),
    health: spanOf(outcomes.map(({ run: after }) => after.hero.health)),
    harm: totalOf(outcomes, (event) => Math.max(0, -healthChange(event))),
    healing: totalOf(outcomes, (event) => Math.max(0, healthChange(event))),
    dread: spanOf(outcomes.map(({ run: after }) => after.dread.level - run.dread.level)),
    stamina: totalOf(outcomes, (event) => (event.type === 'STAMINA_CHANGED' ? event.amount : 0)),
    watcherWakes: whileAlive(({ run: after }) => !isWatcherAwake(run.dread) && isWatcherAwake(after.dread)),
    watcherAttacks: whileAlive(({ events }) =>
      events.some((event) => event.type === 'COMBAT_STARTED' && event.rank === 'watcher'),
    ),
    watcherFollows: whileAlive(({ run: after }) => after.dread.watcherDue),
    foes: fightOf(run)?.foes.map((_, index) => forecastFoe(outcomes, index + 1)) ?? [],
    outcomes,
  };
}

/** Loot cannot be weighed. It bears on the figures only where a weapon or armour that is found would be put on. */
function couldDressInLoot({ hero }: RunState): boolean {
  return !hero.equipment.weapon || !hero.equipment.armor;
}

/** The health of a foe that has not been met is a secret of the seed. */
function meetsStranger({ events }: StepOutcome): boolean {
  return events.some(({ type }) => type === 'COMBAT_STARTED');
}

/** Plays a legal command on what the player has been shown, through every branch of its rolls and chances. */
export function forecast(run: RunState, command: RunCommand, content: ContentRegistry): Forecast {
  // No rule reads the log, and each branch would copy it.
  const shown = { run: { ...withShownFight({ run, content }), log: [] }, content };
  const play = (step: Step): Omit<ForecastOutcome, 'chance'> => ({
    ...carryOut(step, command),
    lowestHealth: step.lowestHealth,
  });
  const played = readingsOf(shown).map((reading, _, { length }) =>
    branchesOf({ run: reading, content }, play, MOST_BRANCHES / length),
  );
  const outcomes = played.flatMap(({ branches }) =>
    branches.map(({ value, chance }) => ({ ...value, chance: chance / played.length })),
  );
  const isUncertain =
    played.length > 1 ||
    played.some((each) => each.isUncertain || (each.drewSecret && couldDressInLoot(run))) ||
    outcomes.some(meetsStranger);
  return summarise(run, outcomes, isUncertain);
}

export interface IntentForecast {
  /** What one hit would take from a hero who does nothing about it. */
  readonly damage: Range;
  readonly hits: number;
}

type Statuses = RunState['hero']['statuses'];

function isKept({ id, stacks }: Statuses[number], left: Statuses): boolean {
  return left.some((status) => status.id === id && status.stacks >= stacks);
}

function isAnotherAttacking(shown: Situation, who: Who): boolean {
  return standingFoes(shown).some((other) => {
    const skill = other === who ? null : plannedSkill(shown, other);
    return skill && tagsOf(shown, other, skill).includes(TAGS.attack);
  });
}

/** A foe's planned attack in a shown fight, on the turn that it lands. Null for a move that has no hits of its own. */
export function forecastIntent(shown: Situation, who: Who): IntentForecast | null {
  const skill = plannedSkill(shown, who);
  const { plan } = foeOf(shown, who);
  if (!skill || !plan || !hasHits(skill, ownDamage(shown, who))) return null;
  const encounter = { ...currentFight(shown), turn: plan.landsOn, tags: tagsOf(shown, who, skill) };
  const landing = { ...shown, run: { ...shown.run, encounter } };
  const { hits } = attackOfSkill(landing, who, skill, HERO);
  const tryHit = (situation: Situation): { damage: number; left: Statuses }[] =>
    branchesOf(situation, (step) => ({
      damage: landHit(step, attackOfSkill(step, who, skill, HERO), HERO).damage,
      left: step.run.hero.statuses,
    })).branches.map(({ value }) => value);

  // A status that one hit uses up, such as a shield, may be gone when another lands.
  const first = tryHit(landing);
  const { hero } = shown.run;
  const statuses = hero.statuses.filter((status) => first.every(({ left }) => isKept(status, left)));
  const mayBeSpent = statuses.length < hero.statuses.length && (hits > 1 || isAnotherAttacking(shown, who));
  const later = mayBeSpent
    ? tryHit({ ...landing, run: { ...landing.run, hero: { ...hero, statuses } } })
    : [];
  return { damage: spanOf([...first, ...later].map(({ damage }) => damage)), hits };
}
