import { z } from 'zod';
import { chance, dreadLevel, floorNumber, localId, MAX_ROOMS_PER_FLOOR, whole } from '../schemas/fields';
import { extractionCostSchema, GENERATED_LAYOUTS } from '../schemas/floor';

const roomCount = whole(0, MAX_ROOMS_PER_FLOOR);

const floorDefaultsSchema = z
  .strictObject({
    floor: floorNumber.describe('Its number. Floors are listed in order, from 1.'),
    roomCount: roomCount.describe('Combat, treasure, event, rest and boss rooms together.'),
    combatRooms: roomCount.describe('Rooms with a monster.'),
    treasureRooms: roomCount.describe('Rooms with a chest.'),
    eventRooms: roomCount.describe('Rooms with an event.'),
    restRooms: roomCount.describe('Rooms to rest in.'),
    eliteChance: chance.describe('The least chance of an elite. At 0 there are none at any Dread.'),
    hasArmoredEnemies: z.boolean().default(false).describe('Holds an armoured monster, if its pool has one.'),
    extractionCost: extractionCostSchema.default('free').describe('What leaving by its stairwell costs.'),
    hasBoss: z.boolean().default(false).describe('These figures are for a floor that ends in a boss.'),
    hasThreshold: z.boolean().default(false).describe('These figures are for a floor with no stairwell.'),
    layoutType: z.enum(GENERATED_LAYOUTS).describe('How its rooms are joined.'),
  })
  .refine(
    (floor) =>
      floor.roomCount ===
      floor.combatRooms + floor.treasureRooms + floor.eventRooms + floor.restRooms + Number(floor.hasBoss),
    {
      path: ['roomCount'],
      error: 'roomCount is the sum of the combat, treasure, event, rest and boss rooms',
    },
  );

export function hasStairwell(floor: FloorDefaults): boolean {
  return !floor.hasBoss && !floor.hasThreshold;
}

const eliteScalingSchema = z
  .strictObject({
    enabled: z.boolean().describe('Whether Dread adds elites.'),
    baseChance: chance.describe('The chance of an elite where scaling starts.'),
    maxChance: chance.describe('The chance of an elite where scaling ends.'),
    dreadThreshold: dreadLevel.describe('The Dread at which scaling ends.'),
    scalingStart: dreadLevel.describe('The Dread at which scaling starts.'),
  })
  .refine((scaling) => scaling.scalingStart < scaling.dreadThreshold, {
    path: ['scalingStart'],
    error: 'scalingStart is less than dreadThreshold',
  })
  .refine((scaling) => scaling.baseChance <= scaling.maxChance, {
    path: ['maxChance'],
    error: 'maxChance cannot be less than baseChance',
  });

export const dungeonTuningSchema = z.strictObject({
  floors: z
    .array(floorDefaultsSchema)
    .refine(
      (floors) => floors.every(({ floor }, index) => floor === index + 1),
      'List floors 1, 2, 3 and so on',
    )
    .refine((floors) => floors.some(hasStairwell), 'One floor needs a stairwell')
    .describe("Defaults by floor number. A dungeon's own values win."),
  generation: z
    .strictObject({
      roomIdPrefix: localId.describe('What every room id begins with.'),
      connectionStyle: z.enum(['corridor', 'straight']).describe('A linear floor winds, or runs due east.'),
      guaranteeStartSafe: z.boolean().describe('A generated floor begins in a room with no monster.'),
      shuffleRoomOrder: z.boolean().describe('Off, rooms come in order: combat, treasure, event, rest.'),
    })
    .describe('How floors are generated.'),
  backtracking: z
    .strictObject({
      turnCost: whole(0, 100).describe('Exploration turns for going back.'),
      requiresCleared: z
        .boolean()
        .describe('Off, a room that was entered and not cleared can be gone back to.'),
    })
    .describe('Going back to a known room.'),
  dreadEliteScaling: eliteScalingSchema.describe('How Dread raises the chance of elites.'),
});

export type FloorDefaults = z.infer<typeof floorDefaultsSchema>;
export type DreadEliteConfig = z.infer<typeof eliteScalingSchema>;
export type DungeonTuning = z.infer<typeof dungeonTuningSchema>;
