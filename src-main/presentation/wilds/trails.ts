import type { Choice, Option } from '../../../src-shared/views/parts';
import {
  type Heading,
  HEADINGS,
  headingToward,
  HOME,
  manhattan,
  moved,
  samePoint,
} from '../../core/overworld';
import { checkSeal } from '../../core/run/watcher';
import { dreadToEnter } from '../../core/run/wilds/crossing';
import { rumouredChunk } from '../../core/run/wilds/rumour';
import { isAtWaystone, leapsFrom, wayOutOf } from '../../core/run/wilds/waystones';
import type { Locale } from '../../core/run/wilds/whereabouts';
import { emblem } from '../art';
import { menuChoice, option } from '../choices/button';
import { leftBehindWarning } from '../choices/left-behind';
import { moveWarning } from '../choices/risks';
import { extractionChoice } from '../choices/way-out';
import type { Telling } from '../telling';
import { capitalised, dreadText, sentences, warnings } from '../wording';
import { bearing, landOf } from './bearings';
import { signOf } from './signs';

const MOST_LEAPS_LISTED = 9;

/** What is said before the hero leaves this chunk for another, by a trail or through the stone. */
export function crossingWarning(telling: Telling, { visit }: Locale, dread: number): string | null {
  const lying = visit.dropped.map(({ item }) => item);
  return warnings(moveWarning(telling.run, dread), leftBehindWarning(telling, lying));
}

export function trailOption(telling: Telling, locale: Locale, heading: Heading): Option {
  const { run, content } = telling;
  const { chunk, world } = locale;
  const beyond = moved(chunk.at, heading);
  const { label, art, tone } = signOf(telling, beyond);
  const dread = dreadToEnter(run, beyond, content);
  return option(
    {
      id: `trail/${heading}`,
      label: `${capitalised(heading)} · ${label}`,
      detail: sentences(landOf(world, beyond), dreadText(dread)),
      art: art ?? emblem('help'),
      tone,
      dread,
      warning: crossingWarning(telling, locale, dread),
    },
    { type: 'followTrail', to: heading },
  );
}

export function trailsChoice(telling: Telling, locale: Locale): Choice {
  const face = {
    id: 'trails',
    label: 'Take a trail',
    detail: 'North, east, south or west',
    art: emblem('compass'),
  };
  const options = HEADINGS.map((heading) => trailOption(telling, locale, heading));
  return menuChoice(face, {
    title: 'Take a trail',
    lines: ['Each leads through a gate into the next league.'],
    options,
  });
}

export function rumourChoices(telling: Telling, locale: Locale): Choice[] {
  const rumoured = rumouredChunk(locale);
  if (!rumoured || samePoint(rumoured, locale.chunk.at)) return [];
  const trail = trailOption(telling, locale, headingToward(locale.chunk.at, rumoured));
  const detail = sentences(trail.label, dreadText(trail.dread ?? 0));
  return [
    {
      ...trail,
      id: 'rumour',
      label: 'Follow the rumour',
      detail,
      art: emblem('castle-ruins'),
      tone: 'treasure',
    },
  ];
}

export function waystoneChoices(telling: Telling, locale: Locale): Choice[] {
  if (isAtWaystone(locale)) {
    const lying = Object.values(locale.place.visits).flatMap(({ dropped }) =>
      dropped.map(({ item }) => item),
    );
    return [
      ...leapChoices(telling, locale),
      extractionChoice(telling, wayOutOf(locale), { label: 'Return to camp', lying }),
    ];
  }
  const face = {
    id: 'waystone',
    label: 'Go to the waystone',
    detail: 'The way back to camp',
    art: emblem('obelisk'),
  };
  return [
    option(
      { ...face, tone: 'shelter', warning: moveWarning(telling.run, 0) },
      { type: 'followTrail', to: 'waystone' },
    ),
  ];
}

function leapChoices(telling: Telling, locale: Locale): Choice[] {
  const { run, content } = telling;
  const farthest = leapsFrom(locale).sort((a, b) => manhattan(b, HOME) - manhattan(a, HOME));
  const options = farthest.slice(0, MOST_LEAPS_LISTED).map((chunk) => {
    const { label, art, tone } = signOf(telling, chunk);
    const dread = dreadToEnter(run, chunk, content);
    const detail = sentences(landOf(locale.world, chunk), label, dreadText(dread));
    const face = {
      id: `leap/${chunk.join()}`,
      label: bearing(HOME, chunk),
      detail,
      art: art ?? emblem('obelisk'),
      tone,
    };
    return option(
      { ...face, dread, warning: crossingWarning(telling, locale, dread) },
      { type: 'leap', chunk },
    );
  });
  if (options.length === 0) return [];
  const face = {
    id: 'leap',
    label: 'Step through the stone',
    detail: 'To a waystone that you have woken',
    art: emblem('portal'),
  };
  const lines = ['It sends you out, and never back.'];
  return [
    menuChoice({ ...face, tone: 'mystery', refusal: checkSeal(run) }, { title: face.label, lines, options }),
  ];
}
