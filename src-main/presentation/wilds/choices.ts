import type { Choice, Option } from '../../../src-shared/views/parts';
import type { Marker } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import { type CommandOf, offersOf } from '../../core/engine';
import {
  contains,
  type CurrentChunk,
  denizensInView,
  featureAtHand,
  findsOf,
  fogOf,
  headingToward,
  isAtHand,
  isAtLockedDoor,
  KEEP_CACHE,
  lockedDoorOf,
  manhattan,
  ruinsInView,
  within,
} from '../../core/places/wilds';
import { emblem } from '../art';
import { type Face, menuChoice } from '../choices/button';
import { commandOption } from '../choices/prospect';
import { featureOptions } from '../feature';
import type { ViewContext } from '../view-context';
import { sentences, theName, theThing } from '../wording';
import { markersOf } from './markers';
import { signFor } from './signs';
import { rumourChoices, trailsChoice, waystoneChoices } from './trails';

const GOAL_KINDS: readonly Marker['kind'][] = ['cache', 'door', 'find', 'shelter', 'event'];
const LEADING_GOALS = ['key', 'door', KEEP_CACHE];

/** What is at hand comes first, then what is in view, then the ways on. All the map offers is here too. */
export function wildsChoices(context: ViewContext, current: CurrentChunk): Choice[] {
  const feature = featureAtHand(current, context.content)?.feature;
  const markers = markersOf(context, current).filter((marker) => !isShutAway(current, marker));
  return [
    ...(feature ? featureOptions(context, feature) : []),
    ...offersOf(context, 'unlockKeep').map(({ command }) =>
      commandOption(context, command, unlockingFace(command)),
    ),
    ...spurOptions(context, current),
    ...goalChoices(context, current, markers),
    ...rumourChoices(context, current),
    ...attackOptions(context, current, markers),
    trailsChoice(context, current),
    ...waystoneChoices(context, current),
  ];
}

function isShutAway(current: CurrentChunk, { at, kind }: Marker): boolean {
  const keep = current.chunk.stronghold?.keep.bounds;
  return kind !== 'door' && keep !== undefined && contains(keep, at) && lockedDoorOf(current) !== null;
}

function unlockingFace({ using }: CommandOf<'unlockKeep'>): Face {
  const id = `unlock/${using}`;
  return using === 'key'
    ? {
        id,
        label: t('Unlock the keep'),
        detail: t('With its key'),
        art: emblem('skeleton-key'),
        tone: 'treasure',
      }
    : { id, label: t('Pick the lock'), detail: t('Uses up a lockpick'), art: emblem('lockpicks') };
}

/** The spur is offered until what it leads to has come into view. */
function spurOptions(context: ViewContext, current: CurrentChunk): Option[] {
  const { landmark, landmarkAt, stronghold } = current.chunk;
  if (!landmarkAt || (stronghold ? ruinsInView(current) : fogOf(current).isSeen(landmarkAt))) return [];
  const { label, art, tone } = signFor(landmark, current.chunk.biome);
  const face = {
    id: 'spur',
    label: t('Follow the spur'),
    detail: t('It leads to {landmark}', { landmark: label }),
    art: art ?? emblem('trail'),
    tone,
  };
  return [commandOption(context, { type: 'followTrail', to: 'landmark' }, face)];
}

function goOption(context: ViewContext, current: CurrentChunk, goal: Marker, label: string): Option {
  const { id, at, art, tone } = goal;
  const from = current.place.at;
  const foe = denizensInView(current, context.content).find((denizen) => isAtHand(denizen.at, at));
  const detail = sentences(
    t(
      '{paces, plural, one {# pace} other {# paces}} {heading, select, north {north} south {south} east {east} other {west}}',
      { paces: manhattan(from, at), heading: headingToward(from, at) },
    ),
    foe && foe.id !== id && t('guarded by {foe}', { foe: theName(foe.monster.name) }),
    foe?.monster.type === 'elite' && t('a hard fight'),
  );
  return commandOption(context, { type: 'travel', to: at }, { id: `go/${id}`, label, detail, art, tone });
}

function isReached(current: CurrentChunk, { id, kind, at }: Marker): boolean {
  if (kind === 'door') return isAtLockedDoor(current);
  // A find is taken by stepping on it. Anything else, a dropped item too, is handled from the next tile.
  const isFind = findsOf(current).some((find) => find.id === id);
  return !isFind && isAtHand(current.place.at, at);
}

/** The likeliest goal has a button of its own, and the others share a menu. */
function goalChoices(context: ViewContext, current: CurrentChunk, markers: readonly Marker[]): Choice[] {
  const rank = ({ id }: Marker): number =>
    LEADING_GOALS.includes(id) ? LEADING_GOALS.indexOf(id) : LEADING_GOALS.length;
  const goals = markers
    .filter((marker) => GOAL_KINDS.includes(marker.kind) && !marker.spent && !isReached(current, marker))
    .sort((a, b) => rank(a) - rank(b));
  const [first, ...others] = goals.map((goal) =>
    goOption(context, current, goal, t('Go to {goal}', { goal: theThing(goal.label) })),
  );
  if (!first || others.length <= 1) return first ? [first, ...others] : [];
  const face = {
    id: 'search',
    label: t('Look about'),
    detail: t('{count, plural, one {# more thing is} other {# more things are}} in view', {
      count: others.length,
    }),
    art: emblem('magnifying-glass'),
  };
  return [first, menuChoice(face, { title: t('In view'), lines: [], options: others })];
}

function attackOptions(context: ViewContext, current: CurrentChunk, markers: readonly Marker[]): Option[] {
  const { at } = current.place;
  const [nearest] = markers
    .filter(
      (marker) =>
        marker.kind === 'monster' &&
        (marker.id === current.chunk.landmark || within(at, marker.at, current.world.wilds.sight + 3)),
    )
    .sort((a, b) => manhattan(at, a.at) - manhattan(at, b.at));
  return nearest
    ? [goOption(context, current, nearest, t('Attack {foe}', { foe: theName(nearest.label) }))]
    : [];
}
