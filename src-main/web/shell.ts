import { mkdir } from 'node:fs/promises';
import open from 'open';
import type { Shell } from '../host/services';

export function createWebShell(quit: () => void): Shell {
  return {
    kind: 'web',
    openFolder: async (folder) => {
      await mkdir(folder, { recursive: true });
      await open(folder);
    },
    openLink: async (url) => {
      await open(url);
    },
    quit,
  };
}
