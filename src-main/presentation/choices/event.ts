import type { Art, Option } from '../../../src-shared/views/parts';
import { commaList, msg, t } from '../../../src-shared/words';
import { actingIn, type EventChoice, type EventTemplate } from '../../core/content';
import { offersOf } from '../../core/engine';
import { sum } from '../../core/foundation';
import { emblem, presentArt } from '../art';
import { describeEffects } from '../cards/effect-text';
import { heroCard, type ViewContext } from '../view-context';
import { labelled, percent, sentences } from '../wording';
import { commandOption, describeRest, heroFigures, isToldByFigures } from './prospect';
import { dangerOrWaste } from './waste';

export function eventArt(event: EventTemplate): Art {
  return presentArt(event.art, 'candles');
}

function describeOdds(context: ViewContext, { outcomes }: EventChoice): string {
  const total = sum(outcomes.map(({ weight }) => weight));
  const odds = new Map<string, number>();
  for (const { effects, weight } of outcomes) {
    const text =
      outcomes.length > 1
        ? commaList(describeEffects(actingIn('outside', effects), heroCard(context)))
        : describeRest(context, effects);
    const share = total > 0 ? weight / total : 1 / outcomes.length;
    if (share > 0) odds.set(text, (odds.get(text) ?? 0) + share);
  }
  if (odds.size <= 1) return [...odds.keys()].join('');
  return [...odds]
    .map(([text, share]) => labelled(percent(share), text || t('nothing')))
    .reduce((first, second) => t(msg('{first}; {second}', 'two outcomes'), { first, second }));
}

function choiceOption(context: ViewContext, event: EventTemplate, choice: EventChoice): Option {
  const { id, label, effects, outcomes } = choice;
  const detail = sentences(describeRest(context, effects), describeOdds(context, choice));
  const art = choice.art ? presentArt(choice.art, 'candles') : eventArt(event);
  const face = { id: `choose/${id}`, templateId: event.id, label, detail, art, tone: 'mystery' } as const;
  return commandOption(context, { type: 'choose', choiceId: id }, face, (outlook) => {
    // What only some outcomes bring is told with its odds, and needs no figure too.
    const isGamble = outcomes.length > 1 && !effects.some(isToldByFigures);
    const figures = heroFigures(outlook).filter(({ amount }) => !isGamble || amount[0] * amount[1] > 0);
    return {
      figures,
      detail: detail || (figures.length > 0 ? '' : t('It costs nothing')),
      warning: dangerOrWaste(context, outlook, [...effects, ...outcomes.flatMap((each) => each.effects)]),
    };
  });
}

export function eventOptions(context: ViewContext, event: EventTemplate): Option[] {
  return event.choices.map((choice) => choiceOption(context, event, choice));
}

export function chainedEventOptions(context: ViewContext, event: EventTemplate): Option[] {
  const options = eventOptions(context, event);
  if (offersOf(context, 'leaveEvent').length === 0) return options;
  const face = {
    id: 'leaveEvent',
    label: t('Turn away'),
    detail: t('Nothing that you can do here will end it'),
    art: emblem('run'),
  };
  return [...options, commandOption(context, { type: 'leaveEvent' }, face)];
}
