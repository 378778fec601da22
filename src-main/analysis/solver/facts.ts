import type { ContentRegistry, DungeonTemplate, Effect, LootSource, Requirement } from '../../core/content';
import type { RoomInstanceState } from '../../core/places/dungeon';

/**
 * Something that is true of the hero. Holding more facts never shuts anything, which is why a flag that
 * must not be set is the fact `unset`, held until it is lost. Nothing gives `survival`, which a deed
 * that kills the hero needs. A `counter` is never held: it only names what a formula reads.
 */
export type Fact =
  | `${'key' | 'item' | 'flag' | 'counter' | 'unset' | 'untaken'} ${string}`
  | 'light'
  | 'survival';

export interface Source {
  readonly template: DungeonTemplate;
  readonly registry: ContentRegistry;
  /** The flags and counters whose values cannot be known on this floor. Left out, those that never can. */
  readonly doubted?: ReadonlySet<Fact>;
}

export function factsOfItem(id: string, { registry }: Source): Fact[] {
  const item = registry.get('item', id);
  const facts: Fact[] = [`item ${item.id}`];
  if (item.type === 'key') facts.push(`key ${item.id}`);
  if (item.light) facts.push('light');
  return facts;
}

function alwaysIn(tableId: string, source: Source): Fact[] {
  return source.registry.find('loot', tableId)?.always.flatMap((id) => factsOfItem(id, source)) ?? [];
}

function tableFor(kind: LootSource, { template, registry }: Source): string {
  return template.loot?.[kind] ?? registry.tuning.defaults.loot[kind];
}

export function sureChestFacts(chestType: LootSource, source: Source): Fact[] {
  return alwaysIn(tableFor(chestType, source), source);
}

function sureDrops(monsterId: string, rank: LootSource | undefined, source: Source): Fact[] {
  const monster = source.registry.get('monster', monsterId);
  const drops = monster.drops.filter(({ chance }) => chance === 1);
  return [
    ...drops.flatMap(({ item }) => factsOfItem(item, source)),
    ...alwaysIn(monster.loot ?? tableFor(rank ?? monster.type, source), source),
  ];
}

/** What killing the room's monster gives, whichever monster Dread puts there. */
export function sureSpoils({ contents }: RoomInstanceState, source: Source): Fact[] {
  if (contents.type === 'boss') return sureDrops(contents.bossTemplateId, 'boss', source);
  if (contents.type !== 'combat') return [];
  const drops = sureDrops(contents.enemyTemplateId, contents.isElite ? 'elite' : undefined, source);
  const eliteDrops = contents.elite ? sureDrops(contents.elite.templateId, 'elite', source) : drops;
  return drops.filter((fact) => eliteDrops.includes(fact));
}

export function sureGains(effects: readonly Effect[], source: Source): Fact[] {
  return effects
    .filter((effect) => (effect.chance ?? 1) === 1 && effect.if === undefined)
    .flatMap((effect): Fact[] => {
      if (effect.type === 'flag') return [`flag ${effect.flag}`];
      if (effect.type === 'giveItem') return factsOfItem(effect.item, source);
      if (effect.type === 'loot') return alwaysIn(effect.table, source);
      return effect.type === 'fight' ? sureDrops(effect.monster, undefined, source) : [];
    });
}

/** A loss counts even where it is only possible, since some play will then suffer it. */
export function possibleLosses(effects: readonly Effect[], source: Source): Fact[] {
  return effects
    .filter(({ chance }) => chance !== 0)
    .flatMap((effect): Fact[] => {
      if (effect.type === 'flag') return [`unset ${effect.flag}`];
      const isTaken = effect.type === 'takeItem' && source.registry.get('item', effect.item).type !== 'key';
      return isTaken ? factsOfItem(effect.item, source) : [];
    });
}

/** Null for a requirement that no play is sure to meet. */
export function factsRequired(requirement: Requirement, { registry }: Source): Fact[] | null {
  const { gold = 0, health = 0, minDread = 0, maxDread = 100, item, flag, notFlag } = requirement;
  if (gold > 0 || health > 1 || minDread > 0 || maxDread < 100) return null;
  const facts: Fact[] = [];
  if (item !== undefined) facts.push(`item ${registry.get('item', item).id}`);
  if (flag !== undefined) facts.push(`flag ${flag}`);
  if (notFlag !== undefined) facts.push(`unset ${notFlag}`);
  return facts;
}

/** The items that an effect gives for sure, if it happens at all. */
export function itemsGivenBy(effect: Effect, source: Source): string[] {
  return subjectsOf('item', sureGains([{ ...effect, if: undefined, chance: undefined }], source));
}

export function subjectsOf(kind: 'item' | 'key' | 'flag' | 'unset', facts: Iterable<Fact>): string[] {
  return [...facts].filter((fact) => fact.startsWith(`${kind} `)).map(subjectOf);
}

export function subjectOf(fact: Fact): string {
  return fact.slice(fact.indexOf(' ') + 1);
}
