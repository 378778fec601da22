import { currentFight, fightOf, type Foe, foeOf, repertoireOf, type Who, withFoes } from '../combatant';
import { hasReached, originOf } from '../content';
import type { RunState, Situation } from '../engine';
import type { SeededRNG } from '../foundation';
import { ratesAt, seesTruly, viewStream } from './deceit';

export function isHealthRough(situation: Situation): boolean {
  const { run, content } = situation;
  return (
    hasReached(content.tuning.dread.roughHealthFrom, run.dread.level, content) &&
    !seesTruly(situation, 'trueIntents')
  );
}

function canIntentsLie(situation: Situation): boolean {
  const { run, content } = situation;
  return (
    hasReached(content.tuning.dread.falseIntentsFrom, run.dread.level, content) &&
    !seesTruly(situation, 'trueIntents')
  );
}

/** The maximum shares the error, or the bar of an unhurt monster would measure it. */
function scaled(foe: Foe, factor: number): Foe {
  const scale = (health: number): number => Math.max(1, Math.round(health * factor));
  return foe.gone ? foe : { ...foe, health: scale(foe.health), baseHealth: scale(foe.baseHealth) };
}

function falsePlan(situation: Situation, who: Who, rng: SeededRNG): Foe['plan'] {
  const { run, content } = situation;
  const { plan } = foeOf(situation, who);
  if (!rng.chance(ratesAt({ dread: run.dread.level, origin: originOf(run, content), content }).wrong))
    return plan;
  const others = repertoireOf(situation, who).moves.filter(({ id }) => id !== plan?.skillId);
  if (others.length === 0) return plan;
  const { id, windUp } = rng.pick(others);
  return { skillId: id, landsOn: currentFight(situation).turn + Number(windUp), cost: 0 };
}

/** The run, with its fight as the hero believes it to be. Every figure and warning is worked out from this one. */
export function withShownFight(situation: Situation): RunState {
  const { run, content } = situation;
  const fight = fightOf(run);
  const [isRough, canLie] = [isHealthRough(situation), canIntentsLie(situation)];
  if (!fight || !(isRough || canLie)) return run;

  const encounter = withFoes(fight, (foe, who) => {
    const streams = viewStream(run.seed, who === 1 ? `fight/${fight.id}` : `fight/${fight.id}/${who}`);
    // The error is the same all through a fight, so that a hit never seems to heal.
    const error = (streams.stream('health').next() * 2 - 1) * content.tuning.dread.roughHealthError;
    const seen = isRough ? scaled(foe, 1 + error) : foe;
    if (!canLie || foe.gone) return seen;
    return { ...seen, plan: falsePlan(situation, who, streams.stream(`intent/${fight.turn}`)) };
  });
  return { ...run, encounter };
}

/** What a shown fight could be: itself, or the two ends of what its rough health allows. */
export function readingsOf(shown: Situation): RunState[] {
  const { run, content } = shown;
  const fight = fightOf(run);
  if (!fight || !isHealthRough(shown)) return [run];
  const error = content.tuning.dread.roughHealthError;
  // Half a point each way is for the rounding of the figure that is shown.
  const least = (foe: Foe): Foe => scaled(foe, (1 - 0.5 / foe.health) / (1 + error));
  const most = (foe: Foe): Foe => scaled(foe, (1 + 0.5 / foe.health) / Math.max(0.01, 1 - error));
  return [least, most].map((reading) => ({ ...run, encounter: withFoes(fight, reading) }));
}
