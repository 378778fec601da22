export { addCapped, CAPS } from './caps';
export { type Cause, causeSchema } from './cause';
export { type Dice, diceFrom } from './dice';
export {
  createEventBus,
  type DrainableBus,
  type EventBus,
  type EventEmitter,
  narrowBus,
  type Update,
} from './event-bus';
export { type EventDraft, type EventOf, type EventType, type GameEvent, gameEventSchema } from './events';
export { byId, compareIds, generateEntityId, sortedById } from './ids';
export { lootDropSchema, type LootDropState } from './loot-drop';
export { type Amount, clamp, sum, toRange, valueForFloor } from './numbers';
export {
  type NavigationErrorCode,
  NOT_HERE,
  type Reason,
  type Refusal,
  refuse,
  type Verdict,
} from './refusal';
export { err, ok, orThrow, type Result } from './result';
export { createRNG, type SeededRNG } from './rng';
export {
  type EntityId,
  type FloorNumber,
  type Immutable,
  MAX_DREAD,
  type Range,
  type RoomState,
} from './vocabulary';
export { spread } from './spread';
