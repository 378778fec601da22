export { type Fee, goldDue, NO_FEE, type Payment, paymentsFor, possessions } from './fee';
export {
  carriedItems,
  findCarried,
  findLockpick,
  isBagFull,
  oneOfEach,
  slotOf,
  stow,
  wearing,
  without,
  wornItems,
} from './inventory';
export { type ItemInstance, itemInstanceSchema } from './item-instance';
export { type Outfit, outfitHero } from './outfit';
export { isTool, servesFromBag } from './tools';
