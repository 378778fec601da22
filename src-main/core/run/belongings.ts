import { needsFight } from '../content/inert';
import type { ContentRegistry } from '../content/registry';
import type { ItemTemplate } from '../content/schemas/item';
import type { EquipmentSlot } from '../foundation';
import {
  carriedItems,
  changedHero,
  isBagFull,
  type ItemInstance,
  slotOf,
  stow,
  wearing,
  without,
} from '../items';
import type { ItemCommand } from './commands';
import { applyEffects } from './effects';
import { fightOf } from './fight/foe';
import { weatherTurn } from './fight/turn';
import { receive } from './gains';
import type { Step } from './place-rules';
import { refuse, type Verdict } from './refusal';
import type { RunState } from './state';
import { updateHero } from './vitals';

const NO_SUCH_ITEM = refuse('ITEM_NOT_FOUND', 'There is no such item here.');
const BAG_FULL = refuse('BAG_FULL', 'Your bag is full.');

export function checkUse(run: RunState, template: ItemTemplate): Verdict {
  if (template.type !== 'consumable') return refuse('WRONG_KIND_OF_ITEM', 'That cannot be used.');
  if (!fightOf(run) && template.effects.some(needsFight))
    return refuse('NOT_IN_COMBAT', 'Only of use in a fight.');
  return null;
}

export function checkTake(run: RunState, item: ItemInstance, content: ContentRegistry): Verdict {
  return stow(run.hero, item, content) ? null : BAG_FULL;
}

export function checkUnequip(run: RunState, content: ContentRegistry): Verdict {
  return isBagFull(run.hero, content) ? BAG_FULL : null;
}

export function handleItem(step: Step, command: ItemCommand): Verdict {
  if (command.type === 'unequip') return unequip(step, command.slot);
  const isNamed = ({ id }: ItemInstance): boolean => id === command.itemId;
  const carried = carriedItems(step.run.hero).find(isNamed);
  const lying = carried ? undefined : step.surroundings().ground.find(isNamed);

  if (command.type === 'take') return lying ? take(step, lying) : NO_SUCH_ITEM;
  if (command.type === 'equip' && lying) return equipFromGround(step, lying);
  if (!carried) return NO_SUCH_ITEM;
  return { use, equip, drop }[command.type](step, carried);
}

function take(step: Step, item: ItemInstance): Verdict {
  const refusal = checkTake(step.run, item, step.content);
  if (refusal) return refusal;
  step.place.pickUp(item);
  receive(step, item);
  return null;
}

function use(step: Step, item: ItemInstance): Verdict {
  const template = step.content.get('item', item.templateId);
  const refusal = checkUse(step.run, template);
  if (refusal) return refusal;

  updateHero(step, without(step.run.hero, item));
  step.emit({ type: 'ITEM_MOVED', templateId: template.id, how: 'used' });
  applyEffects(step, template.effects, { kind: 'item', id: template.id }, step.stream(`use/${item.id}`));
  if (fightOf(step.run)) weatherTurn(step, 'open');
  return null;
}

function equipFromGround(step: Step, item: ItemInstance): Verdict {
  step.place.pickUp(item);
  return equip(step, item);
}

function equip(step: Step, item: ItemInstance): Verdict {
  const slot = slotOf(step.content.get('item', item.templateId));
  if (!slot) return refuse('WRONG_KIND_OF_ITEM', 'That cannot be worn.');
  const replaced = step.run.hero.equipment[slot];
  if (replaced?.id === item.id) return refuse('WRONG_KIND_OF_ITEM', 'You already have it on.');

  updateHero(step, wearing(without(step.run.hero, item), slot, item));
  step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'equipped' });
  if (!replaced) return null;
  const hero = stow(step.run.hero, replaced, step.content);
  if (!hero) return drop(step, replaced);
  updateHero(step, hero);
  return null;
}

function unequip(step: Step, slot: EquipmentSlot): Verdict {
  const { hero } = step.run;
  const item = hero.equipment[slot];
  if (!item) return NO_SUCH_ITEM;
  const refusal = checkUnequip(step.run, step.content);
  if (refusal) return refusal;

  updateHero(step, changedHero(wearing(hero, slot, null), { bag: [...hero.bag, item] }));
  step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'unequipped' });
  return null;
}

function drop(step: Step, item: ItemInstance): Verdict {
  if (step.run.hero.keys.includes(item)) return refuse('WRONG_KIND_OF_ITEM', 'A key cannot be dropped.');
  updateHero(step, without(step.run.hero, item));
  step.place.putDown(item);
  step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'dropped' });
  return null;
}
