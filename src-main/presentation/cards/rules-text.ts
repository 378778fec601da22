import { commaList, type Message, msg, t } from '../../../src-shared/words';
import { hasHits } from '../../core/combatant';
import {
  actingIn,
  type BlessingTemplate,
  type Effect,
  type Modifiers,
  type Moment,
  type Skill,
  type Trigger,
} from '../../core/content';
import { labelled, sentences } from '../wording';
import { describeEffects, repeated } from './effect-text';
import { type CardContext, countOf, figureText, priceText, settledAnswer, summaryText } from './figure-text';
import { formulaText, tagName } from './formula-text';
import { describeModifiers } from './modifier-text';

const WHEN: Readonly<Record<Moment, Message>> = {
  fightStart: msg('as a fight begins'),
  turnStart: msg('as each turn begins'),
  turnEnd: msg('as each turn ends'),
  fightEnd: msg('as a fight ends'),
  skill: msg('after using a skill'),
  enemySkill: msg('after an enemy’s skill'),
  acted: msg('after each action'),
  dealing: msg('before dealing a hit'),
  allyTaking: msg('before an ally is hit'),
  taking: msg('before taking a hit'),
  wounding: msg('when a hit gets past armour'),
  hit: msg('on a hit'),
  hurt: msg('when hit'),
  healing: msg('when healed'),
  dreadChanging: msg('when Dread changes'),
  afflicted: msg('when a harmful status would land'),
  dying: msg('when dying'),
  kill: msg('on a kill'),
  death: msg('on death'),
  allyDeath: msg('when an ally dies'),
  roomEntered: msg('in each new room'),
  descend: msg('on each descent'),
  chestOpened: msg('on opening a chest'),
  lieCaught: msg('on catching a lie'),
  wrongCall: msg('on a wrong call'),
};

const LIMITS = [
  ['turn', msg('{count, plural, =1 {once a turn} other {{figure} times a turn}}')],
  ['fight', msg('{count, plural, =1 {once a fight} other {{figure} times a fight}}')],
  ['run', msg('{count, plural, =1 {once a run} other {{figure} times a run}}')],
] as const;

function describeTrigger(trigger: Trigger, card: CardContext): string[] {
  const { on, amount, effects, limit = {} } = trigger;
  const deeds = [
    ...(amount === undefined ? [] : [t('it becomes {amount}', { amount: figureText(amount, card) })]),
    ...describeEffects(effects, card),
  ];
  const answer = settledAnswer(trigger.if);
  if (deeds.length === 0 || answer === false) return [];
  const terms = [
    t(WHEN[on]),
    ...(answer || trigger.if === undefined
      ? []
      : [t('if {condition}', { condition: formulaText(trigger.if, card.content) })]),
    ...LIMITS.flatMap(([span, words]) => {
      const most = limit[span];
      return most === undefined ? [] : t(words, countOf(most, card));
    }),
  ];
  return [labelled(commaList(terms), commaList(deeds))];
}

/** The fields with which any entry can state rules. */
interface Rules {
  readonly summary?: string | undefined;
  readonly modifiers?: Modifiers;
  readonly effects?: readonly Effect[];
  readonly triggers?: readonly Trigger[];
  readonly skills?: readonly string[];
  readonly forbids?: readonly string[];
}

/** The phrases on an entry's card. They are made from its rules, unless it has a summary. */
export function describeRules(entry: Rules, card: CardContext): string[] {
  const { summary, modifiers = {}, effects = [], triggers = [], skills = [], forbids = [] } = entry;
  if (summary !== undefined) return [summaryText(summary, card)];
  return [
    ...describeModifiers(modifiers, card),
    ...describeEffects(effects, card),
    ...triggers.flatMap((trigger) => describeTrigger(trigger, card)),
    ...skills.map((id) => describeGrant(card.content.get('skill', id), card)),
    ...(forbids.length > 0
      ? [t('forbids: {actions}', { actions: commaList(forbids.map((tag) => tagName(tag, card.content))) })]
      : []),
  ];
}

export function describeBlessing(blessing: BlessingTemplate, card: CardContext): string {
  return commaList(describeRules(blessing, card)) || blessing.description;
}

/** What a skill does besides its hits. */
export function describeSkill(skill: Skill, card: CardContext): string[] {
  const { summary, block, riposte, effects } = skill;
  if (summary !== undefined) return [summaryText(summary, card)];
  return [
    ...(block === 0 ? [] : [t('blocks {amount} of a hit', { amount: figureText(block, card) })]),
    ...(riposte === 0
      ? []
      : [t('answers an attack with {amount} damage', { amount: figureText(riposte, card) })]),
    ...describeRules({ effects: actingIn('fight', effects), triggers: skill.triggers }, card),
  ];
}

/** A monster's move, where `hits` tells of its attack. Empty for one that does nothing. */
export function describeMove(move: Skill, hits: string | null, card: CardContext): string {
  const blow = hits ? [hits, ...(move.pierce ? [t('ignores armour')] : [])] : [];
  return commaList([...blow, ...describeSkill(move, card)].filter(Boolean));
}

const MULTIPLE_OF_ROLL = /^roll\s*\*\s*([\d.]+)$/;

function describeDamage({ damage, aim }: Skill, card: CardContext): string {
  if (damage === undefined)
    return aim === 'all' ? t('your usual damage to every enemy') : t('your usual damage');
  const times = MULTIPLE_OF_ROLL.exec(String(damage))?.[1];
  if (times !== undefined)
    return aim === 'all'
      ? t('{times} times your usual damage to every enemy', { times })
      : t('{times} times your usual damage', { times });
  const amount = figureText(damage, card);
  return aim === 'all' ? t('{amount} damage to every enemy', { amount }) : t('{amount} damage', { amount });
}

/** All that a skill does, where no forecast's figures stand beside it. */
export function describeWorkings(skill: Skill, card: CardContext): string {
  const hits = repeated(describeDamage(skill, card), skill.hits, card);
  // Whoever holds it is taken to deal some damage.
  return describeMove(skill, skill.summary === undefined && hasHits(skill, 1) ? hits : null, card);
}

/** What it takes to use a skill. */
function describeTerms(skill: Skill, card: CardContext): string {
  const { cost, healthCost, dreadCost, cooldown } = skill;
  return commaList([
    ...(cost === 0 ? [] : [t('{amount} stamina', { amount: priceText(cost, card) })]),
    ...(healthCost ? [t('{amount} health', { amount: priceText(healthCost, card) })] : []),
    ...(dreadCost ? [t('spends {amount} Dread', { amount: priceText(dreadCost, card) })] : []),
    ...(skill.windUp ? [t('after a wind-up')] : []),
    ...(cooldown === 0
      ? []
      : [
          t(
            '{count, plural, one {{figure} turn} other {{figure} turns}} to recover',
            countOf(cooldown, card),
          ),
        ]),
  ]);
}

/** A skill's own card: what it does, and at what price. */
export function describeWholeSkill(skill: Skill, card: CardContext): string {
  const terms = describeTerms(skill, card);
  return sentences(
    describeWorkings(skill, card),
    terms ? t('Cost: {terms}', { terms }) : t('It costs nothing'),
  );
}

/** A skill on the card of what gives it. */
function describeGrant(skill: Skill, card: CardContext): string {
  const { name } = skill;
  const terms = describeTerms(skill, card);
  const workings = describeWorkings(skill, card);
  const gift = t('gives the skill {skill}', {
    skill: terms ? t('{name} ({details})', { name, details: terms }) : name,
  });
  return workings ? labelled(gift, workings) : gift;
}
