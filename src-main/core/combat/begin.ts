import type { Rank } from '../../../src-shared/vocabulary';
import {
  currentFight,
  fireForAll,
  type Foe,
  foeOf,
  type Guise,
  HERO,
  isDecided,
  isPhantom,
  maxHealthOf,
  resetLimits,
  standingFoes,
  startingStaminaOf,
  updateFight,
  updateFoe,
  updateHero,
  type Who,
} from '../combatant';
import { MAX_FOES, MOST_FOES_EVER } from '../content';
import { changeDread, mightOfWager } from '../dread';
import type { Step } from '../engine';
import { fadePhantom } from './lies/record';
import { phaseDue } from './plans';
import { changeStatus } from './statuses';
import { openTurn } from './turn';
import { winIfStanding } from './victory';

export interface Challenger {
  readonly monsterId: string;
  readonly instanceId: string;
  /** Comes back as the `roomId` of `COMBAT_ENDED`. Null for a monster that came to the hero. */
  readonly lairId: string | null;
  /** Left out, the monster's own. */
  readonly rank?: Rank | undefined;
  readonly might?: number;
  /** Left out, the monster's own. */
  readonly escort?: readonly string[] | undefined;
  /** From earlier fights that the hero fled, and how many there were. */
  readonly wounds?: number | undefined;
  readonly bouts?: number | undefined;
  /** It waited behind a lie that the hero caught. */
  readonly wasCaught?: boolean;
  readonly guise?: Guise;
}

function newFoe(step: Step, monsterId: string, instanceId: string, might = 1): Foe {
  const { id, hp, type } = step.content.get('monster', monsterId);
  const baseHealth = Math.round(step.stream(`monster/${instanceId}/health`).roll(hp) * might);
  return {
    templateId: id,
    instanceId,
    rank: type,
    might,
    baseHealth,
    health: baseHealth,
    stamina: 0,
    statuses: [],
    cooldowns: [],
    plan: null,
    gone: null,
    phase: null,
    movesBegun: 0,
    summonedBy: null,
  };
}

/** Its health and stamina depend on its stats, which it has only once it stands in the fight. */
function makeReady(step: Step, who: Who, wounds: number): void {
  updateFoe(step, who, {
    health: Math.max(1, maxHealthOf(step, who) - wounds),
    stamina: startingStaminaOf(step, who),
  });
  updateFoe(step, who, { phase: phaseDue(step, who) });
}

function join(step: Step, foe: Foe): void {
  const { foes } = currentFight(step);
  const who = foes.length + 1;
  updateFight(step, { foes: [...foes, foe] });
  makeReady(step, who, 0);
  step.emit({
    type: 'FOE_JOINED',
    foe: who,
    monsterId: foe.templateId,
    how: foe.summonedBy === null ? 'escort' : 'summoned',
  });
}

export function summonFoe(step: Step, monsterId: string, summonedBy: Who, health: () => number): void {
  const { id, foes } = currentFight(step);
  if (standingFoes(step).length >= MAX_FOES || foes.length >= MOST_FOES_EVER) return;
  join(step, {
    ...newFoe(step, monsterId, `${id}/${foes.length}`),
    baseHealth: Math.max(1, health()),
    summonedBy,
  });
}

export function dismissFoe(step: Step, who: Who): void {
  if (isPhantom(step, who)) {
    fadePhantom(step, who);
    return;
  }
  updateFoe(step, who, { gone: 'left', plan: null });
  step.emit({ type: 'FOE_LEFT', foe: who, monsterId: foeOf(step, who).templateId });
}

function throwOffBalance(step: Step): void {
  step.emit({ type: 'CATCH_PAID', roomType: 'combat' });
  for (const who of standingFoes(step))
    changeStatus(step, who, step.content.tuning.defaults.offBalance, { stacks: 1, turns: 1, by: HERO });
}

export function beginFight(step: Step, challenger: Challenger): void {
  const { monsterId, instanceId, lairId, guise, wounds = 0, bouts = 0 } = challenger;
  const monster = step.content.get('monster', monsterId);
  const rank = challenger.rank ?? monster.type;
  const { might = 1 } = challenger;
  const roused = rank === 'basic' ? 1 : mightOfWager(step.run.wager ?? 0, step.content);
  const leader = { ...newFoe(step, monsterId, instanceId, might * roused), rank, ...(guise && { guise }) };
  step.update({
    encounter: {
      kind: 'fight',
      id: `${instanceId}/${bouts}`,
      rank,
      lairId,
      turn: 0,
      foes: [leader],
      tags: [],
    },
  });
  resetLimits(step, 'turn', 'fight');
  makeReady(step, 1, wounds);
  step.emit({ type: 'COMBAT_STARTED', monsterId, rank });
  (challenger.escort ?? monster.escort).forEach((escortId, index) =>
    join(step, newFoe(step, escortId, `${instanceId}/escort/${index}`, might)),
  );
  updateHero(step, { stamina: startingStaminaOf(step, HERO) });
  if (rank === 'elite' && bouts === 0) changeDread(step, step.content.tuning.dread.elite, { kind: 'elite' });

  if (challenger.wasCaught && bouts === 0) throwOffBalance(step);

  fireForAll(step, 'fightStart');
  if (isDecided(step)) {
    winIfStanding(step);
    return;
  }
  updateFight(step, { turn: 1 });
  resetLimits(step, 'turn');
  openTurn(step);
}
