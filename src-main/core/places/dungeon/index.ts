export type { Direction, RoomType } from '../../../../src-shared/vocabulary';
export type { EventRoomContents, RestRoomContents, TreasureRoomContents } from '../../features';
export type { FloorNumber, LootDropState, NavigationErrorCode, RoomState } from '../../foundation';
export type {
  BossRoomContents,
  CombatRoomContents,
  ExtractionCostState,
  RetreatCostState,
  RoomContents,
  StairwellRoomContents,
  ThresholdRoomContents,
} from './contents';
export { layOutCells } from './authored/cells';
export { chartedRoomsOf, knownRoomsOf } from './charted';
export { authoredRoomOf, dungeonOf, dungeonPlaceOf, passesOf, planOf } from './current-dungeon';
export { calculateEliteChance, eliteChanceOn, promoteEveryFloor } from './elites';
export { FLOOR_CONFIGS, type FloorConfig } from './floor-configs';
export { type FloorPlan, floorPlanner, planFloor, type RoomGenerationParams } from './floor-plan';
export { shownDoorsOf, tallyOf, type TallyRow } from './floor-tally';
export type { FloorLayout } from './generation/floor-layout';
export { createDungeonGenerator, type DungeonGenerator } from './generation/generator';
export { DEFAULT_WARNING } from './generation/room-contents';
export { featureInSight, isUnlit, itemsInSight, sceneryInSight } from './light';
export { backtrackRoutes } from './navigation/backtracking';
export {
  type Barrier,
  barrierOf,
  barriersOf,
  destinationsOf,
  doorsShown,
  doorsTo,
  holdsFight,
  isHidden,
  isOneWay,
  openDoorTo,
  type Passes,
} from './navigation/doors';
export { type NavigationError, REFUSALS } from './navigation/errors';
export { createNavigationManager, type NavigationManager } from './navigation/manager';
export type { NavigationOption } from './navigation/options';
export type { RoomPreview } from './navigation/previews';
export type { NavigationResult } from './navigation/travel';
export { dungeonPlaceSchema } from './place';
export { createRoomStateManager, type RoomStateManager } from './room-state';
export {
  currentFloorOf,
  currentRoomOf,
  findRoom,
  floorOf,
  livingMonsterOf,
  roomDrawnAs,
  roomOn,
} from './rooms';
export { dungeonRules } from './rules';
export { commandToUse, sceneryHere, useNamedBy } from './scenery';
export {
  doorOf,
  lookoutOf,
  showAsFirstSeen,
  showFromOutside,
  shownDoorsAt,
  type ShownRoom,
  type ShownSign,
  showRoom,
  truePreview,
} from './shown-rooms';
export { isBossDead, wayOutOf } from './stairs';
export type {
  DungeonState,
  FloorState,
  RoomConnection,
  RoomInstanceState,
  WatcherCombatState,
} from './state';
export { createDungeonSystem, type DungeonSystem } from './system';
export { doorsOf, moveThrough } from './walking';
export { shadeHere, shadeIn } from './shade';
