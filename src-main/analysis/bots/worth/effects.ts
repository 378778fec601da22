import { HERO, scopeOf } from '../../../core/combatant';
import { type Effect, evaluate, holds, type ItemTemplate, type Target } from '../../../core/content';
import { type Amount, clamp, sum } from '../../../core/foundation';
import { gearTypeOf } from '../../../core/hero';
import { lastingWorth } from './gear';
import {
  FIGHT_COST,
  FOE_HEALTH_WORTH,
  GOLD_WORTH,
  healthWorth,
  meanOf,
  type Outlook,
  TRUTH_WORTH_PER_ROOM,
} from './prices';

const ROLL_OF_LOOT_WORTH = 6;
const STATUS_WORTH_PER_TURN = 0.8;
const TOOL_WORTH = 2;
/** An item whose use has no price here may still win a fight, where the search plays it. */
const LEAST_SAVING_WORTH = 5;

function figureOf(figure: Amount | string, { shown }: Outlook): number {
  return typeof figure === 'string' ? evaluate(figure, scopeOf(shown, { self: HERO })) : meanOf(figure);
}

function isHero(target: Target): boolean {
  return target === 'hero' || target === 'self';
}

function chanceOf({ chance = 1, if: condition }: Effect, outlook: Outlook): number {
  if (condition !== undefined && !holds(condition, scopeOf(outlook.shown, { self: HERO }))) return 0;
  return clamp(figureOf(chance, outlook), 0, 1);
}

/** The effects that name no other entry, and so cannot lead round in a circle. */
function plainWorth(effect: Effect, outlook: Outlook): number {
  switch (effect.type) {
    case 'health': {
      const amount = figureOf(effect.amount, outlook);
      return isHero(effect.target) ? healthWorth(amount, outlook) : -amount * FOE_HEALTH_WORTH;
    }
    case 'attack':
      return figureOf(effect.amount, outlook) * figureOf(effect.hits, outlook) * FOE_HEALTH_WORTH;
    case 'dread':
      return Math.min(-figureOf(effect.amount, outlook), outlook.dread) * outlook.dreadPrice;
    case 'gold':
      return figureOf(effect.amount, outlook) * GOLD_WORTH;
    case 'stamina':
      return figureOf(effect.amount, outlook);
    case 'status': {
      const isWelcome = outlook.content.get('status', effect.status).harmful !== isHero(effect.target);
      const sign = Math.sign(figureOf(effect.stacks, outlook)) * (isWelcome ? 1 : -1);
      return sign * figureOf(effect.turns, outlook) * STATUS_WORTH_PER_TURN;
    }
    case 'reveal':
      return figureOf(effect.rooms, outlook) * TRUTH_WORTH_PER_ROOM;
    default:
      return 0;
  }
}

function worthAtNeed({ effects }: ItemTemplate, outlook: Outlook): number {
  const atNeed = { ...outlook, health: 1, dread: Infinity };
  return Math.max(0, sum(effects.map((effect) => plainWorth(effect, atNeed))));
}

/** What using it in a fight must gain, to be better than saving it. */
export function savingWorth(item: ItemTemplate, outlook: Outlook): number {
  return Math.max(LEAST_SAVING_WORTH, worthAtNeed(item, outlook));
}

/** What having it in the bag is worth: its price at camp, and its use when the right moment comes. */
export function keepingWorth(item: ItemTemplate, outlook: Outlook): number {
  const isTool = item.type === 'lockpick' || (item.light && gearTypeOf(item) === undefined);
  return item.value * GOLD_WORTH + (isTool ? TOOL_WORTH : worthAtNeed(item, outlook));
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
    case 'learn':
      return outlook.shown.run.hero.learned.includes(effect.skill)
        ? 0
        : lastingWorth({ kind: 'skill', id: effect.skill }, outlook);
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
  return sum(effects.map((effect) => effectWorth(effect, outlook) * chanceOf(effect, outlook)));
}

function blessingWorth(id: string, outlook: Outlook): number {
  // A blessing may grant others, and they it in turn. Only the first is weighed.
  const effects = outlook.content.get('blessing', id).effects.filter(({ type }) => type !== 'blessing');
  return lastingWorth({ kind: 'blessing', id }, outlook) + effectsWorth(effects, outlook);
}

/** A better form is worth only what it adds to the one that the hero has. */
export function pickWorth(id: string | undefined, outlook: Outlook): number {
  if (id === undefined) return 0;
  const skill = outlook.content.find('skill', id);
  if (!skill) return blessingWorth(id, outlook);
  const before = skill.upgrades ? lastingWorth({ kind: 'skill', id: skill.upgrades }, outlook) : 0;
  return lastingWorth({ kind: 'skill', id }, outlook) - before;
}
