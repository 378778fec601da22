import { type Heading, HEADINGS } from '../../../src-shared/commands/wilds';
import type { Choice, Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { type Forecast, offersOf } from '../../core/engine';
import {
  currentAim,
  type CurrentChunk,
  headingToward,
  HOME,
  isAtWaystone,
  isHome,
  manhattan,
  moved,
  rumouredChunk,
  samePoint,
  wayOutByWaystone,
} from '../../core/places/wilds';
import { emblem } from '../art';
import { menuChoice } from '../choices/button';
import { leftBehindWarning } from '../choices/left-behind';
import { commandOption, dangerWarning } from '../choices/prospect';
import { extractionChoice } from '../choices/way-out';
import { describeSettled } from '../doors';
import type { ViewContext } from '../view-context';
import { sentences, warnings, wayLabel } from '../wording';
import { bearing, describeDanger, landOf } from './bearings';
import { windFrom, shownLandmark } from './evidence';
import { signOf } from './signs';

const MOST_LEAPS_LISTED = 9;

/** What is said before the hero leaves this chunk for another, by a trail or through the stone. */
export function crossingWarning(
  context: ViewContext,
  { visit }: CurrentChunk,
  outlook: Forecast,
): string | null {
  const lying = visit.dropped.map(({ item }) => item);
  return warnings(dangerWarning(context, outlook), leftBehindWarning(context, lying));
}

export function trailOption(context: ViewContext, current: CurrentChunk, heading: Heading): Option {
  const beyond = moved(current.chunk.at, heading);
  const { label, art, tone } = signOf(context, beyond);
  const shown = shownLandmark(context, beyond);
  const face = {
    id: `trail/${heading}`,
    label: wayLabel(heading, label),
    detail: sentences(landOf(current.world, beyond), shown && describeSettled(shown)),
    ...windFrom(context, beyond),
    art: art ?? emblem('help'),
    tone,
  };
  return commandOption(context, { type: 'followTrail', to: heading }, face, (outlook) => ({
    warning: crossingWarning(context, current, outlook),
  }));
}

export function trailsChoice(context: ViewContext, current: CurrentChunk): Choice {
  const face = {
    id: 'trails',
    label: t('Take a trail'),
    detail: t('North, east, south or west'),
    art: emblem('compass'),
  };
  const { chunk, world } = current;
  const options = HEADINGS.map((heading) => trailOption(context, current, heading));
  return menuChoice(face, {
    title: t('Take a trail'),
    lines: [
      t('Each leads through a gate into the next league.'),
      ...(isHome(chunk.at)
        ? []
        : [t('In this one: {danger}.', { danger: describeDanger(chunk.danger, world.wilds) })]),
    ],
    options,
  });
}

export function rumourChoices(context: ViewContext, current: CurrentChunk): Choice[] {
  const rumoured = rumouredChunk(current);
  if (!rumoured || samePoint(rumoured, current.chunk.at)) return [];
  const trail = trailOption(context, current, headingToward(current.chunk.at, rumoured));
  return [
    {
      ...trail,
      id: 'rumour',
      label: currentAim(current).type === 'frontier' ? t('Make for new land') : t('Follow the rumour'),
      detail: trail.label,
      // The menu of trails has room for it.
      evidence: undefined,
      art: emblem('castle-ruins'),
      tone: 'treasure',
    },
  ];
}

export function waystoneChoices(context: ViewContext, current: CurrentChunk): Choice[] {
  if (isAtWaystone(current)) {
    const lying = Object.values(current.place.visits).flatMap(({ dropped }) =>
      dropped.map(({ item }) => item),
    );
    return [
      ...leapChoices(context, current),
      extractionChoice(context, wayOutByWaystone(current), { label: t('Return to camp'), lying }),
    ];
  }
  const face = {
    id: 'waystone',
    label: t('Go to the waystone'),
    detail: t('The way back to camp'),
    art: emblem('obelisk'),
  };
  return [commandOption(context, { type: 'followTrail', to: 'waystone' }, { ...face, tone: 'shelter' })];
}

function leapChoices(context: ViewContext, current: CurrentChunk): Choice[] {
  const offered = offersOf(context, 'leap');
  const farthest = offered
    .map(({ command }) => command.chunk)
    .sort((a, b) => manhattan(b, HOME) - manhattan(a, HOME));
  const options = farthest.slice(0, MOST_LEAPS_LISTED).map((chunk) => {
    const { label, art, tone } = signOf(context, chunk);
    const detail = sentences(landOf(current.world, chunk), label);
    const face = {
      id: `leap/${chunk.join()}`,
      label: bearing(HOME, chunk),
      detail,
      art: art ?? emblem('obelisk'),
      tone,
    };
    return commandOption(context, { type: 'leap', chunk }, face, (outlook) => ({
      warning: crossingWarning(context, current, outlook),
    }));
  });
  if (options.length === 0) return [];
  const face = {
    id: 'leap',
    label: t('Step through the stone'),
    detail: t('To a waystone that you have woken'),
    art: emblem('portal'),
  };
  const lines = [t('It sends you out, and never back.')];
  return [
    menuChoice(
      { ...face, tone: 'mystery', refusal: offered[0]?.refusal ?? null },
      { title: face.label, lines, options },
    ),
  ];
}
