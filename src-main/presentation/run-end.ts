import type { ReckonedFloor, RunEndView } from '../../src-shared/views/run-end';
import { type Message, msg, t } from '../../src-shared/words';
import { type ContentRegistry, originOf } from '../core/content';
import { slainIn } from '../core/dread';
import { type Ending, type RunState, seedToRevisit } from '../core/engine';
import { possessions } from '../core/hero';
import { emblem, monsterArt } from './art';
import { describePayment } from './choices/way-out';
import { themeMusic } from './audio/music';
import { withFightLies } from './fight-lies';
import { presentItem } from './item';
import { causeName } from './journal/causes';
import { presenterOf } from './places';
import { originThemeId, type ViewContext } from './view-context';
import { theName } from './wording';

const OUTCOMES: Readonly<Record<Ending['outcome'], { readonly headline: Message; readonly art: string }>> = {
  extracted: { headline: msg('You get out'), art: 'sunrise' },
  won: { headline: msg('You see it through'), art: 'laurel-crown' },
  died: { headline: msg('You die'), art: 'graveyard' },
  abandoned: { headline: msg('You give up'), art: 'graveyard' },
};

function summarise({ run, content }: ViewContext, ending: Ending, where: string): string {
  const place = theName(originOf(run, content).name);
  if (ending.outcome === 'abandoned')
    return t('You sit down in the dark {where}, and {place} keeps you.', { where, place });
  if (ending.cause)
    return t('Killed by {cause}, {where}.', { cause: causeName(ending.cause, content), where });
  const item = ending.itemPaid && theName(content.get('item', ending.itemPaid).name);
  const price = describePayment(ending.goldPaid, item);
  if (ending.outcome === 'won')
    return price
      ? t('You have walked {place} to its end, and pay {price} for the way out.', { place, price })
      : t('You have walked {place} to its end.', { place });
  return price
    ? t('You leave {place} {where}, and pay {price} for the way out.', { place, where, price })
    : t('You leave {place} {where}.', { place, where });
}

function liesFigure(reckoning: readonly ReckonedFloor[]): RunEndView['figures'] {
  const fates = reckoning.flatMap(({ deceits }) => deceits.flatMap(({ fate }) => fate ?? []));
  const caught = fates.filter((fate) => fate === 'caught').length;
  if (fates.length === 0) return [];
  return [{ label: t('Lies caught'), value: t('{value} of {max}', { value: caught, max: fates.length }) }];
}

/** The camp fills in `news` and `choices`. */
export function presentRunEnd(ended: RunState, content: ContentRegistry): RunEndView {
  const { ending, hero, tally } = ended;
  if (!ending) throw new Error('The run has not ended');
  const context = { run: { ...ended, place: ending.lastPlace }, content };
  const presenter = presenterOf(ending.lastPlace);
  const { headline, art } = OUTCOMES[ending.outcome];
  const reckoning = withFightLies(context, presenter.reckoning(context));
  const fate = ending.cause ? t('Lost') : t('Banked');

  return {
    kind: 'end',
    outcome: ending.outcome,
    headline: t(headline),
    summary: summarise(context, ending, presenter.whereItEnded(context)),
    art:
      ending.outcome === 'died' && ending.killerId
        ? monsterArt(content.get('monster', ending.killerId))
        : emblem(art),
    palette: content.get('theme', originThemeId(context)).palette,
    music: ending.outcome === 'won' ? themeMusic(presenter.themeId(context), 'endingMusic', content) : null,
    seed: seedToRevisit(ended, ending.lastPlace),
    figures: [
      { label: t('Score'), value: String(hero.score) },
      ...(ended.depth ? [{ label: t('Depth'), value: String(ended.depth) }] : []),
      ...presenter.endFigures(context),
      { label: t('Monsters slain'), value: String(slainIn(ended)) },
      ...liesFigure(reckoning),
      { label: t('Highest Dread'), value: String(tally.peakDread) },
    ],
    haul: {
      heading: ended.practice ? t('Carried (practice: nothing is banked or lost)') : fate,
      gold: hero.gold,
      items: possessions(hero).map((item) => presentItem(item, content)),
    },
    reckoning,
    news: [],
    choices: [],
  };
}
