import type { RoomMark, StudioFloor } from '../../../src-shared/channels/studio';
import type { FloorMap } from '../../../src-shared/views/floor-map';
import { msg, t } from '../../../src-shared/words';
import type { Finding } from '../../analysis/solver';
import type { FloorState } from '../../core/places/dungeon';

export function verdictOf(findings: readonly Finding[]): StudioFloor['verdict'] {
  const error = findings.find(({ severity }) => severity === 'error');
  if (error)
    return {
      label: error.code === 'unsolvable' ? t('Unsolvable') : t('Dead end'),
      tone: 'danger',
      emblem: 'cancel',
    };
  if (findings.length === 0) return { label: t('Proved'), tone: 'shelter', emblem: 'check-mark' };
  return {
    label: t('{count, plural, one {# warning} other {# warnings}}', { count: findings.length }),
    tone: 'treasure',
    emblem: 'hazard-sign',
  };
}

/** The rooms at fault, the moves that show the first error, and Dread's lies. A room takes the first that applies. */
export function marksOn(floor: FloorState, map: FloorMap, findings: readonly Finding[]): RoomMark[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.filter(({ severity }) => severity === 'warning');
  const route =
    errors[0]?.moves.flatMap(({ command }) => (command.type === 'move' ? command.roomId : [])) ?? [];
  const lies = map.rooms.filter(
    ({ id, sign }) => sign.type !== 'hidden' && sign.type !== floor.rooms[id]?.type,
  );

  const marks: RoomMark[] = [
    ...errors.map(({ roomId, message }): RoomMark => ({ roomId, tone: 'danger', badge: '!', note: message })),
    ...warnings.map(({ roomId, message }): RoomMark => ({
      roomId,
      tone: 'treasure',
      badge: '?',
      note: message,
    })),
    ...route.map((roomId, index): RoomMark => {
      const badge = String(index + 1);
      return {
        roomId,
        tone: 'mystery',
        badge,
        note: t('Move {number} of the play that shows the error.', { number: badge }),
      };
    }),
    ...lies.map(({ id }): RoomMark => ({
      roomId: id,
      tone: 'dread',
      badge: t(msg('lie', 'a short badge on a room')),
      note: t('Dread disguises this room.'),
    })),
  ];
  return [...new Map(marks.toReversed().map((mark) => [mark.roomId, mark])).values()];
}
