import {
  BASE_PACK_ID,
  type ContentRegistry,
  derived,
  type MonsterTemplate,
  originOf,
  type StatTemplate,
  type Tuning,
} from '../content';
import type { Situation } from '../engine';
import { type Cause, compareIds } from '../foundation';
import { wornItems } from '../hero';
import { combatantOf, HERO, type Who } from './roster';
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

/** The sets that one outfit or one monster has had, by the ids of its statuses. */
type SetsByStatuses = Map<string, TraitSet>;

const setsOfMonster = derived((_: MonsterTemplate): SetsByStatuses => new Map());

interface Outfit extends Pick<Hero, 'templateId' | 'blessings'> {
  readonly content: ContentRegistry;
  readonly dungeonId: string;
  readonly sets: SetsByStatuses;
}

const outfits = new WeakMap<Hero['equipment'], Outfit>();

function setsOfHero({ run: { hero, dungeonId }, content }: Situation): SetsByStatuses {
  const { equipment, templateId, blessings } = hero;
  const known = outfits.get(equipment);
  const isSame =
    known?.content === content && known.blessings === blessings && known.templateId === templateId;
  if (isSame && known.dungeonId === dungeonId) return known.sets;
  const sets: SetsByStatuses = new Map();
  outfits.set(equipment, { content, dungeonId, templateId, blessings, sets });
  return sets;
}

/** Every rule asks for these, so each set is worked out once. */
export function traitsOf(situation: Situation, who: Who): TraitSet {
  const { statuses } = combatantOf(situation, who);
  const sets =
    who === HERO ? setsOfHero(situation) : setsOfMonster(monsterOf(situation, who), situation.content);
  const key = statuses.length > 1 ? statuses.map(({ id }) => id).join() : (statuses[0]?.id ?? '');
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
