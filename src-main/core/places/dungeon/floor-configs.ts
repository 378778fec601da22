import dungeonConfig from '../../../../configs/dungeon.json' with { type: 'json' };
import { dungeonTuningSchema, hasStairwell } from '../../content';
import type { FloorNumber } from '../../foundation';

export interface FloorConfig {
  readonly floor: FloorNumber;
  readonly roomCount: number;
  readonly combatRooms: number;
  readonly treasureRooms: number;
  readonly eventRooms: number;
  readonly restRooms: number;
  readonly hasStairwell: boolean;
  readonly hasThreshold: boolean;
  readonly hasBoss: boolean;
  readonly eliteSpawnChance: number;
}

/** The defaults of optional arguments. The game itself passes the tuning that its run began with. */
export const BUILT_IN_TUNING = dungeonTuningSchema.parse(dungeonConfig);

export const FLOOR_CONFIGS: readonly FloorConfig[] = BUILT_IN_TUNING.floors.map((floor) => ({
  floor: floor.floor,
  roomCount: floor.roomCount,
  combatRooms: floor.combatRooms,
  treasureRooms: floor.treasureRooms,
  eventRooms: floor.eventRooms,
  restRooms: floor.restRooms,
  hasStairwell: hasStairwell(floor),
  hasThreshold: floor.hasThreshold,
  hasBoss: floor.hasBoss,
  eliteSpawnChance: floor.eliteChance,
}));
