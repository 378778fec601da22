import {
  BASE_PACK_ID,
  type ContentRegistry,
  derived,
  type Modifiers,
  originOf,
  type StatTemplate,
  type Trigger,
  type Tuning,
} from '../content';
import type { Situation } from '../engine';
import { type Cause, compareIds } from '../foundation';
import { wornItems } from '../hero';
import { combatantOf, HERO, type Who } from './roster';
import { activeSkill, causeOfSkill, monsterOf } from './skills';
import type { Combatant } from './state';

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

type Entry = Pick<Trait, 'modifiers' | 'triggers'> & { readonly id: string };

/** The name that a stat goes by under `modifiers`. */
export function statKeyOf(statId: string): string {
  return statId.startsWith(`${BASE_PACK_ID}:`) ? statId.slice(BASE_PACK_ID.length + 1) : statId;
}

function traitOf(kind: Extract<Cause, { id: string }>['kind'], { id, modifiers, triggers }: Entry): Trait {
  return { key: `${kind}/${id}`, cause: { kind, id }, modifiers, triggers };
}

function heroTraits({ run: { hero }, content }: Situation): Trait[] {
  return [
    traitOf('hero', content.get('hero', hero.templateId)),
    ...wornItems(hero).map(({ templateId }) => traitOf('item', content.get('item', templateId))),
    ...hero.blessings.map((id, index) => ({
      ...traitOf('blessing', content.get('blessing', id)),
      key: `blessing/${id}/${index}`,
    })),
  ];
}

function acts({ modifiers, triggers }: StatTemplate): boolean {
  return triggers.length > 0 || Object.keys(modifiers).length > 0;
}

const universalStats = derived((_: Tuning, content) =>
  content.all('stat').filter((stat) => stat.base !== 0 && acts(stat)),
);

/** The stats that some traits give, and those that these give in turn. The journal names the first giver. */
function statTraits(givers: readonly Trait[], content: ContentRegistry): Trait[] {
  const found = new Map(
    universalStats(content.tuning, content).map((stat) => [statKeyOf(stat.id), traitOf('stat', stat)]),
  );
  const pending = [...givers, ...found.values()];
  for (const { modifiers, cause } of pending) {
    for (const key of Object.keys(modifiers)) {
      const stat = content.get('stat', key);
      if (found.has(key) || !acts(stat)) continue;
      const trait = { ...traitOf('stat', stat), cause };
      found.set(key, trait);
      pending.push(trait);
    }
  }
  return [...found]
    .map(([statKey, trait]) => ({ ...trait, statKey }))
    .sort((a, b) => compareIds(a.key, b.key));
}

function placeTrait({ run, content }: Situation): Trait {
  const { id, triggers } = originOf(run, content);
  return traitOf(content.find('dungeon', id) ? 'dungeon' : 'wilds', { id, modifiers: {}, triggers });
}

function lastingTraits(situation: Situation, who: Who): Trait[] {
  const { content } = situation;
  const given = [
    ...(who === HERO ? heroTraits(situation) : [traitOf('monster', monsterOf(situation, who))]),
    ...combatantOf(situation, who).statuses.map(({ id }) => ({
      ...traitOf('status', content.get('status', id)),
      statusId: id,
    })),
  ];
  return [...given, ...statTraits(given, content), ...(who === HERO ? [placeTrait(situation)] : [])];
}

// Every rule asks for these, and they change only with what this is checked against.
const remembered = new WeakMap<
  Combatant['statuses'],
  { readonly basis: readonly unknown[]; readonly traits: Trait[] }
>();

/** In the order in which their triggers fire. */
export function traitsOf(situation: Situation, who: Who): readonly Trait[] {
  const { run, content } = situation;
  const { statuses, templateId } = combatantOf(situation, who);
  const basis =
    who === HERO
      ? [content, templateId, run.hero.equipment, run.hero.blessings, run.dungeonId]
      : [content, templateId];
  let known = remembered.get(statuses);
  if (!known?.basis.every((part, index) => part === basis[index])) {
    known = { basis, traits: lastingTraits(situation, who) };
    remembered.set(statuses, known);
  }

  const skill = activeSkill(situation, who);
  if (!skill || (skill.block === 0 && skill.triggers.length === 0)) return known.traits;
  const cause = causeOfSkill(situation, who, skill);
  return [
    { key: `skill/${skill.id}`, cause, modifiers: { armor: skill.block }, triggers: skill.triggers },
    ...known.traits,
  ];
}
