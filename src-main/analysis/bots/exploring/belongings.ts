import type { RunCommand } from '../../../../src-shared/commands/run';
import { hasReached, type ItemTemplate } from '../../../core/content';
import type { CommandOf } from '../../../core/engine';
import { isBagFull, type ItemInstance, slotsFor } from '../../../core/hero';
import { bestOf } from '../choosing';
import { effectsWorth, keepingWorth } from '../worth/effects';
import { lastingWorth } from '../worth/gear';
import { GOLD_WORTH } from '../worth/prices';
import type { Pause } from './pause';

/** A change must gain this much, so that two things of like worth are not swapped back and forth. */
const CLEAR_GAIN = 0.5;
/** The share of its healing that an item must give to be used at once, and just before a hard fight. */
const WELL_SPENT = 0.85;
const WELL_SPENT_BEFORE_ORDEAL = 0.55;
const DREAD_WORTH_CALMING = 80;
/** One of a room's doors is the way back. */
const DOORS_AT_A_FORK = 3;

function templateOf({ templateId }: ItemInstance, { outlook }: Pause): ItemTemplate {
  return outlook.content.get('item', templateId);
}

function gainFromWearing({ itemId, slot }: CommandOf<'equip'>, pause: Pause): number {
  const { view, outlook } = pause;
  const { hero } = view.shown.run;
  const item = [...hero.bag, ...view.ground()].find(({ id }) => id === itemId);
  const place = item && (slot ?? slotsFor(hero, templateOf(item, pause))[0]);
  if (!place) return 0;
  const worn = hero.equipment[place];
  const worthOf = ({ templateId: id }: ItemInstance): number => lastingWorth({ kind: 'item', id }, outlook);
  return worthOf(item) - (worn ? worthOf(worn) : 0);
}

export function wearTheBest(pause: Pause): RunCommand | undefined {
  const { view, outlook } = pause;
  const best = bestOf(view.legal('equip'), (each) => gainFromWearing(each, pause), CLEAR_GAIN);
  if (!best) return undefined;
  const { hero } = view.shown.run;
  const mustTakeFirst = !hero.bag.some(({ id }) => id === best.itemId) && !isBagFull(hero, outlook.content);
  return mustTakeFirst ? { type: 'take', itemId: best.itemId } : best;
}

/** Takes what fits, and makes room for anything better than the least that it carries. */
export function pickUp(pause: Pause, soughtId?: string): RunCommand | undefined {
  const { view, outlook } = pause;
  function worthOf(item: ItemInstance): number {
    const template = templateOf(item, pause);
    if (template.type === 'key' || template.light || template.id === soughtId) return Number.MAX_SAFE_INTEGER;
    return keepingWorth(template, outlook) - (item.kit ? template.value * GOLD_WORTH : 0);
  }

  const prize = bestOf(view.ground(), worthOf, CLEAR_GAIN);
  if (!prize) return undefined;
  const take = view.legal('take').find(({ itemId }) => itemId === prize.id);
  const least = bestOf(view.shown.run.hero.bag, (item) => worthOf(prize) - worthOf(item), CLEAR_GAIN);
  return take ?? (least && { type: 'drop', itemId: least.id });
}

/** Between fights an item costs no turn, so it is used as soon as little of it would be wasted. */
export function useSupplies(pause: Pause): RunCommand | undefined {
  const { view, outlook } = pause;
  const isBeforeOrdeal = view.room?.type === 'threshold' || view.legal('faceWatcher').length > 0;

  function gainFrom(item: ItemInstance): number {
    const { type, effects } = templateOf(item, pause);
    if (type !== 'consumable') return 0;
    if (effects.some((effect) => effect.type === 'reveal')) {
      const isDeceived =
        view.shown.run.dread.truthRooms === 0 &&
        hasReached('uneasy', view.shown.run.dread.level, outlook.content);
      return isDeceived && (isBeforeOrdeal || view.legal('move').length >= DOORS_AT_A_FORK) ? CLEAR_GAIN : 0;
    }
    const now = effectsWorth(effects, outlook);
    if (!effects.some((effect) => effect.type === 'health'))
      return outlook.shown.run.dread.level >= DREAD_WORTH_CALMING ? now : 0;
    const atBest = effectsWorth(effects, { ...outlook, health: 1 });
    return now >= atBest * (isBeforeOrdeal ? WELL_SPENT_BEFORE_ORDEAL : WELL_SPENT) ? now : 0;
  }

  const wanted = view.shown.run.hero.bag.filter((item) => gainFrom(item) > 0);
  const item = bestOf(
    wanted.filter(({ id }) => view.allows({ type: 'use', itemId: id })),
    gainFrom,
  );
  return item && { type: 'use', itemId: item.id };
}
