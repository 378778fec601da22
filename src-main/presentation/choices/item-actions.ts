import type { RunCommand } from '../../../src-shared/commands/run';
import type { Choice, Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { fightOf, monsterOf } from '../../core/combatant';
import type { ItemTemplate } from '../../core/content';
import { offersOf, refusalOf } from '../../core/engine';
import { type ItemInstance, gearTypeOf, slotHolding, slotsFor } from '../../core/hero';
import { emblem, itemArt } from '../art';
import { summaryText } from '../cards/figure-text';
import { itemProperties } from '../item';
import { calmingNote } from '../least-dread';
import { heroCard, type ViewContext } from '../view-context';
import { sentences } from '../wording';
import { type Face, menuChoice } from './button';
import { gearWarning } from './gear-warning';
import { bodyguardNote, commandOption, describeRest, turnFigures } from './prospect';
import { dangerOrWaste } from './waste';

/** More things on the floor than this go into a menu, so that the doors keep their number keys. */
const MOST_LISTED = 3;

function swapLabel({ type, name: item }: ItemTemplate): string {
  return type === 'weapon' ? t('Wield {item} instead', { item }) : t('Wear {item} instead', { item });
}

/** One, or one for each foe that it can be aimed at. */
export function consumeOptions(context: ViewContext, item: ItemInstance): Option[] {
  const template = context.content.get('item', item.templateId);
  const detail = sentences(
    template.summary === undefined
      ? describeRest(context, template.effects)
      : summaryText(template.summary, heroCard(context)),
  );
  const commands = offersOf(context, 'use')
    .map(({ command }) => command)
    .filter(({ itemId }) => itemId === item.id);
  return commands.map((command) => {
    const { target } = command;
    const face = {
      id: target === undefined ? `use/${item.id}` : `use/${item.id}/${target}`,
      label:
        target === undefined
          ? t('Use {item}', { item: template.name })
          : t('Use {item} on {number}, {foe}', {
              item: template.name,
              number: target,
              foe: monsterOf(context, target).name,
            }),
      detail,
      art: itemArt(template),
      tone: 'shelter',
    } as const;
    return commandOption(context, command, face, (outlook) => ({
      ...(fightOf(context.run) && {
        figures: turnFigures(outlook),
        detail: sentences(bodyguardNote(context, outlook), detail),
      }),
      warning: dangerOrWaste(context, outlook, template.effects),
    }));
  });
}

function gearOption(context: ViewContext, face: Face, command: RunCommand): Option {
  return commandOption(context, command, face, (outlook) => ({ warning: gearWarning(context, outlook) }));
}

/** One, or one for each trinket that it could replace. */
function wearOptions(context: ViewContext, item: ItemInstance, face: Face): Option[] {
  const { run, content } = context;
  const slots = slotsFor(run.hero, content.get('item', item.templateId));
  const command = { type: 'equip', itemId: item.id } as const;
  return slots.map((slot) => {
    const worn = run.hero.equipment[slot];
    if (slots.length === 1 || !worn) return gearOption(context, face, command);
    const replaced = content.get('item', worn.templateId);
    const label = t('Wear {item} in place of {worn}', {
      item: content.get('item', item.templateId).name,
      worn: replaced.name,
    });
    const loss = t('You lose: {properties}', {
      properties: sentences(...itemProperties(replaced, content)),
    });
    // One that lies on the floor has no card to say what it does.
    const isOnFloor = !run.hero.bag.some(({ id }) => id === item.id);
    const detail = sentences(isOnFloor && face.detail, loss);
    return gearOption(
      context,
      { ...face, id: `${face.id}/${slot}`, label, detail, art: itemArt(replaced) },
      { ...command, slot },
    );
  });
}

export function carriedItemActions(context: ViewContext, item: ItemInstance): Option[] {
  const { run, content } = context;
  const template = content.get('item', item.templateId);
  if (template.type === 'key') return [];
  const drop = gearOption(
    context,
    {
      id: `drop/${item.id}`,
      label: t('Drop'),
      detail: t('It stays here'),
      art: emblem('trash-can'),
      tone: 'muted',
    },
    { type: 'drop', itemId: item.id },
  );

  if (template.type === 'consumable') return [...consumeOptions(context, item), drop];
  if (!gearTypeOf(template)) return [drop];
  const art = itemArt(template);
  const slot = slotHolding(run.hero, item);
  if (slot) {
    const face = { id: `unequip/${slot}`, label: t('Put away'), detail: t('It goes in the bag'), art };
    return [gearOption(context, face, { type: 'unequip', slot }), drop];
  }
  const face = {
    id: `equip/${item.id}`,
    label: template.type === 'weapon' ? t('Wield') : t('Wear'),
    detail: t('It takes no time'),
    art,
  };
  return [...wearOptions(context, item, face), drop];
}

function groundOptions(context: ViewContext, item: ItemInstance): Option[] {
  const { content } = context;
  const template = content.get('item', item.templateId);
  const refusal = refusalOf(context, { type: 'take', itemId: item.id });
  const detail = sentences(
    ...itemProperties(template, content),
    calmingNote(context, template.effects),
    !item.kit && template.type !== 'key' && t('Worth {gold} gold', { gold: template.value }),
  );
  const face = {
    id: `take/${item.id}`,
    templateId: template.id,
    detail,
    art: itemArt(template),
    tone: 'treasure',
  } as const;
  // With a full bag, gear can still be changed on the spot.
  return refusal && gearTypeOf(template)
    ? wearOptions(context, item, { ...face, label: swapLabel(template) })
    : [
        gearOption(
          context,
          { ...face, label: t('Take {item}', { item: template.name }) },
          { type: 'take', itemId: item.id },
        ),
      ];
}

export function groundChoices(context: ViewContext, ground: readonly ItemInstance[]): Choice[] {
  const options = ground.flatMap((item) => groundOptions(context, item));
  if (options.length <= MOST_LISTED) return options;
  const face = {
    id: 'ground',
    label: t('Search the floor'),
    detail: t('{count, plural, one {# thing lies} other {# things lie}} here', { count: ground.length }),
    art: emblem('swap-bag'),
  };
  return [menuChoice({ ...face, tone: 'treasure' }, { title: t('On the floor'), lines: [], options })];
}
