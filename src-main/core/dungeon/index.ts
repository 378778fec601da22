export { floorCountOf } from '../content/schemas/dungeon-checks';
export type { Direction, FloorNumber, LootDropState, RoomState, RoomType } from '../foundation';
export type {
  BossRoomContents,
  CombatRoomContents,
  EventRoomContents,
  ExtractionCostState,
  RestRoomContents,
  RetreatCostState,
  RoomContents,
  StairwellRoomContents,
  ThresholdRoomContents,
  TreasureRoomContents,
} from './contents';
export { calculateEliteChance, promoteEveryFloor } from './elites';
export { FLOOR_CONFIGS, type FloorConfig } from './floor-configs';
export { type FloorPlan, floorPlanner, planFloor, type RoomGenerationParams } from './floor-plan';
export type { FloorLayout } from './generation/floor-layout';
export { createDungeonGenerator, type DungeonGenerator } from './generation/generator';
export { eventContents, rollChest, rollRest } from './generation/room-contents';
export { backtrackRoutes, backtrackTargets } from './navigation/backtracking';
export {
  type Barrier,
  barrierOf,
  barriersOf,
  holdsFight,
  isOneWay,
  type Passes,
  wayBack,
} from './navigation/doors';
export type { NavigationError, NavigationErrorCode } from './navigation/errors';
export { createNavigationManager, type NavigationManager } from './navigation/manager';
export type { NavigationOption } from './navigation/options';
export { previewFor, previewOf, type RoomPreview } from './navigation/previews';
export type { NavigationResult } from './navigation/travel';
export { poolsOnFloor } from './pools';
export { createRoomStateManager, type RoomStateManager } from './room-state';
export {
  currentFloorOf,
  currentRoomOf,
  findRoom,
  floorOf,
  type LivingMonster,
  livingMonsterOf,
  roomOn,
  updateRoom,
} from './rooms';
export {
  type DungeonState,
  dungeonStateSchema,
  type FloorState,
  type RoomConnection,
  type RoomInstanceState,
  type WatcherCombatState,
} from './state';
export { createDungeonSystem, type DungeonSystem } from './system';
