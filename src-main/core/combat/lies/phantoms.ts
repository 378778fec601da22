import {
  currentFight,
  type Foe,
  foeOf,
  leaderOf,
  renumberFirings,
  standingFoes,
  updateFight,
  updateFoe,
  type Who,
} from '../../combatant';
import { MAX_FOES, MOST_FOES_EVER } from '../../content';
import { changeDread, fightLieFigure, phantomChance, seesTruly } from '../../dread';
import type { Step } from '../../engine';
import type { Dice } from '../../foundation';
import { clearSuspects, endPhantom, settleIntent } from './record';

function hasRoom(step: Step): boolean {
  return standingFoes(step).length < MAX_FOES && currentFight(step).foes.length < MOST_FOES_EVER;
}

/**
 * Sets a copy of a foe at one place of the row, and may let the two change places. Of `alike` that now look the same,
 * each is as likely as any other to be the real one.
 */
function double(step: Step, original: Who, place: Who, alike: number, dice: Dice): void {
  const fight = currentFight(step);
  /** For each new place, the old number of the one that stands there. */
  const origins = fight.foes.map((_, index) => index + 1).toSpliced(place - 1, 0, original);
  const phantomAt = dice.chance(1 / alike)
    ? origins.findIndex((each, index) => each === original && index !== place - 1)
    : place - 1;
  const renumbered = (who: Who): Who =>
    origins.findIndex((each, index) => each === who && index !== phantomAt) + 1;
  const [first, ...rest] = origins.map((origin, index): Foe => {
    const foe = foeOf(step, origin);
    return {
      ...foe,
      summonedBy: foe.summonedBy && renumbered(foe.summonedBy),
      ...(origin === original && { isSuspect: true }),
      ...(index === phantomAt && { phantom: { hasAttacked: false } }),
    };
  });
  if (!first) return;
  const { templateId } = foeOf(step, original);
  updateFight(step, { leaderId: foeOf(step, leaderOf(step)).instanceId, foes: [first, ...rest] });
  renumberFirings(step, origins);
  step.emit({
    type: 'FOE_JOINED',
    foe: place,
    monsterId: templateId,
    how: fight.turn > 1 ? 'doubled' : 'phantom',
  });
}

/** Once the fight is under way, a copy joins at the end, so that no other foe's number changes. */
function raise(step: Step, original: Who, alike: number, dice: Dice): void {
  const { turn, foes } = currentFight(step);
  const end = foes.length + 1;
  if (hasRoom(step)) double(step, original, turn > 1 ? end : dice.roll([1, end]), alike, dice);
}

/** Real foes of one kind look just as a foe and its phantom do. */
function suspectTwins(step: Step): void {
  const standing = standingFoes(step);
  const kindOf = (who: Who): string => foeOf(step, who).templateId;
  for (const who of standing) {
    if (standing.some((other) => other !== who && kindOf(other) === kindOf(who)))
      updateFoe(step, who, { isSuspect: true });
  }
}

/** The `phantom` effect. The copy comes between turns, when it has no intent yet. */
export function orderPhantom(step: Step, who: Who): void {
  const { instanceId, phantom } = foeOf(step, who);
  const { phantomsDue = [] } = currentFight(step);
  if (!phantom && phantomsDue.length < MAX_FOES)
    updateFight(step, { phantomsDue: [...phantomsDue, instanceId] });
}

/** As a turn begins: those that effects have ordered, or on the first turn, one of Dread's own. */
export function raisePhantoms(step: Step): void {
  const { id, turn, phantomsDue } = currentFight(step);
  if (turn > 1 && !phantomsDue) return;
  if (phantomsDue) updateFight(step, { phantomsDue: undefined });
  const dice = step.luck.intents(`fight/${id}/${turn}/phantoms`);
  if (!dice || seesTruly(step, 'trueIntents')) return;

  for (const [index, instanceId] of (phantomsDue ?? []).entries()) {
    const earlier = phantomsDue?.slice(0, index).filter((each) => each === instanceId).length ?? 0;
    const original = standingFoes(step).find((who) => {
      const foe = foeOf(step, who);
      return foe.instanceId === instanceId && !foe.phantom;
    });
    if (original !== undefined) raise(step, original, earlier + 2, dice);
  }
  const chance = phantomsDue ? 0 : phantomChance(step);
  if (chance > 0 && dice.chance(chance)) raise(step, dice.pick(standingFoes(step)), 2, dice);
  if (chance > 0) suspectTwins(step);
}

/** All that a phantom's attack does. */
export function haunt(step: Step, who: Who): void {
  updateFoe(step, who, { phantom: { hasAttacked: true } });
  changeDread(step, fightLieFigure(step, 'phantomDread'), { kind: 'phantom' });
}

/** Truth that is bought in the middle of a fight ends its lies at once. */
export function clearSight(step: Step): void {
  const { foes } = currentFight(step);
  if (!foes.some(({ told, isSuspect }) => told ?? isSuspect) || !seesTruly(step, 'trueIntents')) return;
  for (const who of standingFoes(step)) {
    if (foeOf(step, who).phantom) endPhantom(step, who, 'revealed');
    else settleIntent(step, who, 'revealed');
  }
  clearSuspects(step);
}
