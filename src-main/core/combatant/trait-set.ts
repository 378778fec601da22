import type { Modifiers, Moment, Skill, Trigger } from '../content';
import type { Cause } from '../foundation';

/** Anything that gives a combatant modifiers and triggers: its own entry, an item, a blessing, a status, a stat. */
export interface Trait {
  /** Tells it from its owner's other traits, so that a trigger's limit can be counted. */
  readonly key: string;
  readonly cause: Cause;
  readonly modifiers: Modifiers;
  readonly triggers: readonly Trigger[];
  readonly statusId?: string;
  /** A stat acts only while it is not 0. */
  readonly statKey?: string;
}

export interface HeldTrigger {
  readonly trait: Trait;
  readonly trigger: Trigger;
  /** Tells it from its owner's other triggers. */
  readonly key: string;
}

interface StatParts {
  /** The sum of the plain numbers that always count. */
  readonly fixed: number;
  /** The traits that give a formula, or that act only while a stat of their own is not 0. */
  readonly varying: readonly Trait[];
}

const NO_TRIGGERS: readonly HeldTrigger[] = [];
const NO_PARTS: StatParts = { fixed: 0, varying: [] };

/** A combatant's traits, sorted by what they bear on. */
export class TraitSet {
  readonly #triggers = new Map<Moment, HeldTrigger[]>();
  readonly #stats = new Map<string, { fixed: number; varying: Trait[] }>();
  readonly #withSkill = new Map<Skill, TraitSet>();

  /** `traits` are in the order in which their triggers fire. */
  constructor(private readonly traits: readonly Trait[]) {
    for (const trait of traits) {
      trait.triggers.forEach((trigger, index) => {
        const held = this.#triggers.get(trigger.on) ?? [];
        held.push({ trait, trigger, key: `${trait.key}/${index}` });
        this.#triggers.set(trigger.on, held);
      });
      for (const [key, figure] of Object.entries(trait.modifiers)) {
        const parts = this.#stats.get(key) ?? { fixed: 0, varying: [] };
        if (typeof figure === 'number' && trait.statKey === undefined) parts.fixed += figure;
        else parts.varying.push(trait);
        this.#stats.set(key, parts);
      }
    }
  }

  triggersOn(moment: Moment): readonly HeldTrigger[] {
    return this.#triggers.get(moment) ?? NO_TRIGGERS;
  }

  partsOf(statKey: string): StatParts {
    return this.#stats.get(statKey) ?? NO_PARTS;
  }

  /** The same set, after the trait of a skill in use. */
  ledBy(skill: Skill, traitOfSkill: () => Trait): TraitSet {
    let set = this.#withSkill.get(skill);
    if (!set) this.#withSkill.set(skill, (set = new TraitSet([traitOfSkill(), ...this.traits])));
    return set;
  }
}
