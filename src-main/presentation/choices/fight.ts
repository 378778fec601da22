import type { Choice, Option } from '../../../src-shared/views/parts';
import { commaList, t } from '../../../src-shared/words';
import { costOf, fleeChance, isWoundUp, tollOf } from '../../core/combat';
import { HERO, monsterOf, standingFoes } from '../../core/combatant';
import type { Effect, Skill } from '../../core/content';
import { isHealthRough } from '../../core/dread';
import { type CommandOf, type Forecast, offersOf } from '../../core/engine';
import { refuse } from '../../core/foundation';
import { oneOfEach } from '../../core/hero';
import { emblem, skillArt } from '../art';
import { describeSkill, describeWorkings } from '../cards/rules-text';
import { heroCard, type ViewContext } from '../view-context';
import { percent, sentences, theName } from '../wording';
import { menuChoice } from './button';
import { consumeOptions } from './item-actions';
import { bodyguardNote, commandOption, figureOfKind, isToldByFigures, turnFigures } from './prospect';

function foeNote(
  context: ViewContext,
  { target }: CommandOf<'skill'>,
  { foes, isUncertain }: Forecast,
): string | null {
  const felled = standingFoes(context).filter(
    (who) => foes[who - 1]?.death === 'surely' && foes[who - 1]?.damage[0] !== 0,
  );
  const [first] = felled;
  if (first !== undefined && !(isUncertain && isHealthRough(context))) {
    if (felled.length > 1)
      return t('enough to kill {count, plural, one {# foe} other {# foes}}', { count: felled.length });
    // A blow can fell another than the one aimed at.
    return first === (target ?? first)
      ? t('enough to kill')
      : t('enough to kill {foe}', { foe: theName(monsterOf(context, first).name) });
  }
  return foes.some(({ interruption }) => interruption === 'surely') ? t('breaks the wind-up') : null;
}

/** What a skill does that neither its figures nor the note on its foes tell. At full health, healing has no figure. */
function skillWords(context: ViewContext, skill: Skill, { healing }: Forecast): string {
  const needsWords = (effect: Effect): boolean =>
    isToldByFigures(effect) ? effect.type === 'health' && healing[1] === 0 : effect.type !== 'interrupt';
  return commaList(describeSkill({ ...skill, effects: skill.effects.filter(needsWords) }, heroCard(context)));
}

function skillOption(context: ViewContext, command: CommandOf<'skill'>): Option {
  const skill = context.content.get('skill', command.skillId);
  const isRelease = isWoundUp(context, skill);
  const cost = isRelease ? 0 : costOf(context, skill, { self: HERO, other: command.target });
  const toll = isRelease ? null : tollOf(context, skill, { self: HERO, other: command.target });
  const face = {
    id: skill.id,
    label: isRelease ? t('Release: {skill}', { skill: skill.name }) : skill.name,
    detail: '',
    workings: sentences(describeWorkings(skill, heroCard(context))),
    art: skillArt(skill),
  };
  return commandOption(context, command, face, (outlook) => ({
    detail: sentences(
      toll && toll.health > 0 && t('Costs {health} health', { health: toll.health }),
      toll && toll.dread > 0 && t('Spends {dread} Dread', { dread: toll.dread }),
      bodyguardNote(context, outlook),
      foeNote(context, command, outlook),
      skill.windUp && !isRelease && t('Wind up now, and release it next turn'),
    ),
    workings: sentences(skillWords(context, skill, outlook)),
    figures: [
      ...turnFigures(outlook),
      ...figureOfKind('stamina', [-cost, -cost], t('costs {cost} stamina', { cost })),
    ],
  }));
}

/** One button for each skill. Against several foes, it holds a form of itself for each. */
function skillChoices(context: ViewContext): Choice[] {
  const commands = offersOf(context, 'skill').map(({ command }) => command);
  return [...new Set(commands.map(({ skillId }) => skillId))].flatMap((skillId): Choice[] => {
    const aims = commands
      .filter((command) => command.skillId === skillId)
      .map((command) => skillOption(context, command));
    const [first] = aims;
    if (!first) return [];
    return [aims.length > 1 ? { ...first, aims } : first];
  });
}

function itemChoice(context: ViewContext): Choice {
  const { run, content } = context;
  const usable = run.hero.bag.filter(
    ({ templateId }) => content.get('item', templateId).type === 'consumable',
  );
  const options = oneOfEach(usable).flatMap((item) => {
    const count = usable.filter(({ templateId }) => templateId === item.templateId).length;
    return consumeOptions(context, item).map((use) =>
      count > 1 ? { ...use, label: t('{action} ({count} left)', { action: use.label, count }) } : use,
    );
  });
  return menuChoice(
    {
      id: 'item',
      label: t('Use an item'),
      detail: t('{count, plural, one {# item} other {# items}}. Takes the turn', { count: usable.length }),
      art: emblem('health-potion'),
      refusal: options.length > 0 ? null : refuse('ITEM_NOT_FOUND', t('You carry nothing to use.')),
    },
    { title: t('Use an item'), lines: [t('It takes your turn.')], options },
  );
}

function fleeOption(context: ViewContext): Option {
  const face = { id: 'flee', label: t('Flee'), detail: '', art: emblem('run'), tone: 'muted' } as const;
  return commandOption(context, { type: 'flee' }, face, () => ({
    detail: t('{chance} chance', { chance: percent(fleeChance(context) ?? 0) }),
  }));
}

/** The skills, an item and flight, always in this order, so that a key means the same in every fight. */
export function fightChoices(context: ViewContext): Choice[] {
  const wait = { id: 'wait', label: t('Wait'), detail: t('You can use no skill'), art: emblem('hourglass') };
  return [
    ...skillChoices(context),
    itemChoice(context),
    fleeOption(context),
    ...offersOf(context, 'wait').map(({ command }) => commandOption(context, command, wait)),
  ];
}
