import { z } from 'zod';
import { authoredRoomSchema } from './authored-room';
import {
  amountOf,
  boundedList,
  chance,
  dreadLevel,
  floorNumber,
  MAX_ROOMS_PER_FLOOR,
  memberOf,
  reference,
  uniqueBy,
  whole,
} from './fields';
import { checkFloor } from './floor-checks';

export const GENERATED_LAYOUTS = ['linear', 'branching', 'loop'] as const;

export const extractionCostSchema = z.union([
  z.literal('free'),
  z.strictObject({
    goldPercent: chance.default(0).describe("The share of the hero's gold, from 0 to 1."),
    minGold: whole().default(0).describe('The least that it costs.'),
    allowItem: z.boolean().default(false).describe('An item worth the fee may pay it.'),
  }),
]);

const roomCount = amountOf(whole(0, MAX_ROOMS_PER_FLOOR)).optional();

const lockSchema = z.strictObject({
  key: reference('item').describe('The key. It is placed where the player can reach it first.'),
  locks: z
    .enum(['exit', 'prize'])
    .default('exit')
    .describe('The way to the exit, or a dead end off it. A lock that finds no free door is left out.'),
});

/** What a floor leaves out comes from the same floor of `configs/dungeon.json`. */
export const floorSchema = z
  .strictObject({
    floor: floorNumber.describe('Its number, from 1.'),
    layoutType: z
      .enum([...GENERATED_LAYOUTS, 'authored'])
      .optional()
      .describe('A corridor, forks that merge again, a ring, or rooms that you draw yourself.'),
    roomCount: roomCount.describe('Combat, treasure, event, rest and boss rooms together. Only a check.'),
    combatRooms: roomCount.describe('Rooms with a monster: a number or [lowest, highest].'),
    treasureRooms: roomCount.describe('Rooms with a chest.'),
    eventRooms: roomCount.describe('Rooms with an event.'),
    restRooms: roomCount.describe('Rooms to rest in.'),
    eliteChance: chance
      .optional()
      .describe('The least chance of an elite. At 0 there are none at any Dread.'),
    groupChance: chance
      .optional()
      .describe("The share of its basic fights that are against a group, in place of the dungeon's."),
    lootMultiplier: z.number().min(0).max(100).optional().describe('Scales the gold in loot.'),
    hasArmoredEnemies: z.boolean().optional().describe('Holds an armoured monster, if its pool has one.'),
    extractionCost: extractionCostSchema.optional().describe('What leaving by its stairwell costs.'),
    dreadPerRoom: dreadLevel.optional().describe('Dread for each new room.'),
    theme: reference('theme').optional().describe("Its look and prose, in place of the dungeon's."),
    monsterPool: z
      .array(reference('monster'))
      .optional()
      .describe("Basic monsters, in place of the dungeon's."),
    elitePool: z.array(reference('monster')).optional().describe("Elites, in place of the dungeon's."),
    eventPool: z.array(reference('event')).optional().describe("Events, in place of the dungeon's."),
    guaranteed: boundedList(reference(['monster', 'event', 'item']), MAX_ROOMS_PER_FLOOR)
      .optional()
      .describe('Monsters, events and items that it always holds. Rooms are added for them if need be.'),
    locks: z.array(lockSchema).max(50).optional().describe('Locked doors on a generated floor.'),
    start: memberOf('rooms')
      .optional()
      .describe('The room where an authored floor begins. Left out, its first.'),
    rooms: z
      .array(authoredRoomSchema)
      .max(MAX_ROOMS_PER_FLOOR)
      .superRefine(uniqueBy('id'))
      .optional()
      .describe('The rooms of an authored floor. Its counts, locks and guarantees are then not used.'),
  })
  .superRefine(checkFloor);

export type ExtractionCost = z.infer<typeof extractionCostSchema>;
export type FloorLock = z.infer<typeof lockSchema>;
export type FloorTemplate = z.infer<typeof floorSchema>;
