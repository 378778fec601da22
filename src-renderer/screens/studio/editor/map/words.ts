import type { Drawing, PlanDoor, PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { commaList, t } from '../../../../../src-shared/words';

export function describeRoom({ name, isStart, isDark, holds, items }: PlanRoom): string {
  const facts = [
    isStart && t('the start'),
    isDark && t('dark'),
    holds?.name,
    ...items.map((item) => item.name),
  ];
  return commaList([name, ...facts.filter((fact) => typeof fact === 'string')]);
}

export function nameOfRoom({ rooms }: Drawing, roomId: string): string {
  return rooms.find(({ id }) => id === roomId)?.name ?? roomId;
}

export function doorsOfRoom({ doors }: Drawing, { id }: PlanRoom): PlanDoor[] {
  return doors.filter(({ from, to }) => from.roomId === id || to.roomId === id);
}

/** As seen from one of its rooms. */
export function describeDoor(door: PlanDoor, roomId: string, drawing: Drawing): string {
  const [near, far] = door.from.roomId === roomId ? [door.from, door.to] : [door.to, door.from];
  const room = nameOfRoom(drawing, far.roomId);
  const way =
    door.isOneWay && near === door.to
      ? t('From {room}', { room })
      : t('{way} to {room}', { way: near.name, room });
  const facts = [
    door.key && t('locked by {key}', { key: door.key.name }),
    door.isOneWay && t('one-way'),
    door.isByChance && t('by chance'),
    door.isHidden && t('hidden'),
    door.isShut && t('shut'),
  ];
  return commaList([way, ...facts.filter((fact) => typeof fact === 'string')]);
}
