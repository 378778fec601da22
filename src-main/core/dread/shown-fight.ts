import { claimOf, fightOf, type Foe, foeOf, unplanned, type Who, withFoes } from '../combatant';
import { hasReached } from '../content';
import type { RunState, Situation } from '../engine';
import type { Range } from '../foundation';
import { seesTruly, viewStream } from './deceit';

export function isHealthRough(situation: Situation): boolean {
  const { run, content } = situation;
  return (
    hasReached(content.tuning.dread.roughHealthFrom, run.dread.level, content) &&
    !seesTruly(situation, 'trueIntents')
  );
}

/** The maximum shares the error, or the bar of an unhurt monster would measure it. */
function scaled(foe: Foe, factor: number): Foe {
  const scale = (health: number): number => Math.max(1, Math.round(health * factor));
  return foe.gone ? foe : { ...foe, health: scale(foe.health), baseHealth: scale(foe.baseHealth) };
}

/** As if it had chosen, and paid for, the move that it claims. */
function withClaimedPlan(situation: Situation, who: Who): Foe {
  const foe = foeOf(situation, who);
  const claim = claimOf(situation, who);
  if (!claim) return foe.told?.claim ? { ...foe, told: { claim: null } } : foe;
  const before = unplanned(foe);
  return { ...before, plan: claim, stamina: before.stamina - claim.cost, told: { claim: null } };
}

/** Of a foe and its phantoms, the first stands for all as the one that summoned. */
function asReal(foe: Foe, foes: readonly Foe[]): Foe {
  if (foe.gone || !(foe.phantom ?? foe.summonedBy)) return foe;
  const { phantom, ...real } = foe;
  const summoner = foes[(foe.summonedBy ?? 0) - 1];
  if (!summoner || summoner.gone) return real;
  const first = foes.findIndex(({ instanceId, gone }) => !gone && instanceId === summoner.instanceId);
  return { ...real, summonedBy: first + 1 };
}

/** The run, with its fight as the hero believes it to be. Every figure and warning is worked out from this one. */
export function withShownFight(situation: Situation): RunState {
  const { run, content } = situation;
  const fight = fightOf(run);
  if (!fight) return run;
  const isRough = isHealthRough(situation);
  const encounter = withFoes(fight, (_, who) => {
    const foe = asReal(withClaimedPlan(situation, who), fight.foes);
    if (!isRough) return foe;
    // The error belongs to the place in the row. It is the same all through a fight, so that a hit never seems to heal.
    const streams = viewStream(run.seed, who === 1 ? `fight/${fight.id}` : `fight/${fight.id}/${who}`);
    const error = (streams.stream('health').next() * 2 - 1) * content.tuning.dread.roughHealthError;
    return scaled(foe, 1 + error);
  });
  return { ...run, encounter };
}

/** The two ends of what a foe's rough health allows. Half a point each way is for the rounding of what is shown. */
function endsOf(foe: Foe, { content }: Situation): [Foe, Foe] {
  const error = content.tuning.dread.roughHealthError;
  return [
    scaled(foe, (1 - 0.5 / foe.health) / (1 + error)),
    scaled(foe, (1 + 0.5 / foe.health) / Math.max(0.01, 1 - error)),
  ];
}

/** The least and the most health that a foe of a shown fight can truly have. */
export function healthRangeOf(shown: Situation, who: Who): Range {
  const foe = foeOf(shown, who);
  const [least, most] = isHealthRough(shown) ? endsOf(foe, shown) : [foe, foe];
  return [least.health, most.health];
}

/** What a shown fight could be: itself, or the two ends of what its rough health allows. */
export function readingsOf(shown: Situation): RunState[] {
  const { run } = shown;
  const fight = fightOf(run);
  if (!fight || !isHealthRough(shown)) return [run];
  return ([0, 1] as const).map((end) => ({
    ...run,
    encounter: withFoes(fight, (foe) => endsOf(foe, shown)[end]),
  }));
}
