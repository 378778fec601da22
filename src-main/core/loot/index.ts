export {
  addScore,
  changeGold,
  collect,
  leaveBehind,
  lootTableFor,
  receive,
  rollHaul,
  uncollected,
} from './gains';
export type { Haul } from './loot';
export { chanceOfFineItem } from './loot';
