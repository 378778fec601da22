import { onTestFinished, vi } from 'vitest';
import { ChangeFeed } from '../../src-main/host/changes';
import { resolveFolders } from '../../src-main/host/folders';
import { createServices } from '../../src-main/host/installation';
import type { HostServices } from '../../src-main/host/services';
import { nodeInstallation } from '../../src-main/cli/node-installation';
import { steamOffline } from '../../src-main/steam/offline';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from './folders';
import { startIdleSolver } from './solver';

/** A folder that is removed when the running test ends. */
export function tempFolder(files: Record<string, unknown> = {}) {
  const folder = makeTempFolder();
  onTestFinished(() => removeFolder(folder));
  return writeFiles(folder, files);
}

/** The real services on a temporary data folder, without Steam, and with a log and a shell that only record. */
export function testServices(
  { data = tempFolder(), mods }: { data?: string; mods?: string[] } = {},
  overrides: Partial<HostServices> = {},
): HostServices {
  const folders = resolveFolders(ROOT, { data, mods });
  return {
    ...createServices(nodeInstallation(ROOT), folders, steamOffline('Steam is not running.')),
    startSolverWorker: startIdleSolver,
    log: { info: vi.fn(), warn: vi.fn(), error: vi.fn() },
    shell: {
      kind: 'web',
      languages: () => [],
      openFolder: vi.fn(async () => {}),
      openLink: vi.fn(async () => {}),
      quit: vi.fn(),
    },
    changes: new ChangeFeed(),
    ...overrides,
  };
}
