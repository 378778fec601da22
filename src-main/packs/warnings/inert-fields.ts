import {
  type AuthoredRoom,
  type ContentRegistry,
  type DungeonTemplate,
  type Effect,
  endingOf,
  type EventTemplate,
  floorCountOf,
  type FloorTemplate,
  type ItemTemplate,
  type LootTable,
  type MonsterTemplate,
  pathOfUse,
  type Requirement,
  TYPES_BY_ITEM_FIELD,
  usesOf,
} from '../../core/content';
import { listOf, quote } from '../problems/wording';
import { inEach, type Inert, inertField, under, unused } from './inert';
import { inEffects, inSkill, inTriggers, type Setting } from './inert-rules';
import type { EntryWarning } from './warning';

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

/** The stats that the engine asks only the hero for. */
const HERO_STATS = [
  'dreadPerRoom',
  'goldFind',
  'fleeChance',
  'trapSense',
  'keyholeCost',
  'trueIntents',
  'trueWitnesses',
  'truePreviews',
];

const FIELDS_OF_SOME_TYPES = Object.entries<readonly string[]>(TYPES_BY_ITEM_FIELD).map(([field, types]) => ({
  field,
  types,
  reason: `it is for the type ${listOf(types.map(quote), 'or')}`,
}));

/** The fields that can have no effect where they stand. */
export function inertFields(registry: ContentRegistry): EntryWarning[] {
  const each = <Entry extends { id: string }>(
    entries: readonly Entry[],
    find: (entry: Entry) => Inert[],
  ): EntryWarning[] =>
    entries.flatMap((entry) =>
      find(entry).map((inert): EntryWarning => ({ ...inert, entryId: entry.id, code: 'no-effect' })),
    );
  const heros: Setting = { registry, owner: 'hero' };
  const outside: Setting = { ...heros, during: 'outside' };
  return [
    ...each(registry.all('item'), (item) => inItem(item, heros)),
    ...each(registry.all('monster'), (monster) => inMonster(monster, registry)),
    ...each(registry.all('hero'), (hero) => inTriggers(hero, heros)),
    ...each(registry.all('skill'), (skill) => inSkill(skill, 'hero', registry)),
    ...each([...registry.all('status'), ...registry.all('stat')], (entry) => inTriggers(entry, { registry })),
    ...each(registry.all('blessing'), (blessing) => [
      ...inEffects('effects', blessing.effects, heros),
      ...inTriggers(blessing, heros),
    ]),
    ...each(registry.all('depth'), (depth) => [
      ...inTriggers(depth, heros),
      ...inTriggers(depth.foes, { registry, owner: 'monster', during: 'fight' }).map((inert) => ({
        ...inert,
        path: ['foes', ...inert.path],
      })),
    ]),
    ...each(registry.all('event'), (event) => inEvent(event, outside)),
    ...each(registry.all('loot'), inLoot),
    ...each(registry.all('dungeon'), (dungeon) => inDungeon(dungeon, outside)),
    ...each([...registry.all('dungeon'), ...registry.all('wilds')], (place) => [
      ...(place.unlocked ? unused(place, ['unlockCondition'], '"unlocked" is true') : []),
      ...inTriggers(place, heros),
    ]),
  ];
}

function inItem(item: ItemTemplate, setting: Setting): Inert[] {
  const byType = FIELDS_OF_SOME_TYPES.filter(({ types }) => !types.includes(item.type)).flatMap(
    ({ field, reason }) => unused(item, [field], `${reason}, and this is "${item.type}"`),
  );
  return [
    ...byType,
    ...(item.type === 'key' ? unused(item, ['shopWeight'], 'the merchant stocks no keys') : []),
    ...inEffects('onHit', item.onHit, { ...setting, during: 'fight' }),
    ...inEffects('effects', item.effects, setting),
    ...inTriggers(item, setting),
  ];
}

function inMonster(monster: MonsterTemplate, registry: ContentRegistry): Inert[] {
  return [
    ...under(['modifiers'], unused(monster.modifiers, HERO_STATS, 'the game asks only the hero for it')),
    ...inTriggers(monster, { registry, owner: 'monster', during: 'fight' }),
    ...inEach('moves', monster.moves, (move) => inSkill(move, 'monster', registry)),
    ...inEach('phases', monster.phases, (phase) =>
      phase.cycle ? unused(phase, ['moves'], 'the phase has a "cycle"') : [],
    ),
  ];
}

function inLoot(table: LootTable): Inert[] {
  if (table.items.length > 0) return [];
  return unused(table, ['rolls', 'itemChance', 'rarityBonus'], 'there are no "items" to roll for');
}

/** A choice of an event, or the use of scenery. */
function inOffer(
  { requires, effects }: { requires: Requirement; effects: readonly Effect[] },
  setting: Setting,
): Inert[] {
  const { flag, notFlag, minDread = 0, maxDread = Infinity } = requires;
  const isImpossible = minDread > maxDread || (flag !== undefined && flag === notFlag);
  const never = { path: ['requires'], message: 'This can never hold, since its parts rule each other out.' };
  return [...(isImpossible ? [never] : []), ...inEffects('effects', effects, setting)];
}

function inEvent({ choices }: EventTemplate, setting: Setting): Inert[] {
  return inEach('choices', choices, (choice) => [
    ...inOffer(choice, setting),
    ...inEach('outcomes', choice.outcomes, ({ effects }) => inEffects('effects', effects, setting)),
  ]);
}

function inDungeon(dungeon: DungeonTemplate, setting: Setting): Inert[] {
  const hasBoss = endingOf(dungeon, floorCountOf(dungeon)) === 'boss';
  return [
    ...(hasBoss ? [] : unused(dungeon, ['bossWarning'], 'the dungeon has no boss')),
    ...(dungeon.bossId ? [] : unused(dungeon, ['otherBosses'], 'the dungeon has no "bossId"')),
    ...(dungeon.map === false ? unused(dungeon, ['backtrack'], 'the dungeon has no map to go back by') : []),
    ...inEach('floors', dungeon.floors, (floor) => inFloor(floor, setting)),
  ];
}

function inFloor(floor: FloorTemplate, setting: Setting): Inert[] {
  if (!floor.rooms) return [];
  return [
    ...unused(floor, GENERATION_FIELDS, 'the floor lists its "rooms"'),
    ...inEach('rooms', floor.rooms, (room) => inRoom(room, setting)),
    ...sharedCells(floor.rooms),
  ];
}

function sharedCells(rooms: readonly AuthoredRoom[]): Inert[] {
  const holders = new Map<string, string>();
  return inEach('rooms', rooms, ({ id, at }) => {
    if (!at) return [];
    const holder = holders.get(at.join());
    if (holder === undefined) holders.set(at.join(), id);
    return holder === undefined
      ? []
      : [inertField('at', `"${holder}" is in that cell, so this room is set beside it`)];
  });
}

function inRoom(room: AuthoredRoom, setting: Setting): Inert[] {
  const { descriptions = [] } = room;
  const always = descriptions.findIndex((each) => each.if === undefined);
  const neverShown = always >= 0 && always < descriptions.length - 1;
  return [
    ...inEach('scenery', room.scenery, (scenery) =>
      usesOf(scenery).flatMap((use) => under(pathOfUse(scenery, use.id), inOffer(use, setting))),
    ),
    ...inEach('exits', room.exits, ({ effects }) => inEffects('effects', effects, setting)),
    ...inEffects('onFirstEnter', room.onFirstEnter, setting),
    ...inEffects('onEnter', room.onEnter, setting),
    ...(neverShown
      ? [
          {
            path: ['descriptions', always + 1],
            message: 'This is never shown: the one before it has no "if".',
          },
        ]
      : []),
  ];
}
