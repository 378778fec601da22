import type { RunCommand } from '../../../../src-shared/commands/run';
import type { EventChoice } from '../../../core/content';
import type { CommandOf } from '../../../core/engine';
import { sum, toRange } from '../../../core/foundation';
import { bestOf } from '../choosing';
import { effectsWorth, pickWorth } from '../worth/effects';
import { healthWorth, meanOf, type Outlook } from '../worth/prices';
import type { Pause } from './pause';

/** How often examining a chest turns out to have spared the hero a trap. */
const TRAPS_AVOIDED = 0.16;

export function openChest({ view, outlook }: Pause): RunCommand | undefined {
  const ways = view.legal('chest');
  const way = ways.find(({ action }) => action !== 'examine');
  if (!way) return undefined;
  const { rooms, dread } = outlook.content.tuning;
  const { trapDamage, forceDamage } = rooms.chests;
  const worstHarm = toRange(trapDamage)[1] + (way.action === 'force' ? toRange(forceDamage)[1] : 0);
  if (outlook.health <= worstHarm) return undefined;

  const costOfTrap = dread.trap * outlook.dreadPrice - healthWorth(-meanOf(trapDamage), outlook);
  const isWorthExamining = costOfTrap * TRAPS_AVOIDED > outlook.dreadPerTurn * outlook.dreadPrice;
  return (isWorthExamining ? ways.find(({ action }) => action === 'examine') : undefined) ?? way;
}

function choiceWorth({ effects, outcomes }: EventChoice, outlook: Outlook): number {
  const totalWeight = sum(outcomes.map(({ weight }) => weight));
  const gambled = sum(outcomes.map((outcome) => outcome.weight * effectsWorth(outcome.effects, outlook)));
  return effectsWorth(effects, outlook) + (totalWeight > 0 ? gambled / totalWeight : 0);
}

/** Makes the best choice that is worth more than `least`. */
export function answerEvent({ view, outlook }: Pause, least: number): RunCommand | undefined {
  function worthOf({ choiceId }: CommandOf<'choose'>): number {
    const choice = view.event()?.choices.find(({ id }) => id === choiceId);
    return choice ? choiceWorth(choice, outlook) : 0;
  }
  return bestOf(view.legal('choose'), worthOf, least);
}

/** What a safe rest would be worth now, spent either way. */
export function restWorth(action: CommandOf<'rest'>['action'], outlook: Outlook): number {
  const { heal, calm } = outlook.content.tuning.rooms.rest.safe_alcove;
  return action === 'heal'
    ? healthWorth(outlook.maxHealth * heal, outlook)
    : Math.min(calm, outlook.dread) * outlook.dreadPrice;
}

export function rest({ view, outlook }: Pause): RunCommand | undefined {
  return bestOf(view.legal('rest'), ({ action }) => restWorth(action, outlook), 0);
}

export function descend({ view, outlook }: Pause): RunCommand | undefined {
  return bestOf(view.legal('descend'), ({ boonId }) => pickWorth(boonId, outlook));
}

export function takePick({ view, outlook }: Pause): RunCommand | undefined {
  return bestOf(view.legal('pick'), ({ boonId }) => pickWorth(boonId, outlook));
}

/** Sparring cannot price what the kit already holds, so it gives up the least of what it has learned, if it can. */
export function giveUpSkill({ view, outlook }: Pause): RunCommand | undefined {
  const choices = view.legal('forget');
  const { learned } = view.shown.run.hero;
  const gained = choices.filter(
    ({ skillId }) => learned.includes(skillId) && !outlook.content.get('skill', skillId).upgrades,
  );
  return bestOf(gained, ({ skillId }) => -pickWorth(skillId, outlook)) ?? choices.at(-1);
}

/** A fight that cannot be fled is not begun with less than this share of health. */
const FIT_FOR_SHADE = 0.6;

export function faceShade({ view, outlook }: Pause): RunCommand | undefined {
  return outlook.health >= outlook.maxHealth * FIT_FOR_SHADE ? view.legal('faceShade')[0] : undefined;
}
