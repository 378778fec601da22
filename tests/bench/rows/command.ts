import { closeSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { nodeInstallation } from '../../../src-main/cli/node-installation';
import { ChangeFeed } from '../../../src-main/host/changes';
import { resolveFolders } from '../../../src-main/host/folders';
import { openGameHost } from '../../../src-main/host/game-host';
import { createServices } from '../../../src-main/host/installation';
import { steamOffline } from '../../../src-main/steam/offline';
import { createWebShell } from '../../../src-main/web/shell';
import type { GameView } from '../../../src-shared/views/game';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../../support/folders';
import { nextMove } from '../../support/next-move';
import { savedGameFiles } from '../../support/saves';
import { milliseconds, race } from '../timing';

function bareWrite(file: string, bytes: Buffer) {
  const descriptor = openSync(`${file}.tmp`, 'w');
  writeFileSync(descriptor, bytes);
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(`${file}.tmp`, file);
}

function nextCommand({ screen }: GameView) {
  if (screen.kind === 'run') return nextMove(screen);
  return screen.kind === 'camp' ? { type: 'startRun', dungeonId: 'base:ossuary' } : { type: 'returnToCamp' };
}

export async function measure() {
  const data = writeFiles(makeTempFolder(), savedGameFiles({ historyLength: 1000 }));
  const services = createServices(nodeInstallation(ROOT), resolveFolders(ROOT, { data }), steamOffline(''));
  const host = await openGameHost({
    ...services,
    shell: createWebShell(() => {}),
    changes: new ChangeFeed(),
  });

  async function call(channel: string, request: unknown) {
    const reply = await host.handle(channel, request);
    if (!reply.success) throw new Error(reply.error.message);
    return reply.value as GameView;
  }

  let view = await call('getView', null);
  const times = await race(
    {
      ours: () => {
        const request = { revision: view.revision, command: nextCommand(view) };
        return milliseconds(async () => (view = await call('sendCommand', request)));
      },
      baseline: () => {
        const bytes = readFileSync(path.join(data, 'saves', 'game.json'));
        return milliseconds(() => bareWrite(path.join(data, 'bare.json'), bytes));
      },
    },
    { warmUp: 100, rounds: 1000 },
  );
  await host.close();
  removeFolder(data);
  return [{ work: 'A command, durable save included', unit: 'ms', ...times, limit: 3 }];
}
