import type { Command } from '../../../../src-shared/commands';
import type { EventChoice } from '../../../core/content/schemas/event';
import { sum, toRange } from '../../../core/foundation';
import { bestOf, ofType, type OptionOf } from '../options';
import { blessingWorth, effectsWorth, healthWorth, type Outlook } from '../worth';
import type { Situation } from './situation';

/** What examining a chest is expected to save in health, and in Dread. */
const EXAMINING_SAVES = { health: 1.2, dread: 1.9 };
/** A choice that may kill is made only where nothing else can be. */
const COST_OF_A_WARNING = 50;

export function openChest({ options, outlook }: Situation): Command | undefined {
  const ways = ofType(options, 'chest');
  const byAction = (action: string): OptionOf<'chest'> | undefined =>
    ways.find(({ command }) => command.action === action);
  const examine = byAction('examine');
  const way = byAction('open') ?? byAction('pick') ?? byAction('force');
  if (examine && (examine.dread - EXAMINING_SAVES.dread) * outlook.dreadPrice < EXAMINING_SAVES.health) {
    return examine.command;
  }
  const { forceDamage } = outlook.content.tuning.rooms.chests;
  const isTooDear = way?.command.action === 'force' && outlook.health < 4 * toRange(forceDamage)[1];
  return way?.warning || isTooDear ? undefined : way?.command;
}

function choiceWorth({ effects, outcomes }: EventChoice, outlook: Outlook): number {
  const totalWeight = sum(outcomes.map(({ weight }) => weight));
  const gambled = sum(outcomes.map((outcome) => outcome.weight * effectsWorth(outcome.effects, outlook)));
  return effectsWorth(effects, outlook) + (totalWeight > 0 ? gambled / totalWeight : 0);
}

/** Makes the best choice that is worth more than `least`. */
export function answerEvent({ options, outlook }: Situation, least: number): Command | undefined {
  function worthOf({ templateId, command, warning }: OptionOf<'choose'>): number {
    const choices = templateId === undefined ? [] : outlook.content.get('event', templateId).choices;
    const choice = choices.find(({ id }) => id === command.choiceId);
    return (choice ? choiceWorth(choice, outlook) : 0) - (warning ? COST_OF_A_WARNING : 0);
  }
  return bestOf(ofType(options, 'choose'), worthOf, least)?.command;
}

export function rest({ options, outlook }: Situation): Command | undefined {
  const healing = Math.round(outlook.maxHealth * outlook.content.tuning.rooms.rest.safe_alcove.heal);
  const worthOf = ({ command, dread }: OptionOf<'rest'>): number =>
    command.action === 'heal' ? healthWorth(healing, outlook) : -dread * outlook.dreadPrice;
  return bestOf(ofType(options, 'rest'), worthOf, 0)?.command;
}

export function descend({ options, outlook }: Situation): Command | undefined {
  const worthOf = ({ command }: OptionOf<'descend'>): number =>
    command.boonId === undefined ? 0 : blessingWorth(command.boonId, outlook);
  return bestOf(ofType(options, 'descend'), worthOf)?.command;
}
