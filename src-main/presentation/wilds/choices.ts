import type { Choice, Option } from '../../../src-shared/views/parts';
import type { Marker } from '../../../src-shared/views/wilds';
import { findLockpick } from '../../core/encounters';
import { contains, headingToward, KEEP_CACHE, manhattan, within } from '../../core/overworld';
import { NO_LOCKPICK } from '../../core/run/chests';
import { featureAtHand } from '../../core/run/wilds/features';
import { findsOf } from '../../core/run/wilds/finds';
import { isAtLockedDoor, lockedDoorOf } from '../../core/run/wilds/keep';
import { ruinsInView } from '../../core/run/wilds/outlook';
import { denizensInView, fogOf } from '../../core/run/wilds/routing';
import { isAtHand, type Locale } from '../../core/run/wilds/whereabouts';
import { emblem } from '../art';
import { menuChoice, option } from '../choices/button';
import { moveWarning } from '../choices/risks';
import { featureOptions } from '../feature';
import type { Telling } from '../telling';
import { counted, sentences, theName } from '../wording';
import { markersOf } from './markers';
import { signFor } from './signs';
import { rumourChoices, trailsChoice, waystoneChoices } from './trails';

const GOAL_KINDS: readonly Marker['kind'][] = ['cache', 'door', 'find', 'shelter', 'event'];
const LEADING_GOALS = ['key', 'door', KEEP_CACHE];

/** What is at hand comes first, then what is in view, then the ways on. All the map offers is here too. */
export function wildsChoices(telling: Telling, locale: Locale): Choice[] {
  const feature = featureAtHand(locale, telling.content)?.feature;
  const markers = markersOf(telling, locale).filter((marker) => !isShutAway(locale, marker));
  return [
    ...(feature ? featureOptions(telling, feature) : []),
    ...doorOptions(telling, locale),
    ...spurOptions(telling, locale),
    ...goalChoices(telling, locale, markers),
    ...rumourChoices(telling, locale),
    ...attackOptions(telling, locale, markers),
    trailsChoice(telling, locale),
    ...waystoneChoices(telling, locale),
  ];
}

function isShutAway(locale: Locale, { at, kind }: Marker): boolean {
  const keep = locale.chunk.stronghold?.keep.bounds;
  return kind !== 'door' && keep !== undefined && contains(keep, at) && lockedDoorOf(locale) !== null;
}

function doorOptions({ run, content }: Telling, locale: Locale): Option[] {
  if (!isAtLockedDoor(locale)) return [];
  const key = {
    id: 'unlock/key',
    label: 'Unlock the keep',
    detail: 'With its key',
    art: emblem('skeleton-key'),
  };
  if (locale.visit.hasKey)
    return [option({ ...key, tone: 'treasure' }, { type: 'unlockKeep', using: 'key' })];
  const pick = {
    id: 'unlock/lockpick',
    label: 'Pick the lock',
    detail: 'Uses up a lockpick',
    art: emblem('lockpicks'),
  };
  const refusal = findLockpick(run.hero, content) ? null : NO_LOCKPICK;
  return [option({ ...pick, refusal }, { type: 'unlockKeep', using: 'lockpick' })];
}

/** The spur is offered until what it leads to has come into view. */
function spurOptions({ run }: Telling, locale: Locale): Option[] {
  const { landmark, landmarkAt, stronghold } = locale.chunk;
  if (!landmarkAt || (stronghold ? ruinsInView(locale) : fogOf(locale).isSeen(landmarkAt))) return [];
  const { label, art, tone } = signFor(landmark, locale.chunk.biome);
  const face = {
    id: 'spur',
    label: 'Follow the spur',
    detail: `It leads to ${label}`,
    art: art ?? emblem('trail'),
    tone,
  };
  return [option({ ...face, warning: moveWarning(run, 0) }, { type: 'followTrail', to: 'landmark' })];
}

function goOption({ run, content }: Telling, locale: Locale, goal: Marker, label: string): Option {
  const { id, at, art, tone, command } = goal;
  const from = locale.place.at;
  const foe = denizensInView(locale, content).find((denizen) => isAtHand(denizen.at, at));
  const detail = sentences(
    `${counted(manhattan(from, at), 'pace')} ${headingToward(from, at)}`,
    foe && foe.id !== id && `guarded by ${theName(foe.monster.name)}`,
    foe?.monster.type === 'elite' && 'a hard fight',
  );
  return option({ id: `go/${id}`, label, detail, art, tone, warning: moveWarning(run, 0) }, command);
}

function isReached(locale: Locale, { id, kind, at }: Marker): boolean {
  if (kind === 'door') return isAtLockedDoor(locale);
  // A find is taken by stepping on it. Anything else, a dropped item too, is handled from the next tile.
  const isFind = findsOf(locale).some((find) => find.id === id);
  return !isFind && isAtHand(locale.place.at, at);
}

/** The likeliest goal has a button of its own, and the others share a menu. */
function goalChoices(telling: Telling, locale: Locale, markers: readonly Marker[]): Choice[] {
  const rank = ({ id }: Marker): number =>
    LEADING_GOALS.includes(id) ? LEADING_GOALS.indexOf(id) : LEADING_GOALS.length;
  const goals = markers
    .filter((marker) => GOAL_KINDS.includes(marker.kind) && !marker.spent && !isReached(locale, marker))
    .sort((a, b) => rank(a) - rank(b));
  const [first, ...others] = goals.map((goal) =>
    goOption(telling, locale, goal, `Go to ${theName(goal.label.replace(/^an? /i, ''))}`),
  );
  if (!first || others.length <= 1) return first ? [first, ...others] : [];
  const face = {
    id: 'search',
    label: 'Look about',
    detail: `${others.length} more things are in view`,
    art: emblem('magnifying-glass'),
  };
  return [first, menuChoice(face, { title: 'In view', lines: [], options: others })];
}

function attackOptions(telling: Telling, locale: Locale, markers: readonly Marker[]): Option[] {
  const { at } = locale.place;
  const [nearest] = markers
    .filter(
      (marker) =>
        marker.kind === 'monster' &&
        (marker.id === locale.chunk.landmark || within(at, marker.at, locale.world.wilds.sight + 3)),
    )
    .sort((a, b) => manhattan(at, a.at) - manhattan(at, b.at));
  return nearest ? [goOption(telling, locale, nearest, `Attack ${theName(nearest.label)}`)] : [];
}
