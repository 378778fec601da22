import {
  BASE_PACK_ID,
  type ContentRegistry,
  depthTerms,
  derived,
  type MonsterTemplate,
  originOf,
  type StatTemplate,
  type Tuning,
} from '../content';
import type { Situation } from '../engine';
import { type Cause, compareIds } from '../foundation';
import { wornItems } from '../hero';
import { triggersOnFoe, wornBy } from './guise';
import { combatantOf, foeOf, HERO, type Who } from './roster';
import { activeSkill, causeOfSkill, monsterOf, plannedSkill } from './skills';
import type { Hero } from './state';
import { type Trait, TraitSet } from './trait-set';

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

function foeTraits(situation: Situation, who: Who): Trait[] {
  const own = traitOf('monster', monsterOf(situation, who));
  const { guise } = foeOf(situation, who);
  const worn = guise ? wornBy(guise, situation.content) : [];
  return [
    own,
    ...worn.map((item) => ({
      ...traitOf('item', { ...item, triggers: triggersOnFoe(item, situation.content) }),
      cause: own.cause,
    })),
  ];
}

function depthTraits({ run, content }: Situation, who: Who): Trait[] {
  return depthTerms(run, content).rules.map((rule) =>
    traitOf('depth', who === HERO ? rule : { ...rule.foes, id: rule.id }),
  );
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
    ...(who === HERO ? heroTraits(situation) : foeTraits(situation, who)),
    ...combatantOf(situation, who).statuses.map(({ id }) => ({
      ...traitOf('status', content.get('status', id)),
      statusId: id,
    })),
    ...depthTraits(situation, who),
  ];
  return [...given, ...statTraits(given, content), ...(who === HERO ? [placeTrait(situation)] : [])];
}

/** The sets that one outfit or one monster has had, by `variantOf`. */
type SetsByVariant = Map<string, TraitSet>;

const setsOfMonster = derived((_: MonsterTemplate): SetsByVariant => new Map());

interface Outfit extends Pick<Hero, 'templateId' | 'blessings'> {
  readonly content: ContentRegistry;
  readonly dungeonId: string;
  readonly sets: SetsByVariant;
}

const outfits = new WeakMap<Hero['equipment'], Outfit>();

function setsOfHero({ run: { hero, dungeonId }, content }: Situation): SetsByVariant {
  const { equipment, templateId, blessings } = hero;
  const known = outfits.get(equipment);
  const isSame =
    known?.content === content && known.blessings === blessings && known.templateId === templateId;
  if (isSame && known.dungeonId === dungeonId) return known.sets;
  const sets: SetsByVariant = new Map();
  outfits.set(equipment, { content, dungeonId, templateId, blessings, sets });
  return sets;
}

/** Names all else that a combatant's lasting traits depend on. */
function variantOf(situation: Situation, who: Who): string {
  const { statuses } = combatantOf(situation, who);
  const { depth } = situation.run;
  const guise = who === HERO ? undefined : foeOf(situation, who).guise;
  const held = statuses.length > 1 ? statuses.map(({ id }) => id).join() : (statuses[0]?.id ?? '');
  return depth || guise ? [held, depth, guise?.itemIds].join('/') : held;
}

/** Every rule asks for these, so each set is worked out once. */
export function traitsOf(situation: Situation, who: Who): TraitSet {
  const sets =
    who === HERO ? setsOfHero(situation) : setsOfMonster(monsterOf(situation, who), situation.content);
  const key = variantOf(situation, who);
  let lasting = sets.get(key);
  if (!lasting) sets.set(key, (lasting = new TraitSet(lastingTraits(situation, who))));

  const skill = plannedSkill(situation, who);
  if (!skill || (skill.block === 0 && skill.triggers.length === 0) || !activeSkill(situation, who))
    return lasting;
  return lasting.ledBy(skill, () => ({
    key: `skill/${skill.id}`,
    cause: causeOfSkill(situation, who, skill),
    modifiers: { armor: skill.block },
    triggers: skill.triggers,
  }));
}
