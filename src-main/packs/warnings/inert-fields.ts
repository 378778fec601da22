import {
  actsIn,
  type AuthoredRoom,
  type ContentRegistry,
  type DungeonTemplate,
  type Effect,
  type EffectSetting,
  endingOf,
  type EventTemplate,
  floorCountOf,
  type FloorTemplate,
  type ItemTemplate,
  type LootTable,
  type MonsterTemplate,
  type Requirement,
  TYPES_BY_ITEM_FIELD,
} from '../../core/content';
import { childOf, isList, isObject, type Path } from '../json/values';
import { listOf, quote } from '../problems/wording';
import type { EntryWarning } from './warning';

/** A field that does nothing, by its path from the value that was looked at. */
interface Inert {
  readonly path: Path;
  readonly message: string;
}

const GENERATION_FIELDS = [
  'roomCount',
  'combatRooms',
  'treasureRooms',
  'eventRooms',
  'restRooms',
  'hasArmoredEnemies',
  'guaranteed',
  'locks',
] as const;

const WRONG_SETTING: Readonly<Record<EffectSetting, string>> = {
  fight: 'This effect does nothing here: a fight cannot start during another.',
  outside: 'This effect does nothing here: it acts only during a fight.',
};

/** The fields that can have no effect where they stand. */
export function inertFields(registry: ContentRegistry): EntryWarning[] {
  const each = <Entry extends { id: string }>(
    entries: readonly Entry[],
    find: (entry: Entry) => Inert[],
  ): EntryWarning[] =>
    entries.flatMap((entry) =>
      find(entry).map((inert): EntryWarning => ({ ...inert, entryId: entry.id, code: 'no-effect' })),
    );
  return [
    ...each(registry.all('item'), inItem),
    ...each(registry.all('monster'), inMonster),
    ...each(registry.all('event'), inEvent),
    ...each(registry.all('loot'), inLoot),
    ...each(registry.all('dungeon'), inDungeon),
    ...each([...registry.all('dungeon'), ...registry.all('wilds')], (place) =>
      place.unlocked ? unused(place, ['unlockCondition'], '"unlocked" is true') : [],
    ),
  ];
}

function under(path: Path, found: readonly Inert[]): Inert[] {
  return found.map((inert) => ({ ...inert, path: [...path, ...inert.path] }));
}

function inEach<Member>(
  field: string,
  members: readonly Member[],
  find: (member: Member) => Inert[],
): Inert[] {
  return members.flatMap((member, index) => under([field, index], find(member)));
}

function unused(owner: object, fields: readonly string[], reason: string): Inert[] {
  const saysSomething = (value: unknown): boolean =>
    isList(value) || isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
  return fields
    .filter((field) => saysSomething(childOf(owner, field)))
    .map((field) => ({ path: [field], message: `"${field}" does nothing here: ${reason}.` }));
}

function inEffects(field: string, effects: readonly Effect[], setting: EffectSetting): Inert[] {
  return inEach(field, effects, (effect) =>
    actsIn(setting, effect) ? [] : [{ path: [], message: WRONG_SETTING[setting] }],
  );
}

function inItem(item: ItemTemplate): Inert[] {
  const byType = Object.entries<readonly string[]>(TYPES_BY_ITEM_FIELD)
    .filter(([, types]) => !types.includes(item.type))
    .flatMap(([field, types]) =>
      unused(
        item,
        [field],
        `it is for the type ${listOf(types.map(quote), 'or')}, and this is "${item.type}"`,
      ),
    );
  const unsold = item.type === 'key' ? unused(item, ['shopWeight'], 'the merchant stocks no keys') : [];
  return [...byType, ...unsold, ...inEffects('onHit', item.onHit, 'fight')];
}

function inMonster({ moves, phases }: MonsterTemplate): Inert[] {
  return [
    ...inEach('moves', moves, (move) => [
      ...inEffects('effects', move.effects, 'fight'),
      ...(move.damage === 0 ? unused(move, ['pierce'], 'the move does no damage') : []),
    ]),
    ...inEach('phases', phases, (phase) =>
      phase.cycle ? unused(phase, ['moves'], 'the phase has a "cycle"') : [],
    ),
  ];
}

function inLoot(table: LootTable): Inert[] {
  if (table.items.length > 0) return [];
  return unused(table, ['rolls', 'itemChance', 'rarityBonus'], 'there are no "items" to roll for');
}

/** A choice of an event, or the use of scenery. */
function inOffer({ requires, effects }: { requires: Requirement; effects: readonly Effect[] }): Inert[] {
  const { flag, notFlag, minDread = 0, maxDread = Infinity } = requires;
  const isImpossible = minDread > maxDread || (flag !== undefined && flag === notFlag);
  const never = { path: ['requires'], message: 'This can never hold, since its parts rule each other out.' };
  return [...(isImpossible ? [never] : []), ...inEffects('effects', effects, 'outside')];
}

function inEvent({ choices }: EventTemplate): Inert[] {
  return inEach('choices', choices, (choice) => [
    ...inOffer(choice),
    ...inEach('outcomes', choice.outcomes, ({ effects }) => inEffects('effects', effects, 'outside')),
  ]);
}

function inDungeon(dungeon: DungeonTemplate): Inert[] {
  const hasBoss = endingOf(dungeon, floorCountOf(dungeon)) === 'boss';
  return [
    ...(hasBoss ? [] : unused(dungeon, ['bossWarning'], 'the dungeon has no boss')),
    ...inEach('floors', dungeon.floors, inFloor),
  ];
}

function inFloor(floor: FloorTemplate): Inert[] {
  if (!floor.rooms) return [];
  return [
    ...unused(floor, GENERATION_FIELDS, 'the floor lists its "rooms"'),
    ...inEach('rooms', floor.rooms, inRoom),
  ];
}

function inRoom({ scenery }: AuthoredRoom): Inert[] {
  return inEach('scenery', scenery, ({ use }) => (use ? under(['use'], inOffer(use)) : []));
}
