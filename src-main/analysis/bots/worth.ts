import type { ContentRegistry, Effect, ItemTemplate, Modifiers } from '../../core/content';
import type { ModifierName } from '../../core/content/schemas/modifiers';
import { type Amount, sum } from '../../core/foundation';
import { slotOf } from '../../core/hero';

/** What the worth of things depends on. Every worth is in points of health. */
export interface Outlook {
  readonly content: ContentRegistry;
  readonly health: number;
  readonly maxHealth: number;
  readonly dread: number;
  /** What a point of Dread costs, which is more the likelier it is to bring the Watcher. */
  readonly dreadPrice: number;
  /** What a turn spent going back or examining adds. */
  readonly dreadPerTurn: number;
  /** The mean number of tiers above Calm, from here to the end. */
  readonly tiersAhead: number;
  readonly fightsAhead: number;
}

export const GOLD_WORTH = 0.04;
export const FIGHT_COST = 8;
export const COST_OF_DEATH = 200;
const ROLL_OF_LOOT_WORTH = 6;
const STATUS_COST_PER_TURN = 0.8;
const TRUTH_WORTH_PER_ROOM = 0.3;
const FOE_HEALTH_WORTH = 0.45;
/** A hero who is left with less than this is unlikely to see another stair. */
const THIN_HEALTH = 12;

/** Health saved in a typical fight by one point of each modifier. */
const WORTH_PER_FIGHT: Readonly<Partial<Record<ModifierName, number>>> = {
  damage: 1.1,
  armor: 1.7,
  pierce: 0.25,
  maxStamina: 0.2,
  startingStamina: 1.1,
  heavyCost: -1.2,
  dodgeCost: -2.6,
  guardDamage: 0.55,
  openingDamage: 0.35,
  healOnKill: 0.85,
  healing: 5,
  goldFind: 0.5,
  trapSense: 0.3,
  trueIntents: 0.3,
  truePreviews: 0.5,
};
const MAX_HEALTH_WORTH = 0.7;
const ROOMS_PER_FIGHT = 2;
const ON_HIT_WORTH_PER_FIGHT = 1.8;

export function meanOf(amount: Amount): number {
  return typeof amount === 'number' ? amount : (amount[0] + amount[1]) / 2;
}

function worthPerFight(name: ModifierName, outlook: Outlook): number {
  if (name === 'damagePerDreadTier') return worthPerFight('damage', outlook) * outlook.tiersAhead;
  if (name === 'armorPerDreadTier') return worthPerFight('armor', outlook) * outlook.tiersAhead;
  if (name === 'dreadOnKill') return -outlook.dreadPrice;
  if (name === 'dreadPerRoom') return -outlook.dreadPrice * ROOMS_PER_FIGHT;
  return WORTH_PER_FIGHT[name] ?? 0;
}

function modifiersWorth(modifiers: Modifiers, outlook: Outlook): number {
  let perFight = 0;
  for (const name of Object.keys(modifiers) as ModifierName[]) {
    perFight += (modifiers[name] ?? 0) * worthPerFight(name, outlook);
  }
  return perFight * outlook.fightsAhead + (modifiers.maxHealth ?? 0) * MAX_HEALTH_WORTH;
}

/** What wearing it is worth for the rest of the run. */
export function gearWorth(item: ItemTemplate, outlook: Outlook): number {
  const edge = meanOf(item.damage ?? 0) * worthPerFight('damage', outlook);
  const perFight = edge + item.onHit.length * ON_HIT_WORTH_PER_FIGHT;
  return perFight * outlook.fightsAhead + modifiersWorth(item.modifiers, outlook);
}

/** What having it in the bag is worth: its price at camp, and its use when the right moment comes. */
export function keepingWorth(item: ItemTemplate, outlook: Outlook): number {
  const price = item.value * GOLD_WORTH;
  if (item.type === 'lockpick' || (item.light && slotOf(item) === undefined)) return price + 2;
  const atNeed = { ...outlook, health: 1, dread: Infinity };
  return price + Math.max(0, sum(item.effects.map((effect) => plainWorth(effect, atNeed))));
}

export function healthWorth(amount: number, { health, maxHealth }: Outlook): number {
  if (amount >= 0) return Math.min(amount, maxHealth - health);
  if (-amount >= health) return -COST_OF_DEATH;
  return amount - 2 * Math.min(-amount, Math.max(0, THIN_HEALTH - (health + amount)));
}

/** The effects that name no other entry, and so cannot lead round in a circle. */
function plainWorth(effect: Effect, outlook: Outlook): number {
  switch (effect.type) {
    case 'health':
      return effect.target === 'hero'
        ? healthWorth(meanOf(effect.amount), outlook)
        : -meanOf(effect.amount) * FOE_HEALTH_WORTH;
    case 'dread':
      return Math.min(-meanOf(effect.amount), outlook.dread) * outlook.dreadPrice;
    case 'gold':
      return meanOf(effect.amount) * GOLD_WORTH;
    case 'stamina':
      return meanOf(effect.amount);
    case 'status':
      return effect.turns * STATUS_COST_PER_TURN * (effect.target === 'hero' ? -1 : 1);
    case 'reveal':
      return effect.rooms * TRUTH_WORTH_PER_ROOM;
    default:
      return 0;
  }
}

function effectWorth(effect: Effect, outlook: Outlook): number {
  const { content } = outlook;
  switch (effect.type) {
    case 'giveItem':
      return keepingWorth(content.get('item', effect.item), outlook);
    case 'takeItem':
      return -keepingWorth(content.get('item', effect.item), outlook);
    case 'loot': {
      const { gold, rolls, itemChance, rarityBonus, items } = content.get('loot', effect.table);
      const finds = items.length > 0 ? meanOf(rolls) * itemChance * (1 + rarityBonus) : 0;
      return meanOf(gold) * GOLD_WORTH + finds * ROLL_OF_LOOT_WORTH;
    }
    case 'blessing':
      return blessingWorth(effect.blessing, outlook);
    case 'fight':
      return healthWorth(
        content.get('monster', effect.monster).type === 'basic' ? -FIGHT_COST : -2 * FIGHT_COST,
        outlook,
      );
    default:
      return plainWorth(effect, outlook);
  }
}

export function effectsWorth(effects: readonly Effect[], outlook: Outlook): number {
  return sum(effects.map((effect) => effectWorth(effect, outlook) * (effect.chance ?? 1)));
}

export function blessingWorth(blessingId: string, outlook: Outlook): number {
  const { modifiers, effects } = outlook.content.get('blessing', blessingId);
  // Unlike gear, a blessing fills the health that it adds.
  const filled = Math.max(0, modifiers.maxHealth ?? 0) * (1 - MAX_HEALTH_WORTH);
  return modifiersWorth(modifiers, outlook) + filled + effectsWorth(effects, outlook);
}
