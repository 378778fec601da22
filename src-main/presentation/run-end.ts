import type { RunEndView } from '../../src-shared/views/run-end';
import { type ContentRegistry, originOf } from '../core/content';
import { slainIn } from '../core/dread';
import { type Ending, type RunState, seedToRevisit } from '../core/engine';
import { possessions } from '../core/hero';
import { emblem, monsterArt } from './art';
import { presentItem } from './item';
import { causeName } from './journal/causes';
import { presenterOf } from './places';
import { originThemeId, type ViewContext } from './view-context';
import { theName } from './wording';

const OUTCOMES: Readonly<Record<Ending['outcome'], { readonly headline: string; readonly art: string }>> = {
  extracted: { headline: 'You get out', art: 'sunrise' },
  won: { headline: 'You see it through', art: 'laurel-crown' },
  died: { headline: 'You die', art: 'graveyard' },
  abandoned: { headline: 'You give up', art: 'graveyard' },
};

function summarise({ run, content }: ViewContext, ending: Ending, where: string): string {
  const place = theName(originOf(run, content).name);
  if (ending.outcome === 'abandoned') return `You sit down in the dark ${where}, and ${place} keeps you.`;
  if (ending.cause) return `Killed by ${causeName(ending.cause, content)}, ${where}.`;
  const item = ending.itemPaid && theName(content.get('item', ending.itemPaid).name);
  const price = [ending.goldPaid > 0 && `${ending.goldPaid} gold`, item].filter(Boolean).join(' and ');
  const leaving =
    ending.outcome === 'won' ? `You have walked ${place} to its end` : `You leave ${place} ${where}`;
  return `${leaving}${price ? `, and pay ${price} for the way out` : ''}.`;
}

/** The camp fills in `news` and `choices`. */
export function presentRunEnd(ended: RunState, content: ContentRegistry): RunEndView {
  const { ending, hero, tally } = ended;
  if (!ending) throw new Error('The run has not ended');
  const context = { run: { ...ended, place: ending.lastPlace }, content };
  const presenter = presenterOf(ending.lastPlace);
  const { headline, art } = OUTCOMES[ending.outcome];
  const fate = ending.cause ? 'Lost' : 'Banked';

  return {
    kind: 'end',
    outcome: ending.outcome,
    headline,
    summary: summarise(context, ending, presenter.whereItEnded(context)),
    art:
      ending.outcome === 'died' && ending.killerId
        ? monsterArt(content.get('monster', ending.killerId))
        : emblem(art),
    palette: content.get('theme', originThemeId(context)).palette,
    seed: seedToRevisit(ended, ending.lastPlace),
    figures: [
      { label: 'Score', value: String(hero.score) },
      ...presenter.endFigures(context),
      { label: 'Monsters slain', value: String(slainIn(ended)) },
      { label: 'Highest Dread', value: String(tally.peakDread) },
    ],
    haul: {
      heading: ended.practice ? 'Carried (practice: nothing is banked or lost)' : fate,
      gold: hero.gold,
      items: possessions(hero).map((item) => presentItem(item, content)),
    },
    reckoning: presenter.reckoning(context),
    news: [],
    choices: [],
  };
}
