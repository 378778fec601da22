import { type Blow, maxStamina, overtimeDread, phaseDue, planMove } from '../../combat';
import type { SeededRNG } from '../../foundation';
import type { Step } from '../place-rules';
import { changeDread, isHeroDead } from '../vitals';
import { currentFight, isDecided, updateFight } from './foe';
import { type FoeConduct, type Stance, takeFoeTurn } from './foe-turn';
import { defenceOf, landBlow, sufferStatuses } from './hero-turn';
import { winFight } from './victory';

export function turnStream(step: Step): SeededRNG {
  const { id, turn } = currentFight(step);
  return step.stream(`fight/${id}/${turn}`);
}

/** A turn in which the hero attacks. A fast monster moves before the blow lands. */
export function exchangeBlows(step: Step, blow: Blow): void {
  const rng = turnStream(step);
  const fight = currentFight(step);
  const defence = defenceOf(fight, step.content);
  const stance = blow === 'heavy' ? 'heavy' : 'open';
  const isFast = step.content.get('monster', fight.monsterId).speed === 'fast';

  let conduct = isFast ? takeFoeTurn(step, stance, rng) : null;
  if (!isDecided(step)) {
    const reels = Boolean(step.run.hero.statuses.stun);
    if (reels) step.emit({ type: 'HERO_ACTED', how: 'reeled' });
    else landBlow(step, blow, defence, rng);
    if (!isDecided(step)) sufferStatuses(step, reels ? 'held' : 'attacked');
  }
  if (!isDecided(step)) conduct ??= takeFoeTurn(step, stance, rng);
  closeTurn(step, conduct, rng);
}

/** The rest of a turn that the hero has spent on anything but a blow. */
export function weatherTurn(step: Step, stance: Stance): void {
  const rng = turnStream(step);
  if (!isDecided(step)) sufferStatuses(step, 'held');
  closeTurn(step, isDecided(step) ? null : takeFoeTurn(step, stance, rng), rng);
}

function closeTurn(step: Step, conduct: FoeConduct | null, rng: SeededRNG): void {
  if (isHeroDead(step)) return;
  const fight = currentFight(step);
  if (fight.health <= 0) {
    winFight(step);
    return;
  }

  const { stamina } = step.content.tuning.combat;
  changeDread(step, overtimeDread(fight, step.content), { kind: 'overtime' });
  enterPhase(step);
  const monster = step.content.get('monster', fight.monsterId);
  if (conduct === 'prepared') updateFight(step, { preparing: false });
  else updateFight(step, planMove(monster, currentFight(step), rng.stream('move')));
  updateFight(step, {
    turn: fight.turn + 1,
    stamina: Math.min(maxStamina(step.run.hero, step.content), fight.stamina + stamina.perTurn),
  });
}

/** A phase begins between turns, so that the intent that was shown is the move that is made. */
function enterPhase(step: Step): void {
  const fight = currentFight(step);
  const phase = phaseDue(step.content.get('monster', fight.monsterId), fight);
  if (phase === null || phase === fight.phase) return;
  updateFight(step, { phase, movesBegun: 0 });
  step.emit({ type: 'FOE_CHANGED_PHASE', monsterId: fight.monsterId, phase });
}
