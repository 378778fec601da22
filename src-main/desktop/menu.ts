import type { MenuItemConstructorOptions } from 'electron';
import { msg, t } from '../../src-shared/words';

/** On macOS the keys for quit, close, copy, paste and full screen come from the menu. Other systems get none. */
export function macMenu(): MenuItemConstructorOptions[] {
  return [
    { role: 'appMenu' },
    { label: t(msg('File', 'menu')), submenu: [{ role: 'close' }] },
    { role: 'editMenu' },
    // The ready-made View menu would add reloading, zoom and the developer tools.
    { label: t(msg('View', 'menu')), submenu: [{ role: 'togglefullscreen' }] },
    { role: 'windowMenu' },
  ];
}
