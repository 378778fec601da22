import { isWatcherAwake } from '../../dread';
import { type Heading, moved, type Point, samePoint, tileAt } from '../../overworld';
import type { TrailEnd } from '../commands';
import type { Step } from '../place-rules';
import { refuse, type Verdict } from '../refusal';
import { noteMove } from '../watcher';
import { crossBorder } from './crossing';
import { denizensOf, engage } from './denizens';
import { featuresOf } from './features';
import { findsOf, takeFind } from './finds';
import { lockedDoorOf, NO_KEY, unlockKeep } from './keep';
import { liftFog } from './outlook';
import { canEnter, fogOf, leavesByGate, planRoute } from './routing';
import { touchWaystone } from './waystones';
import { isAtHand, type Locale, localeOf, wildsPlaceOf, withPlace } from './whereabouts';

const BLOCKED = refuse('PATH_BLOCKED', 'The way is blocked.');
const NO_WAY = refuse('PATH_BLOCKED', 'You know no way there.');
const ALREADY_THERE = refuse('NOT_HERE', 'You are there already.');

export function walk(step: Step, heading: Heading): Verdict {
  const locale = localeOf(step.run, step.content);
  if (leavesByGate(locale, heading)) return followTrail(step, heading);
  const next = moved(locale.place.at, heading);
  const tile = tileAt(locale.chunk, next);
  if (!canEnter(locale, tile)) return tile === 'lockedDoor' ? NO_KEY : BLOCKED;
  march(step, [next]);
  return null;
}

export function travel(step: Step, destination: Point): Verdict {
  return fogOf(localeOf(step.run, step.content)).isSeen(destination) ? goTo(step, destination) : NO_WAY;
}

export function followTrail(step: Step, end: TrailEnd): Verdict {
  const locale = localeOf(step.run, step.content);
  const { hub, landmarkAt, gates } = locale.chunk;
  if (end === 'waystone') return goTo(step, hub);
  if (end === 'landmark')
    return landmarkAt ? goTo(step, landmarkAt) : refuse('NOT_HERE', 'No spur leaves these trails.');

  const route = planRoute(locale, gates[end], step.content);
  if (!route) return NO_WAY;
  if (march(step, route) === 'arrived') crossBorder(step, end);
  return null;
}

/** Takes a hero who has fled one step back. */
export function fallBack(step: Step): void {
  const { at, behind } = wildsPlaceOf(step.run);
  noteMove(step);
  step.run = withPlace(step.run, { at: behind.at(-1) ?? at, behind: [at] });
  step.emit({ type: 'WALKED', direction: null });
}

function goTo(step: Step, destination: Point): Verdict {
  const locale = localeOf(step.run, step.content);
  const route = planRoute(locale, approachTo(locale, destination), step.content);
  if (!route) return NO_WAY;
  // The hero stops beside a thing that stands on the ground, and not on top of it.
  const standing = [locale.chunk.hub, ...featuresOf(locale, step.content).map(({ site }) => site.at)];
  const steps = standing.some((at) => samePoint(at, destination)) ? route.slice(0, -1) : route;
  if (steps.length === 0) return ALREADY_THERE;
  march(step, steps);
  return null;
}

/** A locked door is approached as far as its step. */
function approachTo(locale: Locale, destination: Point): Point {
  const door = lockedDoorOf(locale);
  const facing = locale.chunk.stronghold?.keep.facing;
  return door && facing && samePoint(door, destination) ? moved(door, facing) : destination;
}

/** Walks a route tile by tile, until it ends or something calls for a choice. */
function march(step: Step, route: readonly Point[]): 'arrived' | 'halted' {
  noteMove(step);
  step.run = withPlace(step.run, { behind: [] });
  if (route.length > 0) step.emit({ type: 'WALKED', direction: null });
  for (const next of route) {
    if (stepOnto(step, next) === 'halt' || isWatcherAwake(step.run.dread)) return 'halted';
  }
  return 'arrived';
}

function stepOnto(step: Step, next: Point): 'halt' | 'go' {
  const locale = localeOf(step.run, step.content);
  const door = lockedDoorOf(locale);
  if (door && samePoint(door, next)) unlockKeep(step, 'key');
  step.run = withPlace(step.run, { at: next, behind: [...locale.place.behind, locale.place.at] });

  const news = liftFog(step);
  for (const text of news) step.emit({ type: 'NARRATED', text });
  if (isAtHand(next, locale.chunk.hub)) touchWaystone(step);
  for (const find of findsOf(locale)) if (samePoint(find.at, next)) takeFind(step, find);
  const attacker = denizensOf(locale, step.content).find(({ at }) => isAtHand(at, next));
  if (attacker) engage(step, attacker);
  return attacker || news.length > 0 ? 'halt' : 'go';
}
