import type { z } from 'zod';
import { type RoomType, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';

interface RoomFacts {
  readonly type?: RoomType | undefined;
  readonly seems?: RoomType | undefined;
  readonly monster?: string | undefined;
  readonly chest?: string | undefined;
  readonly event?: string | undefined;
  readonly passive: boolean;
  readonly trapped: boolean;
  readonly corrupted: boolean;
  readonly extractOnly: boolean;
  readonly exits: readonly { readonly guarded: boolean }[];
}

const TYPE_OF_CONTENT = { monster: 'combat', chest: 'treasure', event: 'event' } as const;
const CONTENT_FIELDS = ['monster', 'chest', 'event'] as const;

const SWITCHES = [
  ['passive', 'combat', 'a room with a monster that is no boss'],
  ['trapped', 'treasure', 'a room with a chest'],
  ['corrupted', 'rest', 'a room of type "rest"'],
  ['extractOnly', 'stairwell', 'a room of type "stairwell"'],
] as const;

export function authoredTypeOf(room: RoomFacts): RoomType {
  const content = CONTENT_FIELDS.find((field) => room[field] !== undefined);
  return room.type ?? (content ? TYPE_OF_CONTENT[content] : 'passage');
}

/** Reports each field that would have no effect in a room of this type. */
export function checkRoom(room: RoomFacts, context: z.RefinementCtx): void {
  const type = authoredTypeOf(room);
  const report = (path: PropertyKey[], message: string): void => {
    context.addIssue({ code: 'custom', path, message });
  };

  for (const field of CONTENT_FIELDS) {
    const fits = type === TYPE_OF_CONTENT[field] || (type === 'boss' && field === 'monster');
    if (room[field] !== undefined && !fits) {
      report(
        [field],
        `A room holds one thing, and this is a ${type} room. Give the ${field} a room of its own`,
      );
    }
  }
  for (const [field, needed, where] of SWITCHES) {
    if (room[field] && type !== needed) report([field], `"${field}" belongs in ${where}`);
  }
  if (room.seems === type) report(['seems'], `This is a ${type} room, so that is no lie. Name another type`);
  else if (room.seems && !WITNESSED_TYPES.some((each) => each === type))
    report(
      ['seems'],
      `A ${type} room is never disguised. "seems" belongs in a room of type ${WITNESSED_TYPES.join(', ')}`,
    );
  room.exits.forEach((exit, index) => {
    if (exit.guarded && type !== 'combat' && type !== 'boss') {
      report(['exits', index, 'guarded'], "No monster guards this exit. State it in the monster's room");
    }
  });
}
