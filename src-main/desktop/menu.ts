import type { MenuItemConstructorOptions } from 'electron';

/** On macOS the keys for quit, close, copy, paste and full screen come from the menu. Other systems get none. */
export const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  { label: 'File', submenu: [{ role: 'close' }] },
  { role: 'editMenu' },
  // The ready-made View menu would add reloading, zoom and the developer tools.
  { label: 'View', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
];
