import { expect, it } from 'vitest';
import { createBurstGuard } from '../../../src-renderer/input/burst';

function screenWith(controls: Record<string, string>) {
  const screen = { controls, focused: Object.keys(controls)[0]! };
  const guard = createBurstGuard(() => ({
    meanings: new Map(Object.entries(screen.controls)),
    focused: screen.focused,
  }));
  const press = (target: string, ...times: number[]) =>
    times.map((at) => guard.admit({ at, target, aim: 'control' }));
  return { screen, guard, press };
}

it.each([100, 250, 390])('lets strikes %i ms apart land, and none of them through the door', (gap) => {
  const { screen, press } = screenWith({ strike: '' });
  expect(press('strike', 0, gap, 2 * gap)).toEqual([true, true, true]);
  screen.controls = { door: '' };
  expect(press('door', 3 * gap, 4 * gap, 5 * gap, 5 * gap + 400)).toEqual([false, false, false, true]);
});

it('stops at a warning that has just come, and takes other keys of the burst with it', () => {
  const { screen, press } = screenWith({ strike: '', dodge: '' });
  press('strike', 0);
  screen.controls = { strike: 'This can kill you', dodge: '' };
  expect([...press('strike', 200), ...press('dodge', 400, 900)]).toEqual([false, false, true]);
});

it('counts the pause from a slow answer, and not from the press', () => {
  const { screen, guard, press } = screenWith({ strike: '' });
  guard.noteCommand(0);
  screen.controls = { door: '' };
  guard.prolong(900);
  expect(press('door', 1000, 1400)).toEqual([false, true]);
});

it('keeps Enter from an old control that the focus has fallen on', () => {
  const { screen, guard } = screenWith({ sellAll: '', ware: '' });
  guard.admit({ at: 0, target: 'sellAll', aim: 'focus' });
  Object.assign(screen, { controls: { ware: '' }, focused: 'ware' });
  expect(guard.admit({ at: 150, target: 'ware', aim: 'focus' })).toBe(false);
});

it('carries a burst over a change of aim', () => {
  const { screen, guard, press } = screenWith({ strike: '' });
  press('strike', 0);
  screen.controls = { door: '' };
  guard.notePress(300);
  expect(press('door', 600, 1000)).toEqual([false, true]);
});

it('begins a burst with a change of aim that follows a pause', () => {
  const { screen, guard, press } = screenWith({ door: '' });
  press('door', 0);
  screen.controls = { strike: '' };
  guard.notePress(1000);
  expect(press('strike', 1200)).toEqual([true]);
});
