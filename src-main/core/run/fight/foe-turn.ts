import {
  afterTurn,
  counterDamage,
  type Exertion,
  guardedDamage,
  hitDamage,
  moveDamage,
  moveOf,
  statusHarms,
  weaponDamage,
} from '../../combat';
import type { MonsterMove } from '../../content/schemas/monster';
import type { EventOf, Range, SeededRNG } from '../../foundation';
import { applyEffects } from '../effects';
import type { Step } from '../place-rules';
import { changeHealth, isHeroDead } from '../vitals';
import { currentFight, hurtFoe, isDecided, updateFight } from './foe';

/** How the hero meets the monster's move. */
export type Stance = 'open' | 'guard' | 'dodge' | 'heavy';

export type FoeConduct = EventOf<'FOE_ACTED'>['how'];

export function takeFoeTurn(step: Step, stance: Stance, rng: SeededRNG): FoeConduct {
  const fight = currentFight(step);
  const move = moveOf(step.content.get('monster', fight.monsterId), fight.moveId);
  const windUp = stance === 'heavy' ? 'broken' : 'prepared';
  const unstunned = fight.preparing ? windUp : 'used';
  const how = fight.statuses.stun ? 'stunned' : unstunned;
  step.emit({ type: 'FOE_ACTED', monsterId: fight.monsterId, moveId: move.id, how });

  const damage = how === 'used' ? moveDamage(fight, move, step.content) : null;
  if (!damage && stance === 'dodge') step.emit({ type: 'HERO_ACTED', how: 'dodgedNothing' });
  const takesEffect = damage ? attack(step, { move, damage }, stance, rng) : how === 'used';
  // Before the move's effects, so that a status that the monster takes on now lasts its full time.
  if (!isHeroDead(step)) sufferStatuses(step, damage ? 'attacked' : 'held');
  if (takesEffect && !isDecided(step))
    applyEffects(step, move.effects, { kind: 'monster', id: fight.monsterId }, rng);
  if (damage && stance === 'guard' && !isDecided(step)) counter(step, rng);
  return how;
}

/** Returns whether any hit landed. */
function attack(
  step: Step,
  { move, damage }: { move: MonsterMove; damage: Range },
  stance: Stance,
  rng: SeededRNG,
): boolean {
  const fight = currentFight(step);
  const hits = stance === 'dodge' ? move.hits - 1 : move.hits;
  if (stance === 'dodge') {
    step.emit({ type: 'HERO_ACTED', how: hits === 0 ? 'dodgedClean' : 'dodged' });
    if (hits === 0) updateFight(step, { opening: true });
  }
  for (let hit = 0; hit < hits; hit++) {
    const full = hitDamage(step.run, fight, { move, roll: rng.roll(damage) }, step.content);
    const taken = stance === 'guard' ? guardedDamage(full, step.content) : full;
    changeHealth(step, -taken, { kind: 'monster', id: fight.monsterId });
  }
  return hits > 0;
}

function counter(step: Step, rng: SeededRNG): void {
  const roll = rng.roll(weaponDamage(step.run, step.content));
  hurtFoe(step, counterDamage(step.run.hero, roll, step.content), 'counter');
}

function sufferStatuses(step: Step, exertion: Exertion): void {
  const { statuses } = currentFight(step);
  for (const { status, damage } of statusHarms(statuses, exertion, step.content))
    hurtFoe(step, damage, status);
  updateFight(step, { statuses: afterTurn(statuses) });
}
