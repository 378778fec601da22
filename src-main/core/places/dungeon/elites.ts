import type { ContentRegistry, DreadEliteConfig } from '../../content';
import { byId, clamp, type FloorNumber, MAX_DREAD } from '../../foundation';
import { BUILT_IN_TUNING } from './floor-configs';
import type { FloorPlan } from './floor-plan';
import { floorOf, replaceFloor } from './rooms';
import type { DungeonState, FloorState, RoomInstanceState } from './state';

/** Rises in a straight line with Dread, and is never less than the floor's own chance. */
export function calculateEliteChance(
  dread: number,
  baseChance: number = BUILT_IN_TUNING.dreadEliteScaling.baseChance,
  config: DreadEliteConfig = BUILT_IN_TUNING.dreadEliteScaling,
): number {
  if (!config.enabled) return baseChance;
  const progress = clamp((dread - config.scalingStart) / (config.dreadThreshold - config.scalingStart), 0, 1);
  return Math.max(baseChance, config.baseChance + (config.maxChance - config.baseChance) * progress);
}

/** The share of a floor's fights that are elites', for a hero who arrives with this Dread. */
export function eliteChanceOn(
  { eliteChance, elitePool }: FloorPlan,
  dread: number,
  content: ContentRegistry,
): number {
  if (eliteChance === 0 || elitePool.length === 0) return 0;
  return calculateEliteChance(dread, eliteChance, content.tuning.dungeon.dreadEliteScaling);
}

/** The least Dread at which a room's roll makes it an elite's, or null if none does. */
export function dreadForElite(roll: number, floorChance: number, config: DreadEliteConfig): number | null {
  if (floorChance === 0 || roll >= calculateEliteChance(MAX_DREAD, floorChance, config)) return null;
  let dread = 0;
  while (roll >= calculateEliteChance(dread, floorChance, config)) dread++;
  return dread;
}

function promoteRoom(room: RoomInstanceState, dread: number): RoomInstanceState {
  const { contents } = room;
  if (contents.type !== 'combat' || !contents.elite || dread < contents.elite.fromDread) return room;
  return {
    ...room,
    contents: { ...contents, enemyTemplateId: contents.elite.templateId, isElite: true, elite: null },
  };
}

export function promoteFloor(floor: FloorState, dread: number): FloorState {
  return { ...floor, rooms: byId(Object.values(floor.rooms).map((room) => promoteRoom(room, dread))) };
}

export function promoteElites(dungeon: DungeonState, floor: FloorNumber, dread: number): DungeonState {
  return replaceFloor(dungeon, promoteFloor(floorOf(dungeon, floor), dread));
}

/** Every floor as it would be on arrival at this Dread. */
export function promoteEveryFloor(dungeon: DungeonState, dread: number): DungeonState {
  return Object.values(dungeon.floors).reduce(
    (promoted, floor) => replaceFloor(promoted, promoteFloor(floor, dread)),
    dungeon,
  );
}
