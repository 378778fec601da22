import type { TallyRowView } from '../../../src-shared/views/doubts';
import type { RoomKind, WitnessesView } from '../../../src-shared/views/witnesses';
import type { WitnessedType } from '../../../src-shared/vocabulary';
import { t } from '../../../src-shared/words';
import type { ContentRegistry } from '../../core/content';
import type { ShownDoor } from '../../core/dread';
import type { FloorNumber } from '../../core/foundation';
import {
  dungeonOf,
  type DungeonState,
  planOf,
  type RoomInstanceState,
  showFromOutside,
  tallyOf,
} from '../../core/places/dungeon';
import { emblem } from '../art';
import { type DoorWords, presentWitnesses } from '../doors';
import type { ViewContext } from '../view-context';
import { capitalised } from '../wording';
import { SIGNAGE } from './signs';

function kindOf(type: WitnessedType): RoomKind {
  const { label, art, tone } = SIGNAGE[type];
  return { label: t(label), art: emblem(art), tone };
}

export function doorWordsOn(dungeon: DungeonState, floor: FloorNumber, content: ContentRegistry): DoorWords {
  return { theme: content.get('theme', planOf(dungeon, floor, content).theme), kindOf };
}

/** Null for a room that has been entered, or not yet seen. */
export function shownDoorOf(context: ViewContext, room: RoomInstanceState): ShownDoor | null {
  if (room.state !== 'unexplored') return null;
  return showFromOutside(context, room, context.run.dread.level)?.door ?? null;
}

export function witnessesOf(context: ViewContext, room: RoomInstanceState): WitnessesView | null {
  const words = doorWordsOn(dungeonOf(context.run), room.floor, context.content);
  return presentWitnesses(shownDoorOf(context, room)?.witnesses, words);
}

export function presentTally(context: ViewContext): TallyRowView[] {
  return tallyOf(context).map((row) => {
    const { type, ...counts } = row;
    const kind = kindOf(type);
    const description = t('{kind}: {total} on this floor, {seen} seen, {claimed} more claimed by signs', {
      kind: kind.label,
      ...counts,
    });
    return { ...row, ...kind, description: capitalised(description) };
  });
}
