import type { RunCommand } from '../../../src-shared/commands/run';
import { EQUIPMENT_SLOTS } from '../../../src-shared/vocabulary';
import { msg } from '../../../src-shared/words/message';
import { checkForbidden, checkTarget, spendTurn, targetsOnOffer } from '../combat';
import { fightOf, HERO, TAGS, updateHero } from '../combatant';
import { type ItemTemplate, needsFight } from '../content';
import { payForSight } from '../dread';
import type { CommandOf, CommandRule, PlacedSituation, Situation, Step } from '../engine';
import { refuse, type Verdict } from '../foundation';
import {
  carriedItems,
  isBagFull,
  type ItemInstance,
  gearTypeOf,
  slotsFor,
  stow,
  wearing,
  without,
  wornItems,
} from '../hero';
import { receive } from '../loot';

const NO_SUCH_ITEM = refuse('ITEM_NOT_FOUND', msg('There is no such item here.'));
const BAG_FULL = refuse('BAG_FULL', msg('Your bag is full.'));

type Items = (situation: PlacedSituation) => readonly ItemInstance[];

const carried: Items = ({ run }) => carriedItems(run.hero);
const lying: Items = (situation) => situation.rules.surroundings(situation).ground;

interface ItemRule<Type extends 'take' | 'use' | 'equip' | 'drop'> {
  /** Where the item may be. */
  readonly among: Items;
  /** Null for an item that the command makes sense for. */
  checkKind?(situation: PlacedSituation, item: ItemInstance, template: ItemTemplate): Verdict;
  commandsFor(situation: PlacedSituation, item: ItemInstance, template: ItemTemplate): CommandOf<Type>[];
  check?(situation: PlacedSituation, item: ItemInstance, command: CommandOf<Type>): Verdict;
  perform(step: Step, item: ItemInstance, command: CommandOf<Type>): void;
}

function itemRule<Type extends 'take' | 'use' | 'equip' | 'drop'>(
  during: CommandRule<Type>['during'],
  rule: ItemRule<Type>,
): CommandRule<Type> {
  const templateOf = ({ content }: Situation, { templateId }: ItemInstance): ItemTemplate =>
    content.get('item', templateId);
  const named = (situation: PlacedSituation, command: RunCommand): ItemInstance | undefined =>
    rule.among(situation).find(({ id }) => 'itemId' in command && id === command.itemId);
  return {
    during,
    candidates: (situation) =>
      rule.among(situation).flatMap((item) => {
        const template = templateOf(situation, item);
        return rule.checkKind?.(situation, item, template) ? [] : rule.commandsFor(situation, item, template);
      }),
    check(situation, command) {
      const item = named(situation, command);
      if (!item) return NO_SUCH_ITEM;
      return (
        rule.checkKind?.(situation, item, templateOf(situation, item)) ??
        rule.check?.(situation, item, command) ??
        null
      );
    },
    perform(step, command) {
      const item = named(step, command);
      if (item) rule.perform(step, item, command);
    },
  };
}

function putDown(step: Step, item: ItemInstance): void {
  updateHero(step, without(step.run.hero, item));
  step.place.putDown(item);
  step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'dropped' });
}

export const takeRule = itemRule<'take'>(['peace'], {
  among: lying,
  commandsFor: (_, { id }) => [{ type: 'take', itemId: id }],
  check: ({ run, content }, item) => (stow(run.hero, item, content) ? null : BAG_FULL),
  perform(step, item) {
    step.place.pickUp(item);
    receive(step, item);
  },
});

export const dropRule = itemRule<'drop'>(['peace'], {
  among: carried,
  checkKind: (_, __, { type }) =>
    type === 'key' ? refuse('WRONG_KIND_OF_ITEM', msg('A key cannot be dropped.')) : null,
  commandsFor: (_, { id }) => [{ type: 'drop', itemId: id }],
  perform: putDown,
});

function slotsOnOffer({ run }: Situation, template: ItemTemplate): Pick<CommandOf<'equip'>, 'slot'>[] {
  const slots = slotsFor(run.hero, template);
  return slots.length > 1 ? slots.map((slot) => ({ slot })) : [{}];
}

export const equipRule = itemRule<'equip'>(['peace'], {
  among: (situation) => [...carried(situation), ...lying(situation)],
  checkKind({ run }, item, template) {
    if (!gearTypeOf(template)) return refuse('WRONG_KIND_OF_ITEM', msg('That cannot be worn.'));
    return wornItems(run.hero).includes(item)
      ? refuse('WRONG_KIND_OF_ITEM', msg('You already have it on.'))
      : null;
  },
  commandsFor: (situation, { id }, template) =>
    slotsOnOffer(situation, template).map((place) => ({ type: 'equip', itemId: id, ...place })),
  check: (situation, { templateId }, { slot }) =>
    slotsOnOffer(situation, situation.content.get('item', templateId)).some((each) => each.slot === slot)
      ? null
      : refuse(
          'CHOICE_NOT_FOUND',
          slot ? msg('It does not go there.') : msg('Choose the trinket that it replaces.'),
        ),
  perform(step, item, command) {
    const template = step.content.get('item', item.templateId);
    const slot = command.slot ?? slotsFor(step.run.hero, template)[0];
    if (!slot) return;
    const before = { run: step.run, content: step.content };
    const replaced = step.run.hero.equipment[slot];
    if (!carried(step).includes(item)) step.place.pickUp(item);
    updateHero(step, wearing(without(step.run.hero, item), slot, item));
    // Gear always comes whole, so a skill of its that was given up is asked about again.
    updateHero(step, { forgone: step.run.hero.forgone.filter((id) => !template.skills.includes(id)) });
    step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'equipped' });
    const hero = replaced && stow(step.run.hero, replaced, step.content);
    if (hero) updateHero(step, hero);
    else if (replaced) putDown(step, replaced);
    payForSight(step, before);
  },
});

export const unequipRule: CommandRule<'unequip'> = {
  during: ['peace'],
  candidates: ({ run }) =>
    EQUIPMENT_SLOTS.filter((slot) => run.hero.equipment[slot]).map((slot) => ({ type: 'unequip', slot })),
  check({ run, content }, { slot }) {
    if (!run.hero.equipment[slot]) return NO_SUCH_ITEM;
    return isBagFull(run.hero, content) ? BAG_FULL : null;
  },
  perform(step, { slot }) {
    const { hero } = step.run;
    const item = hero.equipment[slot];
    if (!item) return;
    updateHero(step, { ...wearing(hero, slot, null), bag: [...hero.bag, item] });
    step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: 'unequipped' });
  },
};

function targetsOfItem(situation: Situation, { effects }: ItemTemplate): ReturnType<typeof targetsOnOffer> {
  const isAimed = effects.some(
    (effect) => 'target' in effect && (effect.target === 'monster' || effect.target === 'other'),
  );
  return isAimed ? targetsOnOffer(situation) : [{}];
}

export const useRule = itemRule<'use'>(['peace', 'fight', 'event', 'pick'], {
  among: carried,
  checkKind: (_, __, { type }) =>
    type === 'consumable' ? null : refuse('WRONG_KIND_OF_ITEM', msg('That cannot be used.')),
  commandsFor: (situation, { id }, template) =>
    targetsOfItem(situation, template).map((aim) => ({ type: 'use', itemId: id, ...aim })),
  check(situation, { templateId }, { target }) {
    const template = situation.content.get('item', templateId);
    const misaimed = checkTarget(targetsOfItem(situation, template), target);
    if (fightOf(situation.run)) return misaimed ?? checkForbidden(situation, [TAGS.item]);
    return (
      misaimed ??
      (template.effects.some(needsFight) ? refuse('NOT_IN_COMBAT', msg('Only of use in a fight.')) : null)
    );
  },
  perform(step, item, { target }) {
    const { id, effects } = step.content.get('item', item.templateId);
    const consume = (): void => {
      updateHero(step, without(step.run.hero, item));
      step.emit({ type: 'ITEM_MOVED', templateId: id, how: 'used' });
      step.apply(effects, {
        self: HERO,
        other: target,
        cause: { kind: 'item', id },
        dice: step.dice(`use/${item.id}`),
      });
    };
    if (fightOf(step.run)) spendTurn(step, [TAGS.item], consume);
    else consume();
  },
});
