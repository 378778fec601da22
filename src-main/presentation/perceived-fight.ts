import { changedFight, type Fight, repertoireOf } from '../core/combat';
import { hasReached, seesTruly } from '../core/dread';
import { originOf } from '../core/run';
import { ratesAt } from './deceit';
import { type Telling, viewStream } from './telling';

/** A fight as the hero believes it to be. Every figure and warning is worked out from this one, never the true one. */
export interface PerceivedFight extends Fight {
  readonly isHealthRough: boolean;
}

export function perceiveFight(telling: Telling, fight: Fight): PerceivedFight {
  const { run, content } = telling;
  const { roughHealthFrom, falseIntentsFrom } = content.tuning.dread;
  const isClouded = !seesTruly(run, 'trueIntents', content);
  const isHealthRough = isClouded && hasReached(roughHealthFrom, run.dread.level, content);
  const canLie = isClouded && hasReached(falseIntentsFrom, run.dread.level, content);
  const seen = changedFight(fight, isHealthRough ? roughHealth(telling, fight) : {});
  return Object.assign(seen, canLie ? falseIntent(telling, fight) : null, { isHealthRough });
}

/**
 * The error is the same all through a fight, so that a blow never seems to heal. The maximum shares it, or the bar
 * of an unhurt monster would measure it.
 */
function roughHealth({ run, content }: Telling, fight: Fight): Pick<Fight, 'health' | 'maxHealth'> {
  const error =
    (viewStream(run.seed, `fight/${fight.id}/health`).next() * 2 - 1) * content.tuning.dread.roughHealthError;
  const guess = (health: number): number => Math.max(1, Math.round(health * (1 + error)));
  return { health: guess(fight.health), maxHealth: guess(fight.maxHealth) };
}

function falseIntent({ run, content }: Telling, fight: Fight): Pick<Fight, 'moveId' | 'preparing'> | null {
  const rng = viewStream(run.seed, `fight/${fight.id}/intent/${fight.turn}`);
  if (!rng.chance(ratesAt({ dread: run.dread.level, origin: originOf(run, content), content }).wrong))
    return null;
  const { moves, order } = repertoireOf(content.get('monster', fight.monsterId), fight);
  // A move that it would never pick could only be a lie.
  const others = moves.filter(({ id, weight }) => id !== fight.moveId && (order === 'cycle' || weight > 0));
  if (others.length === 0) return null;
  const move = rng.pick(others);
  return { moveId: move.id, preparing: move.windUp };
}
