import { nodeInstallation } from '../../src-main/cli/node-installation';
import { ChangeFeed } from '../../src-main/host/changes';
import { resolveFolders } from '../../src-main/host/folders';
import { openGameHost } from '../../src-main/host/game-host';
import { createServices } from '../../src-main/host/installation';
import { steamOffline } from '../../src-main/steam/offline';
import { createWebShell } from '../../src-main/web/shell';
import type { Command } from '../../src-shared/commands';
import type { GameView } from '../../src-shared/views/game';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { nextMove } from '../support/next-move';
import { milliseconds } from './timing';

export type TimedHost = Awaited<ReturnType<typeof openTimedHost>>;

/** The real host in this process, on a new data folder that holds these files. */
export async function openTimedHost(files: Record<string, unknown>) {
  const data = writeFiles(makeTempFolder(), files);
  const services = createServices(nodeInstallation(ROOT), resolveFolders(ROOT, { data }), steamOffline(''));
  const open = () =>
    openGameHost({ ...services, shell: createWebShell(() => {}), changes: new ChangeFeed() });
  let host = await open();

  async function call(channel: string, request: unknown) {
    const reply = await host.handle(channel, request);
    if (!reply.success) throw new Error(`${JSON.stringify(request)} was refused: ${reply.error.message}`);
    return reply.value as GameView;
  }
  let view = await call('getView', null);

  /** The time from the request to the view, with the durable save. */
  const send = (command: Command) =>
    milliseconds(async () => (view = await call('sendCommand', { revision: view.revision, command })));

  return {
    data,
    send,
    screen: () => view.screen,
    /** Sends the next command of one run of The Ossuary after another. */
    playOn() {
      const { screen } = view;
      if (screen.kind === 'run') return send(nextMove(screen));
      return send(
        screen.kind === 'camp' ? { type: 'startRun', dungeonId: 'base:ossuary' } : { type: 'returnToCamp' },
      );
    },
    async restart() {
      await host.close();
      host = await open();
      view = await call('getView', null);
    },
    async close() {
      await host.close();
      removeFolder(data);
    },
  };
}
