import { mkdir } from 'node:fs/promises';
import { app, BrowserWindow, shell } from 'electron';
import { t } from '../../src-shared/words';
import type { Shell } from '../host/services';

export const desktopShell: Shell = {
  kind: 'desktop',
  languages: () => app.getPreferredSystemLanguages(),
  openFolder: async (folder) => {
    await mkdir(folder, { recursive: true });
    const failure = await shell.openPath(folder);
    if (failure) throw new Error(t('{folder} could not be opened: {cause}', { folder, cause: failure }));
  },
  openLink: (url) => shell.openExternal(url),
  setDisplayMode: (mode) => {
    for (const window of BrowserWindow.getAllWindows()) window.setFullScreen(mode === 'fullScreen');
  },
  quit: () => app.quit(),
};
