import type { ItemView, Option } from '../../src-shared/views/parts';
import { derived } from '../core/content/derived';
import { actingPartOf } from '../core/content/inert';
import type { ContentRegistry } from '../core/content/registry';
import type { ItemTemplate } from '../core/content/schemas/item';
import { sum, toRange } from '../core/foundation';
import { type Hero, isTool, type ItemInstance, slotOf } from '../core/items';
import { itemArt } from './art';
import { describeEffects } from './effect-text';
import { isCost } from './effect-worth';
import { compareModifiers, describeModifiers } from './modifier-text';
import { capitalised, rangeText, signed } from './wording';

const OPPOSITE = { better: 'worse', worse: 'better' } as const;

const PURPOSES: Partial<Readonly<Record<ItemTemplate['type'], string>>> = {
  lockpick: 'Opens one lock, quietly',
  valuable: 'Of no use until it is brought out and sold',
  key: 'Takes no room in the bag',
};

const TOOL_PURPOSE = 'Never taken as a fee or sold with the valuables';

// Each view lists every item carried, and a template's words never change.
export const itemProperties = derived((template: ItemTemplate, content): string[] => {
  const { damage, modifiers, effects, onHit } = actingPartOf(template);
  return [
    damage !== undefined && `${rangeText(damage)} damage`,
    ...describeModifiers(modifiers),
    ...describeEffects(effects, content),
    ...describeEffects(onHit, content).map((text) => `On a hit: ${text}`),
    template.light && 'Lights dark rooms',
    template.glow !== undefined && 'Glows when a monster is near',
    isTool(template, content) && template.type !== 'key' ? TOOL_PURPOSE : PURPOSES[template.type],
  ].flatMap((text) => (text ? [capitalised(text)] : []));
});

function onHitLines(item: ItemTemplate | null, content: ContentRegistry): ItemView['comparison'] {
  return (item ? actingPartOf(item).onHit : []).flatMap((effect) =>
    describeEffects([effect], content).map((text) => ({
      text: `On a hit: ${text}`,
      verdict: isCost(effect, content) ? 'worse' : 'better',
    })),
  );
}

function compareOnHit(
  template: ItemTemplate,
  worn: ItemTemplate | null,
  content: ContentRegistry,
): ItemView['comparison'] {
  const [offered, kept] = [onHitLines(template, content), onHitLines(worn, content)];
  const gained = offered.filter(({ text }) => !kept.some((line) => line.text === text));
  const lost = kept.filter(({ text }) => !offered.some((line) => line.text === text));
  return [
    ...gained,
    ...lost.map(({ text, verdict }) => ({ text: `Lost: ${text}`, verdict: OPPOSITE[verdict] })),
  ];
}

function compare(
  template: ItemTemplate,
  worn: ItemTemplate | null,
  content: ContentRegistry,
): ItemView['comparison'] {
  const meanDamage = (item: ItemTemplate | null): number =>
    sum(toRange(item?.damage ?? content.tuning.combat.hero.unarmedDamage)) / 2;
  const gain = template.type === 'weapon' ? meanDamage(template) - meanDamage(worn) : 0;
  const lines = [
    ...compareModifiers(template.modifiers, worn?.modifiers ?? {}),
    ...compareOnHit(template, worn, content),
  ];
  return gain === 0
    ? lines
    : [{ text: `${signed(gain)} damage on average`, verdict: gain > 0 ? 'better' : 'worse' }, ...lines];
}

interface ItemSetting {
  /** What it is compared with. */
  readonly equipment?: Hero['equipment'];
  readonly actions?: Option[];
}

export function presentItem(
  item: ItemInstance,
  content: ContentRegistry,
  { equipment, actions = [] }: ItemSetting = {},
): ItemView {
  const template = content.get('item', item.templateId);
  const slot = slotOf(template);
  const worn = slot && equipment?.[slot];
  const isRival = worn !== undefined && worn?.id !== item.id;
  return {
    id: item.id,
    templateId: template.id,
    name: template.name,
    description: template.description,
    type: template.type,
    rarity: template.rarity,
    art: itemArt(template),
    value: item.kit ? null : template.value,
    properties: itemProperties(template, content),
    comparison: isRival ? compare(template, worn && content.get('item', worn.templateId), content) : [],
    actions,
  };
}
