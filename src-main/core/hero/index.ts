export { type Fee, goldDue, NO_FEE, type Payment, paymentsFor, possessions } from './fee';
export {
  carriedItems,
  findCarried,
  findLockpick,
  isBagFull,
  oneOfEach,
  gearTypeOf,
  slotHolding,
  slotsFor,
  stow,
  wearing,
  without,
  wornItems,
} from './inventory';
export { type ItemInstance, itemInstanceSchema } from './item-instance';
export { broughtItems, type Outfit, outfitHero, scoreOfFinds } from './outfit';
export { isTool, servesFromBag } from './tools';
