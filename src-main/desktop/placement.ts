import type { WindowState } from '../host/settings/schema';

type Area = Omit<WindowState, 'maximized'>;
type Placement = Pick<Area, 'width' | 'height'> & Partial<Area>;

const FIRST_SIZE = { width: 1280, height: 800 };
/** Enough of the title bar to take hold of. */
const GRIP = 100;

/** Where the window was, unless the screen that it was on has gone. */
export function placeWindow(saved: WindowState | null, screens: readonly Area[]): Placement {
  const screen = saved && screens.find((area) => canGrip(saved, area));
  if (!screen) return FIRST_SIZE;
  const { x, y, width, height } = saved;
  return { x, y, width: Math.min(width, screen.width), height: Math.min(height, screen.height) };
}

function canGrip(window: Area, screen: Area): boolean {
  const overlap = Math.min(window.x + window.width, screen.x + screen.width) - Math.max(window.x, screen.x);
  return overlap >= GRIP && window.y >= screen.y && window.y <= screen.y + screen.height - GRIP;
}
