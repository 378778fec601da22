export { dropRule, equipRule, takeRule, unequipRule, useRule } from './belongings';
export {
  checkLockpick,
  chestRule,
  chestSchema,
  isChestKnown,
  pickLock,
  rollChest,
  treasureContents,
  type TreasureRoomContents,
} from './chest';
export {
  chooseRule,
  eventContents,
  eventOnOffer,
  type EventRoomContents,
  leaveEventRule,
  placedEventSchema,
} from './event';
export { endlessEvents } from './event-loops';
export { type Feature, type FeatureAtHand, featureSchema, isSpent } from './feature';
export { checkRequirement } from './requirements';
export { restContents, restingPlaceSchema, type RestRoomContents, restRule, rollRest } from './rest';
export { abandonRule, extractRule, paymentOf, perish, type WayOut } from './way-out';
export { dealPicks, forgetRule, pickRule, takePick } from './picks';
