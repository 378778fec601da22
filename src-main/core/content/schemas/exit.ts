import { z } from 'zod';
import { OPPOSITE_DIRECTION } from '../../../../src-shared/compass';
import { type Direction, DIRECTIONS } from '../../../../src-shared/vocabulary';
import { effects } from './effect';
import { condition, memberOf, name, prose, reference, sharedName, whole } from './fields';

const MOST_DESTINATIONS = 20;

const destinationSchema = z.strictObject({
  room: memberOf('rooms').describe('A room of the same floor.'),
  weight: whole(1).default(1).describe('How likely it is, against the others.'),
});

const exitFields = z.strictObject({
  direction: z
    .enum(DIRECTIONS)
    .optional()
    .describe('The way it leads. An exit has this, a `label`, or both.'),
  label: name.optional().describe('The words on its button, such as "Climb the rope".'),
  to: z
    .union([memberOf('rooms'), z.array(destinationSchema).min(1).max(MOST_DESTINATIONS)])
    .describe(
      'A room of the same floor, which may be its own. Of a list, one is picked at each passing, and no door leads back.',
    ),
  back: z
    .enum(DIRECTIONS)
    .optional()
    .describe('The way that it leads from its far end. Left out, the opposite.'),
  backLabel: name
    .optional()
    .describe('Its `label` at its far end. Left out, the same, if that end has no direction.'),
  oneWay: z.boolean().default(false).describe('Makes no door back.'),
  key: reference('item').optional().describe('The key that unlocks it, from both sides.'),
  flag: sharedName('flag', 'tests')
    .optional()
    .describe('It is shut, from both sides, until this flag is set.'),
  if: condition.describe('It is shut, from both sides, while this formula does not hold.'),
  hiddenUntil: condition.describe(
    'It is not there, from either side or on the map, while this formula does not hold.',
  ),
  guarded: z.boolean().default(false).describe("It is shut while this room's monster lives."),
  shutText: prose.min(1).optional().describe('What the player is told while it is shut.'),
  text: prose.min(1).optional().describe('What the journal says of each passing from this side.'),
  effects: effects.describe('What each passing from this side does.'),
});

export type AuthoredExit = z.infer<typeof exitFields>;

function checkExit(exit: AuthoredExit, context: z.RefinementCtx): void {
  if (exit.direction === undefined && exit.label === undefined) {
    const message = 'An exit needs a "direction", such as "north", or a "label"';
    context.addIssue({ code: 'custom', path: [], message, params: { code: 'missing-field' } });
  }
  for (const field of ['back', 'backLabel'] as const) {
    if (exit[field] === undefined || (!exit.oneWay && typeof exit.to === 'string')) continue;
    const reason = exit.oneWay ? 'is one-way' : 'leads to one of several rooms';
    context.addIssue({
      code: 'custom',
      path: [field],
      message: `This exit ${reason}, so no door leads back`,
    });
  }
}

export const exitSchema = exitFields.superRefine(checkExit);

export function roomsBehind({ to }: AuthoredExit): string[] {
  return typeof to === 'string' ? [to] : to.map(({ room }) => room);
}

/** The room that holds its other end, if it has one. An exit to its own room has one only where it names it. */
export function farRoomOf(exit: AuthoredExit, roomId: string): string | undefined {
  if (exit.oneWay || typeof exit.to !== 'string') return undefined;
  return exit.to !== roomId || (exit.back ?? exit.backLabel) !== undefined ? exit.to : undefined;
}

export function directionBack({ direction, back }: AuthoredExit): Direction | undefined {
  return back ?? (direction && OPPOSITE_DIRECTION[direction]);
}

/** An exit, and where it is written. */
export interface StatedExit {
  readonly roomId: string;
  readonly roomIndex: number;
  readonly index: number;
  readonly exit: AuthoredExit;
}

/** One door: the exit that states it first, and any that states it again from its far end. */
export interface AuthoredDoor extends StatedExit {
  readonly twin?: StatedExit;
}

function leadsBack(exit: AuthoredExit, other: AuthoredExit): boolean {
  return other.direction === directionBack(exit) && (other.back ?? exit.direction) === exit.direction;
}

/** The doors of a floor. Two exits are the ends of one where each leads to the other's room, and their directions agree. */
export function authoredDoorsOf(
  rooms: readonly { readonly id: string; readonly exits: readonly AuthoredExit[] }[],
): AuthoredDoor[] {
  const doors: (StatedExit & { twin?: StatedExit })[] = [];
  const byRooms = new Map<string, typeof doors>();
  rooms.forEach(({ id: roomId, exits }, roomIndex) => {
    exits.forEach((exit, index) => {
      const stated = { roomId, roomIndex, index, exit };
      const far = exit.to === roomId ? undefined : farRoomOf(exit, roomId);
      const first = (far === undefined ? undefined : byRooms.get(`${far}>${roomId}`))?.find(
        (door) => !door.twin && (leadsBack(door.exit, exit) || leadsBack(exit, door.exit)),
      );
      if (first) {
        first.twin = stated;
        return;
      }
      doors.push(stated);
      if (far !== undefined)
        byRooms.set(`${roomId}>${far}`, [...(byRooms.get(`${roomId}>${far}`) ?? []), stated]);
    });
  });
  return doors;
}
