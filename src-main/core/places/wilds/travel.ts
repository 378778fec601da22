import { type Heading, HEADINGS, type Point } from '../../../../src-shared/commands/wilds';
import { msg } from '../../../../src-shared/words/message';
import type { ContentRegistry } from '../../content';
import type { CommandOf, CommandRule, Situation } from '../../engine';
import { err, ok, orThrow, type Refusal, refuse, type Result } from '../../foundation';
import { crossBorder } from './crossing';
import { type CurrentChunk, currentChunkOf } from './current-chunk';
import { featureSitesOf } from './features';
import { lockedDoorOf, NO_KEY } from './keep';
import { moved, pointsIn, samePoint } from './land/geometry';
import { boundsOf, tileAt } from './land/tiles';
import { march } from './marching';
import { canEnter, fogOf, leavesByGate, planRoute } from './routing';

const BLOCKED = refuse('PATH_BLOCKED', msg('The way is blocked.'));
const NO_WAY = refuse('PATH_BLOCKED', msg('You know no way there.'));
const ALREADY_THERE = refuse('NOT_HERE', msg('You are there already.'));

/** The tiles to walk, and the gate to leave by at their end. */
interface Walk {
  readonly route: readonly Point[];
  readonly gate?: Heading;
}

type PlannedWalk = Result<Walk, Refusal>;

/** A locked door is approached as far as its step. */
function approachTo(current: CurrentChunk, destination: Point): Point {
  const door = lockedDoorOf(current);
  const facing = current.chunk.stronghold?.keep.facing;
  return door && facing && samePoint(door, destination) ? moved(door, facing) : destination;
}

function planTo(current: CurrentChunk, destination: Point, content: ContentRegistry): PlannedWalk {
  const whole = planRoute(current, approachTo(current, destination), content);
  if (!whole) return err(NO_WAY);
  // The hero stops beside a thing that stands on the ground, and not on top of it.
  const standing = [current.chunk.hub, ...featureSitesOf(current).map(({ at }) => at)];
  const route = standing.some((at) => samePoint(at, destination)) ? whole.slice(0, -1) : whole;
  return route.length === 0 ? err(ALREADY_THERE) : ok({ route });
}

function planTrail(
  current: CurrentChunk,
  { to }: Pick<CommandOf<'followTrail'>, 'to'>,
  content: ContentRegistry,
): PlannedWalk {
  const { hub, landmarkAt, gates } = current.chunk;
  if (to === 'waystone') return planTo(current, hub, content);
  if (to === 'landmark')
    return landmarkAt
      ? planTo(current, landmarkAt, content)
      : err(refuse('NOT_HERE', msg('No spur leaves these trails.')));
  const route = planRoute(current, gates[to], content);
  return route ? ok({ route, gate: to }) : err(NO_WAY);
}

function planPace(current: CurrentChunk, { direction }: CommandOf<'walk'>): PlannedWalk {
  if (leavesByGate(current, direction)) return ok({ route: [], gate: direction });
  const next = moved(current.place.at, direction);
  const tile = tileAt(current.chunk, next);
  if (canEnter(current, tile)) return ok({ route: [next] });
  return err(tile === 'lockedDoor' ? NO_KEY : BLOCKED);
}

function walkingRule<Type extends 'walk' | 'travel' | 'followTrail'>(
  candidates: (current: CurrentChunk) => CommandOf<Type>[],
  plan: (current: CurrentChunk, command: CommandOf<Type>, content: ContentRegistry) => PlannedWalk,
): CommandRule<Type> {
  const planIn = ({ run, content }: Situation, command: CommandOf<Type>): PlannedWalk =>
    plan(currentChunkOf(run, content), command, content);
  return {
    during: ['peace'],
    candidates: ({ run, content }) => candidates(currentChunkOf(run, content)),
    check(situation, command) {
      const planned = planIn(situation, command);
      return planned.success ? null : planned.error;
    },
    perform(step, command) {
      const { route, gate } = orThrow(planIn(step, command));
      if (march(step, route) === 'arrived' && gate) crossBorder(step, gate);
    },
  };
}

export const walkRule = walkingRule<'walk'>(
  () => HEADINGS.map((direction) => ({ type: 'walk', direction })),
  planPace,
);

export const followTrailRule = walkingRule<'followTrail'>(
  () => [...HEADINGS, 'waystone' as const, 'landmark' as const].map((to) => ({ type: 'followTrail', to })),
  planTrail,
);

export const travelRule = walkingRule<'travel'>(
  (current) =>
    pointsIn(boundsOf(current.chunk))
      .filter(fogOf(current).isSeen)
      .map((to) => ({ type: 'travel', to })),
  (current, { to }, content) => (fogOf(current).isSeen(to) ? planTo(current, to, content) : err(NO_WAY)),
);
