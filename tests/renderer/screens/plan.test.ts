import { expect, it } from 'vitest';
import { labelsOf } from '../../../src-renderer/screens/studio/editor/map/door-labels';
import { isWorkedOut } from '../../../src-renderer/screens/studio/editor/map/verdict';

it('keeps the labels of two doors between diagonal neighbours apart', () => {
  const door = (id: string, near: string, far: string) => ({
    id,
    key: null,
    lane: 0,
    from: { roomId: 'a', side: 'southeast', name: near, isLabelled: true },
    to: { roomId: 'b', side: 'northwest', name: far, isLabelled: true },
  });
  const rooms = ['a', 'b'].map((id, step) => ({ id, cell: { x: step, y: step } }));
  const doors = [door('1', 'Up', 'Down'), door('2', 'In', 'Out')];
  const labels = [...labelsOf({ rooms, doors } as any).values()].flat();

  expect(labels.map(({ text }) => text)).toEqual(['Up', 'Down', 'In', 'Out']);
  for (const [index, one] of labels.entries()) {
    expect(Math.hypot(one.x, one.y)).toBeLessThan(60);
    for (const other of labels.slice(0, index)) {
      const isBeside = Math.abs(one.x - other.x) >= 4 * (one.text.length + other.text.length);
      expect(isBeside || Math.abs(one.y - other.y) >= 18).toBe(true);
    }
  }
});

it('takes a verdict as current only where it is of this dungeon, and of the load that read these files', () => {
  const studio: any = { loadNumber: 4, dungeonId: 'a', dungeons: [{ id: 'a' }, { id: 'b' }] };
  const isCurrent = (loadNumber: number | null, id = 'a') =>
    isWorkedOut(studio, { loadNumber } as any, { id } as any);
  expect([isCurrent(4), isCurrent(4, 'never_loaded')]).toEqual([true, true]);
  expect([isCurrent(null), isCurrent(5), isCurrent(4, 'b')]).toEqual([false, false, false]);
});
