import {
  afterTurn,
  type Blow,
  blowDamage,
  type Exertion,
  type Fight,
  moveOf,
  statusHarms,
  weaponDamage,
} from '../../combat';
import type { ContentRegistry } from '../../content/registry';
import type { SeededRNG } from '../../foundation';
import { wornItems } from '../../items';
import { applyEffects } from '../effects';
import type { Step } from '../place-rules';
import { changeHealth, updateHero } from '../vitals';
import { currentFight, hurtFoe, isDecided, updateFight } from './foe';

interface Defence {
  readonly block: number;
  readonly riposte: number;
}

/** How a move meets a blow this turn. One that is still being wound up, or is lost to a stun, does not. */
export function defenceOf(fight: Fight, content: ContentRegistry): Defence {
  if (fight.preparing || fight.statuses.stun) return { block: 0, riposte: 0 };
  return moveOf(content.get('monster', fight.monsterId), fight.moveId);
}

export function landBlow(step: Step, blow: Blow, { block, riposte }: Defence, rng: SeededRNG): void {
  const { content } = step;
  const fight = currentFight(step);
  const roll = rng.roll(weaponDamage(step.run, content));
  hurtFoe(step, blowDamage(step.run.hero, fight, { blow, roll, block }, content), blow);
  if (fight.opening) updateFight(step, { opening: false });

  for (const { templateId } of wornItems(step.run.hero)) {
    applyEffects(step, content.get('item', templateId).onHit, { kind: 'item', id: templateId }, rng);
  }
  if (riposte > 0 && !isDecided(step)) changeHealth(step, -riposte, { kind: 'monster', id: fight.monsterId });
}

/** Each fighter's statuses bite and wear down straight after its own action. */
export function sufferStatuses(step: Step, exertion: Exertion): void {
  const { statuses } = step.run.hero;
  for (const { status, damage } of statusHarms(statuses, exertion, step.content)) {
    changeHealth(step, -damage, { kind: status });
  }
  updateHero(step, { statuses: afterTurn(statuses) });
}
