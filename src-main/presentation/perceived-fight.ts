import { type Fight, repertoireOf } from '../core/combat';
import { hasReached, seesTruly } from '../core/dread';
import { clamp } from '../core/foundation';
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
  return {
    ...fight,
    ...(canLie ? falseIntent(telling, fight) : null),
    health: isHealthRough ? roughHealth(telling, fight) : fight.health,
    isHealthRough,
  };
}

/** The error is the same all through a fight, so that a blow never seems to heal. */
function roughHealth({ run, content }: Telling, fight: Fight): number {
  const error =
    (viewStream(run.seed, `fight/${fight.id}/health`).next() * 2 - 1) * content.tuning.dread.roughHealthError;
  return clamp(Math.round(fight.health * (1 + error)), 1, fight.maxHealth);
}

function falseIntent({ run, content }: Telling, fight: Fight): Pick<Fight, 'moveId' | 'preparing'> | null {
  const rng = viewStream(run.seed, `fight/${fight.id}/intent/${fight.turn}`);
  if (!rng.chance(ratesAt({ dread: run.dread.level, origin: originOf(run, content), content }).wrong))
    return null;
  const others = repertoireOf(content.get('monster', fight.monsterId), fight).moves.filter(
    ({ id }) => id !== fight.moveId,
  );
  if (others.length === 0) return null;
  const move = rng.pick(others);
  return { moveId: move.id, preparing: move.windUp };
}
