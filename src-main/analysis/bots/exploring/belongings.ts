import type { RunCommand } from '../../../../src-shared/commands/run';
import { hasReached, type ItemTemplate } from '../../../core/content';
import { isBagFull, type ItemInstance, slotOf } from '../../../core/hero';
import { bestOf, firstOf, ofType } from '../choosing';
import { effectsWorth, gearWorth, GOLD_WORTH, keepingWorth } from '../worth';
import type { Situation } from './situation';

/** A change must gain this much, so that two things of like worth are not swapped back and forth. */
const CLEAR_GAIN = 0.5;
/** The share of its healing that an item must give to be used at once, and just before a hard fight. */
const WELL_SPENT = 0.85;
const WELL_SPENT_BEFORE_ORDEAL = 0.55;
const DREAD_WORTH_CALMING = 80;
/** One of a room's doors is the way back. */
const DOORS_AT_A_FORK = 3;

function templateOf({ templateId }: ItemInstance, { outlook }: Situation): ItemTemplate {
  return outlook.content.get('item', templateId);
}

function gainFromWearing(item: ItemInstance, situation: Situation): number {
  const template = templateOf(item, situation);
  const slot = slotOf(template);
  if (!slot) return 0;
  const { view, outlook } = situation;
  const worn = view.hero.equipment[slot];
  return gearWorth(template, outlook) - (worn ? gearWorth(templateOf(worn, situation), outlook) : 0);
}

export function wearTheBest(situation: Situation): RunCommand | undefined {
  const { view } = situation;
  const item = bestOf(
    [...view.hero.bag, ...view.ground()],
    (each) => gainFromWearing(each, situation),
    CLEAR_GAIN,
  );
  if (!item) return undefined;
  const mustTakeFirst = !view.hero.bag.includes(item) && !isBagFull(view.hero, situation.outlook.content);
  return { type: mustTakeFirst ? 'take' : 'equip', itemId: item.id };
}

/** Takes what fits, and makes room for anything better than the least that it carries. */
export function pickUp(situation: Situation): RunCommand | undefined {
  const { view, outlook, choices } = situation;
  function worthOf(item: ItemInstance): number {
    const template = templateOf(item, situation);
    if (template.type === 'key' || template.light) return Number.MAX_SAFE_INTEGER;
    return keepingWorth(template, outlook) - (item.kit ? template.value * GOLD_WORTH : 0);
  }

  const prize = bestOf(view.ground(), worthOf, CLEAR_GAIN);
  if (!prize) return undefined;
  const take = ofType(choices, 'take').find(({ itemId }) => itemId === prize.id);
  const least = bestOf(view.hero.bag, (item) => worthOf(prize) - worthOf(item), CLEAR_GAIN);
  return take ?? (least && { type: 'drop', itemId: least.id });
}

/** Between fights an item costs no turn, so it is used as soon as little of it would be wasted. */
export function useSupplies(situation: Situation): RunCommand | undefined {
  const { view, outlook, choices } = situation;
  const isBeforeOrdeal = view.roomType === 'threshold' || firstOf(choices, 'faceWatcher') !== undefined;

  function gainFrom(item: ItemInstance): number {
    const { type, effects } = templateOf(item, situation);
    if (type !== 'consumable') return 0;
    if (effects.some((effect) => effect.type === 'reveal')) {
      const isDeceived = !view.hasTrueSight && hasReached('uneasy', view.dread, outlook.content);
      return isDeceived && (isBeforeOrdeal || ofType(choices, 'move').length >= DOORS_AT_A_FORK)
        ? CLEAR_GAIN
        : 0;
    }
    const now = effectsWorth(effects, outlook);
    if (!effects.some((effect) => effect.type === 'health'))
      return view.dread >= DREAD_WORTH_CALMING ? now : 0;
    const atBest = effectsWorth(effects, { ...outlook, health: 1 });
    return now >= atBest * (isBeforeOrdeal ? WELL_SPENT_BEFORE_ORDEAL : WELL_SPENT) ? now : 0;
  }

  const wanted = view.hero.bag.filter((item) => gainFrom(item) > 0);
  if (wanted.length === 0) return undefined;
  const usable = ofType(view.usesOf(wanted), 'use').map(({ itemId }) => itemId);
  const item = bestOf(
    wanted.filter(({ id }) => usable.includes(id)),
    gainFrom,
  );
  return item && { type: 'use', itemId: item.id };
}
