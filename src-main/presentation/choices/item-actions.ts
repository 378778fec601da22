import type { Choice, Option } from '../../../src-shared/views/parts';
import type { ItemTemplate } from '../../core/content/schemas/item';
import { sum, toRange } from '../../core/foundation';
import { healingOf, type ItemInstance, maxHealthOf, slotOf } from '../../core/items';
import { checkTake, checkUnequip, checkUse } from '../../core/run/belongings';
import type { ItemCommand } from '../../core/run/commands';
import { checkEncounter } from '../../core/run/step';
import { emblem, itemArt } from '../art';
import { itemProperties } from '../item';
import type { Telling } from '../telling';
import { sentences } from '../wording';
import { type Face, menuChoice, option } from './button';
import { gearWarning } from './gear-warning';
import { sureDread, warningFor, worstDread, worstHarm } from './risks';
import { wasteWarning } from './waste';

/** More things on the floor than this go into a menu, so that the doors keep their number keys. */
const MOST_LISTED = 3;

function wearLabel({ type }: ItemTemplate): string {
  return type === 'weapon' ? 'Wield' : 'Wear';
}

function sureHealing({ run, content }: Telling, { effects }: ItemTemplate): number {
  const amounts = effects.map((effect) =>
    effect.type === 'health' && effect.target === 'hero' && (effect.chance ?? 1) === 1
      ? Math.max(0, toRange(effect.amount)[0])
      : 0,
  );
  return Math.min(
    healingOf(run.hero, sum(amounts), content),
    maxHealthOf(run.hero, content) - run.hero.health,
  );
}

/** `turnHarm` is what the turn that it takes can cost, in a fight. */
export function consumeOption(telling: Telling, item: ItemInstance, turnHarm: number): Option {
  const { run, content } = telling;
  const template = content.get('item', item.templateId);
  const dread = sureDread(template.effects, content);
  const harm = worstHarm(template.effects, content) + turnHarm - sureHealing(telling, template);
  return option(
    {
      id: `use/${item.id}`,
      label: `Use ${template.name}`,
      detail: itemProperties(template, content).join(', '),
      art: itemArt(template),
      tone: 'shelter',
      dread,
      warning:
        warningFor(run, { harm, dread, worstDread: worstDread(template.effects, content) }) ??
        wasteWarning(telling, template.effects),
      refusal: checkUse(run, template),
    },
    { type: 'use', itemId: item.id },
  );
}

function gearOption(telling: Telling, face: Face, command: ItemCommand): Option {
  return option({ ...face, warning: face.refusal ? null : gearWarning(telling, command) }, command);
}

export function carriedItemActions(telling: Telling, item: ItemInstance, turnHarm: number): Option[] {
  const { run, content } = telling;
  const template = content.get('item', item.templateId);
  if (template.type === 'key') return [];
  const slot = slotOf(template);
  const refusal = checkEncounter(run, { type: 'drop' });
  const drop = gearOption(
    telling,
    {
      id: `drop/${item.id}`,
      label: 'Drop',
      detail: 'It stays here',
      art: emblem('trash-can'),
      tone: 'muted',
      refusal,
    },
    { type: 'drop', itemId: item.id },
  );

  if (template.type === 'consumable') return [consumeOption(telling, item, turnHarm), drop];
  if (!slot) return [drop];
  const art = itemArt(template);
  if (run.hero.equipment[slot]?.id === item.id) {
    const face = { id: `unequip/${slot}`, label: 'Put away', detail: 'It goes in the bag', art };
    return [
      gearOption(
        telling,
        { ...face, refusal: refusal ?? checkUnequip(run, content) },
        { type: 'unequip', slot },
      ),
      drop,
    ];
  }
  const face = {
    id: `equip/${item.id}`,
    label: wearLabel(template),
    detail: 'It takes no time',
    art,
    refusal,
  };
  return [gearOption(telling, face, { type: 'equip', itemId: item.id }), drop];
}

function groundOption(telling: Telling, item: ItemInstance): Option {
  const { run, content } = telling;
  const template = content.get('item', item.templateId);
  const refusal = checkTake(run, item, content);
  const detail = sentences(
    itemProperties(template, content).join(', '),
    !item.kit && template.type !== 'key' && `Worth ${template.value} gold`,
  );
  const face = {
    id: `take/${item.id}`,
    templateId: template.id,
    detail,
    art: itemArt(template),
    tone: 'treasure',
  } as const;
  // With a full bag, gear can still be changed on the spot.
  return refusal && slotOf(template)
    ? gearOption(
        telling,
        { ...face, label: `${wearLabel(template)} ${template.name} instead` },
        { type: 'equip', itemId: item.id },
      )
    : gearOption(
        telling,
        { ...face, label: `Take ${template.name}`, refusal },
        { type: 'take', itemId: item.id },
      );
}

export function groundChoices(telling: Telling, ground: readonly ItemInstance[]): Choice[] {
  const options = ground.map((item) => groundOption(telling, item));
  if (options.length <= MOST_LISTED) return options;
  const face = {
    id: 'ground',
    label: 'Search the floor',
    detail: `${options.length} things lie here`,
    art: emblem('swap-bag'),
  };
  return [menuChoice({ ...face, tone: 'treasure' }, { title: 'On the floor', lines: [], options })];
}
