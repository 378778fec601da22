import type { PlanFloor } from '../../../../../src-shared/channels/dungeon-plan';
import type { RoomMark, StudioFloor, StudioView } from '../../../../../src-shared/channels/studio';
import { startsWith } from '../../../../../src-shared/forms/json';
import type {
  EditorProblem,
  EditorView,
  JsonPath,
  WrittenEntry,
} from '../../../../../src-shared/views/editor';
import { t } from '../../../../../src-shared/words';

export type Mark = Omit<RoomMark, 'roomId'>;
export type Verdict = StudioFloor['verdict'];

/** The floors as the game has them now. There are none while the pack does not load. */
export function playedFloors(
  studio: StudioView | null,
  { status }: EditorView,
  { id }: WrittenEntry,
): readonly StudioFloor[] {
  return status === 'loaded' && studio?.dungeonId === id && !studio.isOutdated ? studio.floors : [];
}

/** Whether what the game last said of the dungeon is of the files as they are now. */
export function isWorkedOut(
  studio: StudioView | null,
  { loadNumber }: EditorView,
  { id }: WrittenEntry,
): boolean {
  if (studio?.loadNumber !== loadNumber) return false;
  return studio.dungeonId === id || !studio.dungeons.some((dungeon) => dungeon.id === id);
}

export function verdictOn(played: StudioFloor | undefined, isCurrent: boolean): Verdict {
  if (!isCurrent) return { label: t('Working it out…'), tone: 'muted', emblem: 'hourglass' };
  return played?.verdict ?? { label: t('Not loaded'), tone: 'danger', emblem: 'cancel' };
}

/** The solver's marks, by the room's own id. Without them, the loader's problems mark their rooms. */
export function marksOn(
  { drawing }: PlanFloor,
  played: StudioFloor | undefined,
  problems: readonly EditorProblem[],
): Map<string, Mark> {
  if (played) {
    const ids = new Map(Object.entries(played.drawnRooms).map(([id, playedId]) => [playedId, id]));
    return new Map(played.marks.map(({ roomId, ...mark }) => [ids.get(roomId) ?? roomId, mark]));
  }
  const errors = problems.filter(({ severity }) => severity === 'error');
  return new Map(
    drawing?.rooms.flatMap(({ id, inFile }) => {
      const error = errors.find((problem) => isWithin(problem.path, inFile));
      return error ? [[id, { tone: 'danger', badge: '!', note: error.message }] as const] : [];
    }),
  );
}

export function isWithin(path: JsonPath, outer: JsonPath | null): boolean {
  return outer !== null && startsWith(path, outer);
}
