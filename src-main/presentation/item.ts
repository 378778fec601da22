import type { I18n } from '@lingui/core';
import { currentLanguage, type Message, msg, t } from '../../src-shared/words';
import type { ItemView, Option } from '../../src-shared/views/parts';
import type { Hero } from '../core/combatant';
import { actingPartOf, type ContentRegistry, derived, type ItemTemplate } from '../core/content';
import { sum, toRange } from '../core/foundation';
import { isTool, type ItemInstance, slotsFor } from '../core/hero';
import { itemArt } from './art';
import { describeEffects } from './cards/effect-text';
import { isCost } from './cards/effect-worth';
import { compareModifiers } from './cards/modifier-text';
import { describeRules } from './cards/rules-text';
import { capitalised, rangeText, signed } from './wording';

const OPPOSITE = { better: 'worse', worse: 'better' } as const;

const PURPOSES: Partial<Readonly<Record<ItemTemplate['type'], Message>>> = {
  lockpick: msg('Opens one lock, quietly'),
  valuable: msg('Of no use until it is brought out and sold'),
  key: msg('Takes no room in the bag'),
};

const TOOL_PURPOSE = msg('Never taken as a fee or sold with the valuables');

function describeProperties(template: ItemTemplate, content: ContentRegistry): string[] {
  const acting = actingPartOf(template);
  const { damage, onHit, summary } = acting;
  const purpose =
    isTool(template, content) && template.type !== 'key' ? TOOL_PURPOSE : PURPOSES[template.type];
  return [
    damage !== undefined && t('{amount} damage', { amount: rangeText(damage) }),
    ...describeRules(acting, { content }),
    // A summary never hides the skills that gear gives.
    ...describeRules({ skills: summary === undefined ? [] : acting.skills }, { content }),
    ...describeEffects(summary === undefined ? onHit : [], { content }).map((effect) =>
      t('On a hit: {effect}', { effect }),
    ),
    template.type === 'weapon' && template.skills.length > 0 && t('Its skills replace your plain blows'),
    template.light && t('Lights dark rooms'),
    template.glow !== undefined && t('Glows when a monster is near'),
    (template.score ?? 0) > 0 &&
      t('{change} score if it is brought out of the run that finds it', {
        change: signed(template.score ?? 0),
      }),
    purpose && t(purpose),
  ].flatMap((text) => (text ? [capitalised(text)] : []));
}

const propertiesByLanguage = derived((_: ItemTemplate) => new WeakMap<I18n, string[]>());

/** Each view lists every item carried, and a template's words change only with the language. */
export function itemProperties(template: ItemTemplate, content: ContentRegistry): string[] {
  const known = propertiesByLanguage(template, content);
  const properties = known.get(currentLanguage()) ?? describeProperties(template, content);
  known.set(currentLanguage(), properties);
  return properties;
}

/** What it does that is no plain number. */
function ruleLines(item: ItemTemplate | null, content: ContentRegistry): ItemView['comparison'] {
  if (!item) return [];
  const { onHit, triggers, skills, modifiers, summary } = actingPartOf(item);
  const formulas = Object.fromEntries(
    Object.entries(modifiers).filter(([, figure]) => typeof figure === 'string'),
  );
  const ownRules =
    triggers.length + skills.length + Object.keys(formulas).length > 0
      ? describeRules({ summary, modifiers: formulas, triggers, skills }, { content })
      : [];
  const isBurden = triggers.some(
    ({ effects }) => effects.length > 0 && effects.every((effect) => isCost(effect, content)),
  );
  const rules = ownRules.map(
    (text) => ({ text: capitalised(text), verdict: isBurden ? 'worse' : 'better' }) as const,
  );
  const hits = onHit.flatMap((effect): ItemView['comparison'] =>
    describeEffects([effect], { content }).map((text) => ({
      text: t('On a hit: {effect}', { effect: text }),
      verdict: isCost(effect, content) ? 'worse' : 'better',
    })),
  );
  return [...hits, ...rules];
}

function compareRules(
  template: ItemTemplate,
  worn: ItemTemplate | null,
  content: ContentRegistry,
): ItemView['comparison'] {
  const [offered, kept] = [ruleLines(template, content), ruleLines(worn, content)];
  const gained = offered.filter(({ text }) => !kept.some((line) => line.text === text));
  const lost = kept.filter(({ text }) => !offered.some((line) => line.text === text));
  return [
    ...gained,
    ...lost.map(({ text, verdict }) => ({
      text: t('Lost: {property}', { property: text }),
      verdict: OPPOSITE[verdict],
    })),
  ];
}

function compare(
  template: ItemTemplate,
  worn: ItemTemplate | null,
  content: ContentRegistry,
): ItemView['comparison'] {
  const meanDamage = (item: ItemTemplate | null): number =>
    sum(toRange(item?.damage ?? content.get('hero', content.tuning.defaults.hero).damage)) / 2;
  const gain = template.type === 'weapon' ? meanDamage(template) - meanDamage(worn) : 0;
  const lines = [
    ...compareModifiers(template.modifiers, worn?.modifiers ?? {}, { content }),
    ...compareRules(template, worn, content),
  ];
  return gain === 0
    ? lines
    : [
        {
          text: t('{change} damage on average', { change: signed(gain) }),
          verdict: gain > 0 ? 'better' : 'worse',
        },
        ...lines,
      ];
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
  // A trinket that could replace any of three has no one rival.
  const [slot, ...others] = equipment ? slotsFor({ equipment }, template) : [];
  const worn = slot && others.length === 0 ? equipment?.[slot] : undefined;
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
