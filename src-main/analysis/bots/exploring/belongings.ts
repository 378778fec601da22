import type { Command } from '../../../../src-shared/commands';
import type { ItemView } from '../../../../src-shared/views/parts';
import type { ItemTemplate } from '../../../core/content/schemas/item';
import { slotOf } from '../../../core/items';
import { bestOf, isOpen, ofType } from '../options';
import { effectsWorth, gearWorth, GOLD_WORTH, keepingWorth } from '../worth';
import type { Situation } from './situation';

/** A change must gain this much, so that two things of like worth are not swapped back and forth. */
const CLEAR_GAIN = 0.5;
/** The share of an item's best effect for which it is used at once. */
const WELL_SPENT = 0.85;
const DREAD_WORTH_CALMING = 80;

function templateOf({ templateId }: Pick<ItemView, 'templateId'>, { outlook }: Situation): ItemTemplate {
  return outlook.content.get('item', templateId);
}

function gainFromWearing(template: ItemTemplate, situation: Situation): number {
  const slot = slotOf(template);
  if (!slot) return 0;
  const worn = situation.view.hero.equipment[slot];
  const { outlook } = situation;
  return gearWorth(template, outlook) - (worn ? gearWorth(templateOf(worn, situation), outlook) : 0);
}

export function wearTheBest(situation: Situation): Command | undefined {
  const gainFrom = (item: ItemView): number => gainFromWearing(templateOf(item, situation), situation);
  const item = bestOf(situation.view.hero.bag, gainFrom, CLEAR_GAIN);
  return item && { type: 'equip', itemId: item.id };
}

/** Takes what fits, and makes room for anything better than the least that it carries. */
export function pickUp(situation: Situation): Command | undefined {
  const { view, outlook, options, barred } = situation;
  const lying = [...ofType(options, 'equip'), ...ofType(options, 'take'), ...ofType(barred, 'take')];
  const worthOf = ({ templateId, command }: (typeof lying)[number]): number => {
    if (templateId === undefined || command.itemId.startsWith('kit_')) return 0;
    const template = templateOf({ templateId }, situation);
    if (template.type === 'key' || template.light) return Infinity;
    return keepingWorth(template, outlook) + Math.max(0, gainFromWearing(template, situation) - CLEAR_GAIN);
  };
  const prize = bestOf(lying, worthOf, 0);
  if (!prize) return undefined;
  if (prize.command.type === 'take' && isOpen(prize)) return prize.command;

  const carriedWorth = (item: ItemView): number => {
    const template = templateOf(item, situation);
    const unbankable = item.value === null ? template.value * GOLD_WORTH : 0;
    return template.light ? Infinity : keepingWorth(template, outlook) - unbankable;
  };
  const least = bestOf(view.hero.bag, (item) => -carriedWorth(item), CLEAR_GAIN - worthOf(prize));
  return least && { type: 'drop', itemId: least.id };
}

/** Between fights an item costs no turn, so it is used as soon as little of it would be wasted. */
export function useSupplies(
  situation: Situation,
  ahead: 'ordeal' | 'fork' | 'corridor',
): Command | undefined {
  const { view, outlook } = situation;
  const isDeceived = view.dread.tier !== 'calm' && !view.hero.badges.some(({ id }) => id === 'truth');

  function gainFrom(item: ItemView): number {
    if (item.type !== 'consumable' || !ofType(item.actions, 'use').some(isOpen)) return 0;
    const { effects } = templateOf(item, situation);
    if (effects.some(({ type }) => type === 'reveal'))
      return isDeceived && ahead !== 'corridor' ? CLEAR_GAIN : 0;
    const now = effectsWorth(effects, outlook);
    const heals = effects.some(({ type }) => type === 'health');
    if (!heals) return outlook.dread >= DREAD_WORTH_CALMING ? now : 0;
    const atBest = effectsWorth(effects, { ...outlook, health: 1 });
    return now >= atBest * (ahead === 'ordeal' ? 1 - WELL_SPENT / 2 : WELL_SPENT) ? now : 0;
  }

  const item = bestOf(view.hero.bag, gainFrom, 0);
  return item && { type: 'use', itemId: item.id };
}
