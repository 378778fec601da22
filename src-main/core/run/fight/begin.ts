import { type Fight, phaseDue, planMove, startingStamina } from '../../combat';
import type { Rank } from '../../foundation';
import type { Step } from '../place-rules';
import { updateRun } from '../update';
import { changeDread } from '../vitals';

export interface Challenger {
  readonly monsterId: string;
  readonly instanceId: string;
  /** Comes back as the `roomId` of `COMBAT_ENDED`. Null for a monster that came to the hero. */
  readonly lairId: string | null;
  /** Left out, the monster's own. */
  readonly rank?: Rank;
  readonly might?: number;
  /** From earlier fights that the hero fled, and how many there were. */
  readonly wounds?: number;
  readonly bouts?: number;
}

export function beginFight(step: Step, challenger: Challenger): void {
  const { monsterId, instanceId, lairId, might = 1, wounds = 0, bouts = 0 } = challenger;
  const monster = step.content.get('monster', monsterId);
  const rank = challenger.rank ?? monster.type;
  const id = `${instanceId}/${bouts}`;
  const maxHealth = Math.round(step.stream(`monster/${instanceId}/health`).roll(monster.hp) * might);
  const health = Math.max(1, maxHealth - wounds);
  const phase = phaseDue(monster, { phase: null, health, maxHealth });
  const plan = planMove(monster, { phase, movesBegun: 0 }, step.stream(`fight/${id}/0`));

  const fight: Fight = {
    kind: 'fight',
    id,
    monsterId,
    rank,
    lairId,
    instanceId,
    might,
    health,
    maxHealth,
    statuses: {},
    phase,
    movesBegun: plan.movesBegun,
    moveId: plan.moveId,
    preparing: plan.preparing,
    turn: 1,
    stamina: startingStamina(step.run.hero, step.content),
    opening: false,
  };
  updateRun(step, { encounter: fight });
  step.emit({ type: 'COMBAT_STARTED', monsterId, rank });
  if (rank === 'elite' && bouts === 0) changeDread(step, step.content.tuning.dread.elite, { kind: 'elite' });
}
