import { mkdir } from 'node:fs/promises';
import type { Shell } from '../host/services';

export function createWebShell(quit: () => void): Shell {
  return {
    kind: 'web',
    languages: () => [new Intl.DateTimeFormat().resolvedOptions().locale],
    openFolder: async (folder) => {
      await mkdir(folder, { recursive: true });
      await openWithSystem(folder);
    },
    openLink: openWithSystem,
    quit,
  };
}

async function openWithSystem(target: string): Promise<void> {
  const { default: open } = await import('open');
  await open(target);
}
