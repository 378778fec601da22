import {
  type AuthoredRoom,
  derived,
  type DungeonTemplate,
  type Effect,
  expressionOf,
  partsOf,
  usesOf,
} from '../../core/content';
import { type Fact, factsOfItem, itemsGivenBy, type Source } from './facts';

/** The effects that can open a way, shut one or end the hero. */
const TELLING_EFFECTS: readonly Effect['type'][] = [
  'flag',
  'clearFlag',
  'counter',
  'giveItem',
  'takeItem',
  'loot',
  'fight',
  'health',
];

export function roomsOf({ floors }: DungeonTemplate): AuthoredRoom[] {
  return floors.flatMap(({ rooms = [] }) => rooms);
}

export function entryEffectsOf(room: AuthoredRoom | undefined): Effect[] {
  return room ? [...room.onFirstEnter, ...room.onEnter] : [];
}

export function effectListsIn(room: AuthoredRoom): (readonly Effect[])[] {
  return [
    entryEffectsOf(room),
    ...[...room.exits, ...room.scenery.flatMap(usesOf)].map(({ effects }) => effects),
  ];
}

export function formulasOf(effect: Effect): string[] {
  const figures =
    effect.type === 'counter' ? [effect.set, effect.add] : ['amount' in effect && effect.amount];
  return [effect.if, effect.chance, ...figures].filter((figure) => typeof figure === 'string');
}

/** The formulas that say whether its doors and its scenery can be used. */
export function conditionsIn({ exits, scenery }: AuthoredRoom): string[] {
  return [
    ...exits.flatMap((exit) => [exit.if, exit.hiddenUntil]),
    ...scenery.flatMap(usesOf).map(({ requires }) => requires.if),
  ].filter((condition) => condition !== undefined);
}

export function formulasIn(room: AuthoredRoom): string[] {
  const effects = effectListsIn(room)
    .flat()
    .filter(({ type }) => TELLING_EFFECTS.includes(type));
  return [...conditionsIn(room), ...effects.flatMap(formulasOf)];
}

export function readBy(formula: string, { registry }: Source): Fact[] {
  return partsOf(expressionOf(formula)).flatMap((part): Fact[] => {
    if (part.type !== 'query' || part.query === 'tagged') return [];
    const { text } = part.name;
    return [part.query === 'has' ? `item ${registry.get('item', text).id}` : `${part.query} ${text}`];
  });
}

/** The flags, counters and things that a room asks about. */
export function readIn(room: AuthoredRoom, source: Source): Fact[] {
  const requirements = room.scenery.flatMap(usesOf).map(({ requires }) => requires);
  const flags = [
    ...room.exits.map(({ flag }) => flag),
    ...requirements.flatMap(({ flag, notFlag }) => [flag, notFlag]),
  ];
  const idOf = (item: string): string => source.registry.get('item', item).id;
  return [
    ...(room.dark ? (['light'] as const) : []),
    ...flags.flatMap((flag): Fact[] => (flag === undefined ? [] : [`flag ${flag}`])),
    ...room.exits.flatMap(({ key }): Fact[] => (key === undefined ? [] : [`key ${idOf(key)}`])),
    ...requirements.flatMap(({ item }): Fact[] => (item === undefined ? [] : [`item ${idOf(item)}`])),
    ...formulasIn(room).flatMap((formula) => readBy(formula, source)),
  ];
}

const readAnywhere = derived((template: DungeonTemplate, registry) => {
  const lockKeys = template.floors.flatMap(({ locks = [] }) =>
    locks.map(({ key }): Fact => `key ${registry.get('item', key).id}`),
  );
  return new Set([...lockKeys, ...roomsOf(template).flatMap((room) => readIn(room, { template, registry }))]);
});

/** Whether any floor of the dungeon asks about it. */
export function isRead(fact: Fact, { template, registry }: Source): boolean {
  return readAnywhere(template, registry).has(fact);
}

export function isWanted(itemId: string, source: Source): boolean {
  return factsOfItem(itemId, source).some((fact) => isRead(fact, source));
}

export function nameWrittenBy(effect: Effect): Fact | undefined {
  if (effect.type === 'counter') return `counter ${effect.counter}`;
  return effect.type === 'flag' || effect.type === 'clearFlag' ? `flag ${effect.flag}` : undefined;
}

/** Whether it changes something that a floor asks about. */
export function matters(effect: Effect, source: Source): boolean {
  const name = nameWrittenBy(effect);
  if (name) return isRead(name, source);
  return (effect.type === 'takeItem' ? [effect.item] : itemsGivenBy(effect, source)).some((id) =>
    isWanted(id, source),
  );
}
