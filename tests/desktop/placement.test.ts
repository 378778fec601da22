import { expect, test } from 'vitest';
import { placeWindow } from '../../src-main/desktop/placement';

const laptop = { x: 0, y: 0, width: 1440, height: 900 };
const monitor = { x: 1440, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: 1600, y: 100, width: 2000, height: 1200 };

test('the window comes back where it was', () => {
  expect(placeWindow({ ...onMonitor, maximized: false }, [laptop, monitor])).toEqual(onMonitor);
});

test('a window whose screen has gone, or whose title bar is out of reach, starts afresh', () => {
  const first = placeWindow(null, [laptop]);
  expect(first).toEqual({ width: 1280, height: 800 });
  expect(placeWindow({ ...onMonitor, maximized: false }, [laptop])).toEqual(first);
  expect(placeWindow({ ...laptop, y: -300, maximized: false }, [laptop])).toEqual(first);
});

test('a window is no larger than its screen', () => {
  expect(placeWindow({ ...monitor, x: 0, maximized: false }, [laptop])).toEqual(laptop);
});
