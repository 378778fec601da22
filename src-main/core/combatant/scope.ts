import {
  evaluate,
  evaluateWhole,
  type FormulaScope,
  type Query,
  type Subject,
  tiersAboveCalm,
  type Variable,
} from '../content';
import type { RunState, Situation } from '../engine';
import { CAPS, sum, toRange } from '../foundation';
import { carriedItems } from '../hero';
import { overtimeTurns, phaseOf } from './moves';
import { combatantOf, currentFight, fightOf, foeOf, HERO, otherOf, standingFoes, type Who } from './roster';
import { monsterOf, ownDamage } from './skills';
import { traitsOf } from './traits';

/** Whose formula it is, and what is happening to them. */
export interface Viewpoint {
  readonly self: Who;
  readonly other?: Who | undefined;
  /** The one that an effect is acting on. Left out, `other`. */
  readonly target?: Who | undefined;
  readonly stacks?: number | undefined;
  readonly amount?: number | undefined;
  readonly hits?: number | undefined;
  /** Left out, nothing is being rolled, and `roll` is its middle value. */
  readonly roll?: (() => number) | undefined;
}

/** The stats that are being worked out, so that two that name each other come to an end. */
interface StatsSoFar {
  readonly totals: Map<string, number>;
  readonly depth: number;
}

export function stacksOf(situation: Situation, who: Who, statusId: string): number {
  const { id } = situation.content.get('status', statusId);
  return combatantOf(situation, who).statuses.find((held) => held.id === id)?.stacks ?? 0;
}

export function counterOf(run: RunState, name: string): number {
  return run.counters.find(({ id }) => id === name)?.value ?? 0;
}

/** What a combatant's own fields add to the three stats that they stand for. */
function innate(situation: Situation, who: Who, key: string): number {
  const { run, content } = situation;
  if (who === HERO) return key === 'maxHealth' ? content.get('hero', run.hero.templateId).health : 0;
  const foe = foeOf(situation, who);
  if (key === 'maxHealth') return foe.baseHealth;
  const monster = monsterOf(situation, who);
  const phase = phaseOf(monster, foe);
  if (key === 'armor') return phase?.armor ?? monster.armor;
  if (key !== 'damage') return 0;
  const overtime = overtimeTurns(currentFight(situation), content) * content.tuning.combat.overtime.damage;
  return (phase?.damageBonus ?? 0) + overtime;
}

function sumStat(situation: Situation, who: Who, key: string, soFar?: StatsSoFar): number {
  const label = soFar ? `${who}/${key}` : '';
  const known = soFar?.totals.get(label);
  if (known !== undefined) return known;

  const { base, unit } = situation.content.get('stat', key);
  const { fixed, varying } = traitsOf(situation, who).partsOf(key);
  let total = base + innate(situation, who, key) + fixed;
  if (varying.length === 0 || soFar?.depth === CAPS.nestedStats) return total;
  if (!soFar) return sumStat(situation, who, key, { totals: new Map(), depth: 0 });

  // A formula that asks for this same stat gets the sum of its plain numbers.
  soFar.totals.set(label, total);
  const deeper = { totals: soFar.totals, depth: soFar.depth + 1 };
  for (const { modifiers, statKey, statusId } of varying) {
    if (statKey !== undefined && sumStat(situation, who, statKey, deeper) === 0) continue;
    const stacks = statusId === undefined ? 0 : stacksOf(situation, who, statusId);
    const scope = new Scope(situation, { self: who, stacks }, deeper);
    total += (unit === 'share' ? evaluate : evaluateWhole)(modifiers[key] ?? 0, scope);
  }
  soFar.totals.set(label, total);
  return total;
}

/** A stat, summed over its base and all of a combatant's traits. */
export function statOf(situation: Situation, who: Who, key: string): number {
  return sumStat(situation, who, key);
}

/** What a number that was drawn from a combatant's damage comes to. */
export function rollFrom(situation: Situation, who: Who, drawn: number, soFar?: StatsSoFar): number {
  const might = who === HERO ? 1 : foeOf(situation, who).might;
  return Math.max(1, Math.round(drawn * might) + sumStat(situation, who, 'damage', soFar));
}

class Scope implements FormulaScope {
  #roll: number | undefined;

  constructor(
    private readonly situation: Situation,
    private readonly viewpoint: Viewpoint,
    private readonly soFar?: StatsSoFar,
  ) {}

  variable(variable: Variable): number {
    const { run, content } = this.situation;
    switch (variable) {
      case 'stacks':
      case 'amount':
      case 'hits':
        return this.viewpoint[variable] ?? 0;
      case 'roll':
        return (this.#roll ??= this.viewpoint.roll?.() ?? this.#middleRoll());
      case 'turn':
        return run.encounter?.kind === 'fight' ? Math.max(1, run.encounter.turn) : 0;
      case 'foes':
        return standingFoes(this.situation).length;
      case 'dread':
        return run.dread.level;
      case 'tier':
        return tiersAboveCalm(run.dread.level, content);
      case 'floor':
        return run.floor;
      case 'gold':
        this.situation.noteBelongingsRead?.();
        return run.hero.gold;
      case 'bag':
        this.situation.noteBelongingsRead?.();
        return run.hero.bag.length;
      case 'liesCaught':
        return run.tally.liesCaught ?? 0;
      case 'wager':
        return content.tuning.dread.wager ? (run.wager ?? 0) : 0;
    }
  }

  field(subject: Subject, name: string): number {
    const who = this.#whoIs(subject);
    if (who === undefined) return 0;
    if (name === 'health' || name === 'stamina') return combatantOf(this.situation, who)[name];
    return sumStat(this.situation, who, name, this.soFar);
  }

  status(subject: Subject, statusId: string): number {
    const who = this.#whoIs(subject);
    return who === undefined ? 0 : stacksOf(this.situation, who, statusId);
  }

  query(query: Query, name: string): number {
    const { run, content } = this.situation;
    switch (query) {
      case 'counter':
        return counterOf(run, name);
      case 'flag':
        return Number(run.flags.includes(name));
      case 'has':
        this.situation.noteBelongingsRead?.();
        return Number(
          carriedItems(run.hero).some(({ templateId }) => templateId === content.get('item', name).id),
        );
      case 'tagged':
        return Number(fightOf(run)?.tags.includes(name) ?? false);
    }
  }

  #middleRoll(): number {
    const { self } = this.viewpoint;
    return rollFrom(this.situation, self, sum(toRange(ownDamage(this.situation, self))) / 2, this.soFar);
  }

  #whoIs(subject: Subject): Who | undefined {
    if (subject === 'hero') return HERO;
    if (subject === 'self') return this.viewpoint.self;
    return (
      (subject === 'target' ? this.viewpoint.target : undefined) ?? otherOf(this.situation, this.viewpoint)
    );
  }
}

/** It reads the situation afresh at each question, and draws `roll` once. */
export function scopeOf(situation: Situation, viewpoint: Viewpoint): FormulaScope {
  return new Scope(situation, viewpoint);
}
