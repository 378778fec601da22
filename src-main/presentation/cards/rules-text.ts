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
import { counted } from '../wording';
import { describeEffects, timesText } from './effect-text';
import { type CardContext, figureText, formulaText, summaryText } from './figure-text';
import { describeModifiers } from './modifier-text';

const WHEN: Readonly<Record<Moment, string>> = {
  fightStart: 'as a fight begins',
  turnStart: 'as each turn begins',
  turnEnd: 'as each turn ends',
  fightEnd: 'as a fight ends',
  skill: 'after using a skill',
  enemySkill: 'after an enemy’s skill',
  acted: 'after each action',
  dealing: 'before dealing a hit',
  allyTaking: 'before an ally is hit',
  taking: 'before taking a hit',
  wounding: 'when a hit gets past armour',
  hit: 'on a hit',
  hurt: 'when hit',
  healing: 'when healed',
  dreadChanging: 'when Dread changes',
  afflicted: 'when a harmful status would land',
  dying: 'when dying',
  kill: 'on a kill',
  death: 'on death',
  allyDeath: 'when an ally dies',
  roomEntered: 'in each new room',
  descend: 'on each descent',
  chestOpened: 'on opening a chest',
  lieCaught: 'on catching a lie',
};

function describeTrigger(trigger: Trigger, card: CardContext): string[] {
  const { on, amount, effects, limit = {} } = trigger;
  const deeds = [
    ...(amount === undefined ? [] : [`it becomes ${figureText(amount, card)}`]),
    ...describeEffects(effects, card),
  ];
  if (deeds.length === 0) return [];
  const terms = [
    WHEN[on],
    ...(trigger.if === undefined ? [] : [`if ${formulaText(trigger.if)}`]),
    ...Object.entries(limit).map(
      ([span, most]) => `${most === 1 ? 'once' : `${figureText(most, card)} times`} a ${span}`,
    ),
  ];
  return [`${terms.join(', ')}: ${deeds.join(', ')}`];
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
    ...(forbids.length > 0 ? [`forbids: ${forbids.join(', ')}`] : []),
  ];
}

export function describeBlessing(blessing: BlessingTemplate, card: CardContext): string {
  return describeRules(blessing, card).join(', ') || blessing.description;
}

/** What a skill does besides its hits. */
export function describeSkill(skill: Skill, card: CardContext): string[] {
  const { summary, block, riposte, effects } = skill;
  if (summary !== undefined) return [summaryText(summary, card)];
  return [
    ...(block === 0 ? [] : [`blocks ${figureText(block, card)} of a hit`]),
    ...(riposte === 0 ? [] : [`answers an attack with ${figureText(riposte, card)} damage`]),
    ...describeRules({ effects: actingIn('fight', effects), triggers: skill.triggers }, card),
  ];
}

/** A monster's move, where `hits` tells of its attack. Empty for one that does nothing. */
export function describeMove(move: Skill, hits: string | null, card: CardContext): string {
  return [hits, hits && move.pierce && 'ignores armour', ...describeSkill(move, card)]
    .filter(Boolean)
    .join(', ');
}

/** A skill on the card of what gives it, where no fight's figures stand beside it. */
function describeGrant(skill: Skill, card: CardContext): string {
  const { name, summary, damage, cost, cooldown } = skill;
  const wait =
    typeof cooldown === 'number' ? counted(cooldown, 'turn') : `${figureText(cooldown, card)} turns`;
  const terms = [
    ...(cost === 0 ? [] : [`${figureText(cost, card)} stamina`]),
    ...(skill.windUp ? ['after a wind-up'] : []),
    ...(cooldown === 0 ? [] : [`then not for ${wait}`]),
  ].join(', ');
  const amount = damage === undefined ? 'your usual' : figureText(damage, card);
  const hits = `${amount} damage${skill.aim === 'all' ? ' to every enemy' : ''}${timesText(skill.hits, card)}`;
  // Whoever holds it is taken to deal some damage.
  const workings = describeMove(skill, summary === undefined && hasHits(skill, 1) ? hits : null, card);
  return `gives the skill ${name}${terms && ` (${terms})`}${workings && `: ${workings}`}`;
}
