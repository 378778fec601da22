export { type AtDepth, depthLevels, type DepthTerms, depthTerms } from './depths';
export { derived } from './derived';
export {
  evaluate,
  evaluateWhole,
  expressionOf,
  type Figure,
  type FormulaScope,
  holds,
} from './formulas/evaluate';
export { type Query, type Subject, type Variable, VITALS } from './formulas/names';
export { BINARY_OPERATORS, toWhole, UNARY_OPERATORS } from './formulas/operators';
export { type Expression, FormulaError, type FormulaName, parseFormula, partsOf } from './formulas/parse';
export { type Knot, knotsOf } from './geometry/notation';
export { actingIn, actingPartOf, actsIn, type EffectSetting, needsFight, TYPES_BY_ITEM_FIELD } from './inert';
export { parsePart } from './notation';
export { dreadPerTurn, kitOf, kitOfHero, type Origin, originOf, shadeMonsterOf, watcherOf } from './origin';
export { type FloorPools, lookUp, lookUpPools, type Pools, poolsOnFloor } from './pools';
export { BASE_PACK_ID, type ContentEntries, type ContentRegistry, createContentRegistry } from './registry';
export { CONTENT_SCHEMAS, type Templates } from './schemas';
export type { AchievementTemplate } from './schemas/achievement';
export type { AuthoredRoom } from './schemas/authored-room';
export type { BiomeTemplate } from './schemas/biome';
export type { BlessingTemplate } from './schemas/blessing';
export type { CampaignTemplate, Goal } from './schemas/campaign';
export type { ContractTemplate } from './schemas/contract';
export { type DeceitRates, dungeonSchema, type DungeonTemplate, type LootSource } from './schemas/dungeon';
export { authoredExitOf, endingOf, floorCountOf, type FloorEnding } from './schemas/dungeon-checks';
export { type Effect, type EffectOf, effectSchema, type Requirement, type Target } from './schemas/effect';
export type { EndingTemplate, PageTemplate } from './schemas/ending';
export type { EventChoice, EventTemplate } from './schemas/event';
export { authoredDoorsOf, type AuthoredExit, directionBack, farRoomOf, roomsBehind } from './schemas/exit';
export {
  CONTENT_FOLDERS,
  type ContentKind,
  entryId,
  figureOf,
  isMedia,
  LARGEST_NUMBER,
  linkFields,
  listBounds,
  localId,
  MAX_FLOORS,
  MAX_FOES,
  MAX_FORMULA_DEPTH,
  MAX_FORMULA_LENGTH,
  MAX_HITS,
  MAX_ROOMS_PER_FLOOR,
  type MediaLink,
  MOST_FOES_EVER,
  name,
  nameFields,
  type NameKind,
  type NameUse,
  pickFields,
  prose,
  statId,
  textFields,
  uniqueBy,
} from './schemas/fields';
export type { Feat } from './schemas/feat';
export type { FightLies } from './schemas/fight-lies';
export type { FigurePart, FigureShape, FigureTemplate } from './schemas/figure';
export { type ExtractionCost, type FloorLock, type FloorTemplate, GENERATED_LAYOUTS } from './schemas/floor';
export type { ItemTemplate } from './schemas/item';
export type { LineTemplate, Measures, RunCondition } from './schemas/line';
export type { LootTable } from './schemas/loot';
export { type Moment, MOMENTS, SETTABLE_MOMENTS } from './schemas/moments';
export type { MonsterPhase, MonsterTemplate } from './schemas/monster';
export type { MusicTemplate } from './schemas/music';
export type { PersonTemplate } from './schemas/person';
export { authoredTypeOf } from './schemas/room-checks';
export type { Shelf } from './schemas/shelf';
export { isRepeatable, pathOfUse, type Scenery, type SceneryUse, usesOf } from './schemas/scenery';
export { moveSchema, type Skill } from './schemas/skill';
export { type Modifiers, STAT_UNITS, statSchema, type StatTemplate } from './schemas/stat';
export type { StatusTemplate } from './schemas/status';
export type { ThemeTemplate } from './schemas/theme';
export { type Trigger, triggerSchema } from './schemas/trigger';
export { type Deed, deedsOf, TOTALS, type UnlockCondition } from './schemas/unlock';
export type { WildsTemplate } from './schemas/wilds';
export type { Benefits, WorkTemplate } from './schemas/work';
export { hasReached, tierOf, tiersAboveCalm } from './tiers';
export { type Tuning, tuningSchema } from './tuning';
export {
  type DreadEliteConfig,
  type DungeonTuning,
  dungeonTuningSchema,
  type FloorDefaults,
  hasStairwell,
} from './tuning/dungeon';
export type { RoomsTuning } from './tuning/rooms';
