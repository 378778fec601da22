import type { Effect, EffectOf, Figure, Target } from '../../core/content';
import type { Amount } from '../../core/foundation';
import { counted, percent, signed, theName } from '../wording';
import { type CardContext, figureText, formulaText, knownValue, summaryText } from './figure-text';
import { describeModifiers } from './modifier-text';

const WHOM: Readonly<Record<Target, string | null>> = {
  hero: null,
  self: null,
  monster: 'the monster',
  other: 'the enemy',
  enemies: 'every enemy',
  allies: 'its allies',
  summoned: 'those summoned',
  randomEnemy: 'a random enemy',
};

function whom(preposition: string, target: Target): string {
  const name = WHOM[target];
  return name ? ` ${preposition} ${name}` : '';
}

/** Empty for a single hit. */
export function timesText(hits: Figure, card: CardContext): string {
  const count = figureText(hits, card);
  return count === '1' ? '' : `, ${count} times`;
}

function describeStatus({ status, stacks, turns, target }: EffectOf<'status'>, card: CardContext): string {
  const { name, lasts } = card.content.get('status', status);
  const amount = stacks === 1 && lasts === 'turns' ? '' : `${figureText(stacks, card, signed)} `;
  const spell = typeof turns === 'number' ? counted(turns, 'turn') : `${figureText(turns, card)} turns`;
  const isGain = (knownValue(stacks, card) ?? 1) > 0;
  return `${amount}${name}${whom('on', target)}${lasts === 'turns' && isGain ? ` for ${spell}` : ''}`;
}

function describeEffect(effect: Effect, card: CardContext): string | null {
  const { content } = card;
  const change = (amount: Amount | string): string => figureText(amount, card, signed);
  switch (effect.type) {
    case 'health':
    case 'stamina':
      return `${change(effect.amount)} ${effect.type}${whom('to', effect.target)}`;
    case 'gold':
    case 'score':
      return `${change(effect.amount)} ${effect.type}`;
    case 'dread':
      return `${change(effect.amount)} Dread`;
    case 'giveItem':
      return `gain ${content.get('item', effect.item).name}`;
    case 'takeItem':
      return `lose ${content.get('item', effect.item).name}`;
    case 'loot':
      return 'loot';
    case 'status':
      return describeStatus(effect, card);
    case 'cure':
      return `ends ${effect.target === 'hero' ? 'your ' : ''}harmful statuses${whom('on', effect.target)}`;
    case 'blessing': {
      const { name, description, ...blessing } = content.get('blessing', effect.blessing);
      // Only so deep: a blessing's triggers may grant it again.
      const parts = [
        ...describeModifiers(blessing.modifiers, card),
        ...describeEffects(blessing.effects, card),
      ];
      const isPlain = blessing.triggers.length + blessing.skills.length === 0 && parts.length > 0;
      const workings = blessing.summary
        ? summaryText(blessing.summary, card)
        : isPlain
          ? parts.join(', ')
          : [...parts, description].filter(Boolean).join(', ');
      return workings ? `${name} (${workings})` : name;
    }
    case 'reveal':
      return [
        effect.rooms !== 0 &&
          `no lies for ${effect.rooms === 1 ? '1 room' : `${figureText(effect.rooms, card)} rooms`}`,
        effect.map && 'a true map',
      ]
        .filter(Boolean)
        .join(', ');
    case 'fight':
      return `a fight with ${theName(content.get('monster', effect.monster).name)}`;
    case 'attack':
      return `${figureText(effect.amount, card)} damage${whom('to', effect.target)}${timesText(effect.hits, card)}`;
    case 'summon':
      return `summons ${content.get('monster', effect.monster).name}`;
    case 'interrupt':
      return 'breaks a wind-up';
    case 'redirect':
      return 'takes the hit in its place';
    case 'leave':
      return effect.target === 'self' ? 'leaves the fight' : `drives off ${WHOM[effect.target] ?? 'nobody'}`;
    case 'learn':
      return `learn ${content.get('skill', effect.skill).name}`;
    case 'flag':
    case 'clearFlag':
    case 'counter':
    case 'event':
      return null;
  }
}

function chanceText(chance: Figure, card: CardContext): string {
  const value = knownValue(chance, card);
  if (value === null) return 'a chance of ';
  return value >= 1 ? '' : `${percent(Math.max(0, value))} chance of `;
}

/** A phrase for each effect that the player would weigh. Where a story leads is left to be found. */
export function describeEffects(effects: readonly Effect[], card: CardContext): string[] {
  return effects.flatMap((effect) => {
    const text = describeEffect(effect, card);
    if (!text) return [];
    return [
      `${chanceText(effect.chance ?? 1, card)}${text}${effect.if === undefined ? '' : ` if ${formulaText(effect.if)}`}`,
    ];
  });
}
