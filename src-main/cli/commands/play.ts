import { once } from 'node:events';
import { openGameHost } from '../../host/game-host';
import { createAssetReader } from '../../host/assets';
import { startWebServer } from '../../web/server';
import { createWebShell } from '../../web/shell';
import type { CommandContext, RegisterCommand } from '../context';
import { hostServices } from '../host-services';
import { checkLaunchOptions } from '../given-options';
import { wholeNumber } from '../option-values';
import { onStopSignal } from '../stop-signals';

interface PlayOptions {
  readonly browser?: true;
  readonly port: number;
  readonly open: boolean;
  readonly modsOff?: true;
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('play')
    .description('start the game (the default command)')
    .option('--browser', 'serve the game to a browser, in place of opening a window')
    .option('--port <n>', 'the port for the browser; 0 takes a free one', wholeNumber(0, 65535), 0)
    .option('--no-open', 'print the address without opening a browser')
    .option('--mods-off', 'switch all mods off, until the Mods screen switches them on again')
    .action((options: PlayOptions) => play(options, context));
};

async function play(options: PlayOptions, context: CommandContext): Promise<void> {
  if (options.modsOff) {
    const { settings } = context.services();
    settings.set('packs', { ...settings.get('packs'), modsOff: true });
  }
  await checkLaunchOptions(context);
  if (!options.browser) {
    const outcome = await context.openWindow(context);
    if (outcome === 'failed') context.fail();
    if (typeof outcome === 'string') return;
    context.terminal.warn(`${outcome.unavailable}, so the game is served to your browser instead.`);
  }
  await playInBrowser(options, context);
}

async function playInBrowser({ port, open }: PlayOptions, context: CommandContext): Promise<void> {
  const { terminal, installation } = context;
  const { stop, stopped } = listenForStop();
  const services = await hostServices(context.services(), createWebShell(stop));
  const host = await openGameHost(services);
  try {
    const readAsset = createAssetReader(installation.rendererFolder, host.readMedia);
    const { url, close } = await startWebServer({ handle: host.handle, readAsset, log: services.log, port });
    if (context.wantsJson()) terminal.printJson({ url });
    else terminal.print(`Dreadward is running at ${url}\nPress Ctrl+C to stop it.`);
    if (open) {
      services.shell.openLink(url).catch(() => {
        terminal.warn('No browser could be opened. Open the address yourself.');
      });
    }
    await stopped;
    await close();
  } finally {
    await host.close();
  }
  const loss = host.describeLoss();
  if (loss !== null) throw new Error(loss);
}

function listenForStop(): { stop: () => void; stopped: Promise<unknown> } {
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
  };
  // For good: under npm one Ctrl+C arrives twice, and the second must not cut the closing short.
  onStopSignal(stop);
  return { stop, stopped: once(controller.signal, 'abort') };
}
