import type { Art, Option } from '../../../src-shared/views/parts';
import { actingIn } from '../../core/content/inert';
import type { ContentRegistry } from '../../core/content/registry';
import type { EventChoice, EventTemplate } from '../../core/content/schemas/event';
import { sum } from '../../core/foundation';
import { canLeaveEvent, checkRequirement } from '../../core/run/event-choices';
import { emblem, presentArt } from '../art';
import { describeEffects } from '../effect-text';
import type { Telling } from '../telling';
import { percent, sentences } from '../wording';
import { option } from './button';
import { sureDread, warningFor, worstDread, worstHarm } from './risks';
import { wasteWarning } from './waste';

export function eventArt(event: EventTemplate): Art {
  return presentArt(event.art, 'candles');
}

function describeOdds({ outcomes }: EventChoice, content: ContentRegistry): string {
  const total = sum(outcomes.map(({ weight }) => weight));
  const odds = new Map<string, number>();
  for (const { effects, weight } of outcomes) {
    const text = describeEffects(actingIn('outside', effects), content).join(', ');
    const share = total > 0 ? weight / total : 1 / outcomes.length;
    if (share > 0) odds.set(text, (odds.get(text) ?? 0) + share);
  }
  if (odds.size === 1) return [...odds.keys()].join('');
  return [...odds].map(([text, share]) => `${percent(share)}: ${text || 'nothing'}`).join('; ');
}

export function eventOptions({ run, content }: Telling, event: EventTemplate): Option[] {
  return event.choices.map((choice) => {
    const { effects, outcomes } = choice;
    const [sole] = outcomes.length === 1 ? outcomes : [];
    const dread = sureDread([...effects, ...(sole?.effects ?? [])], content);
    const harm =
      worstHarm(effects, content) +
      outcomes.reduce((worst, each) => Math.max(worst, worstHarm(each.effects, content)), 0);
    const worst = Math.max(
      ...(outcomes.length > 0 ? outcomes : [{ effects: [] }]).map((each) =>
        worstDread([...effects, ...each.effects], content),
      ),
    );
    const waste = wasteWarning({ run, content }, [...effects, ...outcomes.flatMap((each) => each.effects)]);
    return option(
      {
        id: `choose/${choice.id}`,
        templateId: event.id,
        label: choice.label,
        detail:
          sentences(
            describeEffects(actingIn('outside', effects), content).join(', '),
            describeOdds(choice, content),
          ) || 'It costs nothing',
        art: choice.art ? presentArt(choice.art, 'candles') : eventArt(event),
        tone: 'mystery',
        dread,
        warning: warningFor(run, { harm, dread, worstDread: worst }) ?? waste,
        refusal: checkRequirement(run, choice.requires, content),
      },
      { type: 'choose', choiceId: choice.id },
    );
  });
}

export function chainedEventOptions(telling: Telling, event: EventTemplate): Option[] {
  const options = eventOptions(telling, event);
  if (!canLeaveEvent(telling.run, event, telling.content)) return options;
  const face = {
    id: 'leaveEvent',
    label: 'Turn away',
    detail: 'Nothing that you can do here will end it',
    art: emblem('run'),
  };
  return [...options, option(face, { type: 'leaveEvent' })];
}
