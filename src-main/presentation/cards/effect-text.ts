import { commaList, type Message, msg, t } from '../../../src-shared/words';
import type { Effect, EffectOf, Figure, Target } from '../../core/content';
import type { Amount } from '../../core/foundation';
import { percent, signed, theName } from '../wording';
import { isCost } from './effect-worth';
import { type CardContext, countOf, figureText, knownValue, summaryText, settledAnswer } from './figure-text';
import { formulaText } from './formula-text';
import { describeModifiers } from './modifier-text';

const WHOM: Readonly<Record<Target, Message | null>> = {
  hero: null,
  self: null,
  monster: msg('the monster'),
  other: msg('the enemy'),
  enemies: msg('every enemy'),
  allies: msg('its allies'),
  summoned: msg('those summoned'),
  randomEnemy: msg('a random enemy'),
  behind: msg('the foe behind it'),
};

/** What one hit does, and how often where that is more than once. */
export function repeated(hit: string, hits: Figure, card: CardContext): string {
  const times = countOf(hits, card);
  return times.count === 1 ? hit : t('{hit}, {count, plural, other {{figure} times}}', { hit, ...times });
}

function describeStatus({ status, stacks, turns, target }: EffectOf<'status'>, card: CardContext): string {
  const { name, lasts } = card.content.get('status', status);
  const whom = WHOM[target];
  const stacked =
    stacks === 1 && lasts === 'turns'
      ? name
      : t('{change} {status}', { change: figureText(stacks, card, signed), status: name });
  const given = whom ? t('{status} on {whom}', { status: stacked, whom }) : stacked;
  const isGain = (knownValue(stacks, card) ?? 1) > 0;
  return lasts === 'turns' && isGain
    ? t('{status} for {count, plural, one {{figure} turn} other {{figure} turns}}', {
        status: given,
        ...countOf(turns, card),
      })
    : given;
}

function describeBlessingGiven(id: string, card: CardContext): string {
  const { name, description, summary, ...blessing } = card.content.get('blessing', id);
  // Only so deep: a blessing's triggers may grant it again.
  const parts = [...describeModifiers(blessing.modifiers, card), ...describeEffects(blessing.effects, card)];
  const isPlain = blessing.triggers.length + blessing.skills.length === 0 && parts.length > 0;
  const workings = summary
    ? summaryText(summary, card)
    : commaList(isPlain ? parts : [...parts, description].filter(Boolean));
  return workings ? t('{name} ({details})', { name, details: workings }) : name;
}

function describeEffect(effect: Effect, card: CardContext): string | null {
  const { content } = card;
  const whom = 'target' in effect ? WHOM[effect.target] : null;
  const by = (amount: Amount | string): { change: string } => ({ change: figureText(amount, card, signed) });
  switch (effect.type) {
    case 'health':
      return whom
        ? t('{change} health to {whom}', { ...by(effect.amount), whom })
        : t('{change} health', by(effect.amount));
    case 'stamina':
      return whom
        ? t('{change} stamina to {whom}', { ...by(effect.amount), whom })
        : t('{change} stamina', by(effect.amount));
    case 'gold':
      return t('{change} gold', by(effect.amount));
    case 'score':
      return t('{change} score', by(effect.amount));
    case 'dread':
      return card.leastDread && !isCost(effect, content)
        ? t('{change} Dread (never below {least})', { ...by(effect.amount), least: card.leastDread })
        : t('{change} Dread', by(effect.amount));
    case 'giveItem':
      return t('gain {item}', { item: content.get('item', effect.item).name });
    case 'takeItem':
      return t('lose {item}', { item: content.get('item', effect.item).name });
    case 'loot':
      return t('loot');
    case 'status':
      return describeStatus(effect, card);
    case 'cure':
      if (whom) return t('ends harmful statuses on {whom}', { whom });
      return effect.target === 'hero' ? t('ends your harmful statuses') : t('ends harmful statuses');
    case 'blessing':
      return describeBlessingGiven(effect.blessing, card);
    case 'reveal':
      return commaList([
        ...(effect.rooms === 0
          ? []
          : [
              t(
                'no lies for {count, plural, one {{figure} room} other {{figure} rooms}}',
                countOf(effect.rooms, card),
              ),
            ]),
        ...(effect.map ? [t('a true map')] : []),
      ]);
    case 'fight':
      return t('a fight with {foe}', { foe: theName(content.get('monster', effect.monster).name) });
    case 'attack': {
      const amount = figureText(effect.amount, card);
      const hit = whom ? t('{amount} damage to {whom}', { amount, whom }) : t('{amount} damage', { amount });
      return repeated(hit, effect.hits, card);
    }
    case 'summon':
      return t('summons {foe}', { foe: content.get('monster', effect.monster).name });
    case 'phantom':
      return t('raises a phantom');
    case 'interrupt':
      return t('breaks a wind-up');
    case 'redirect':
      return t('takes the hit in its place');
    case 'leave':
      if (whom) return t('drives off {whom}', { whom });
      return effect.target === 'self' ? t('leaves the fight') : t('drives off nobody');
    case 'learn':
      return t('learn {skill}', { skill: content.get('skill', effect.skill).name });
    case 'flag':
    case 'clearFlag':
    case 'counter':
    case 'event':
      return null;
  }
}

function withChance(effect: string, chance: Figure, card: CardContext): string {
  const value = knownValue(chance, card);
  if (value === null) return t('a chance of {effect}', { effect });
  return value >= 1
    ? effect
    : t('{chance} chance of {effect}', { chance: percent(Math.max(0, value)), effect });
}

/** A phrase for each effect that the player would weigh. Where a story leads is left to be found. */
export function describeEffects(effects: readonly Effect[], card: CardContext): string[] {
  return effects.flatMap((effect) => {
    const text = describeEffect(effect, card);
    const answer = settledAnswer(effect.if);
    if (!text || answer === false) return [];
    const likely = withChance(text, effect.chance ?? 1, card);
    return answer || effect.if === undefined
      ? likely
      : t('{effect} if {condition}', { effect: likely, condition: formulaText(effect.if, card.content) });
  });
}
