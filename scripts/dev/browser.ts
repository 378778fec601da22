import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { resolveConfig } from 'electron-vite';
import type { Plugin, ProxyOptions } from 'vite';
import { build, createServer, mergeConfig } from 'vite';
import { API_PATH, MEDIA_PATH } from '../../src-shared/bridge';

/** Vite serves the page with hot reload, and passes its calls to a web host that restarts after each rebuild. */
export async function developInBrowser(args: readonly string[]): Promise<void> {
  const { config } = await resolveConfig({}, 'serve', 'development');
  const host = new RestartingHost(args);
  await host.restart();

  const server = await createServer(
    mergeConfig(config?.renderer ?? {}, {
      configFile: false,
      server: {
        open: !args.includes('--no-open'),
        proxy: { [`^/(${API_PATH}\\w+$|${MEDIA_PATH})`]: proxyTo(host) },
      },
    }),
  );
  await server.listen();
  server.printUrls();

  let builds = 0;
  const restartOnRebuild: Plugin = {
    name: 'restart-host',
    async writeBundle() {
      if (builds++ === 0) return;
      await host.restart();
      server.ws.send({ type: 'full-reload' });
    },
  };
  const watched = { configFile: false, logLevel: 'warn', plugins: [restartOnRebuild], build: { watch: {} } };
  await build(mergeConfig(config?.main ?? {}, watched));
}

function proxyTo(host: RestartingHost): ProxyOptions {
  return {
    target: host.url.origin,
    changeOrigin: true,
    rewrite: (path) => host.url.pathname + path.slice(1),
    // Any other origin is passed on as it is, for the host to refuse.
    bypass: ({ headers }) => {
      if (headers.origin === `http://${headers.host}`) delete headers.origin;
    },
  };
}

class RestartingHost {
  /** The port stays from one start to the next. The token does not. */
  url = new URL('http://127.0.0.1:0/');
  private stop = (): Promise<unknown> => Promise.resolve();

  constructor(private readonly args: readonly string[]) {
    process.once('exit', () => void this.stop());
  }

  async restart(): Promise<void> {
    await this.stop();
    const play = ['play', '--browser', '--no-open', '--json', '--port', this.url.port, ...this.args];
    const child = spawn(process.execPath, ['out/main/cli.js', ...play], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const closed = once(child, 'close');
    this.stop = () => {
      child.kill();
      return closed;
    };
    // A host that cannot start prints why, and no address. The next rebuild tries again.
    for await (const line of createInterface(child.stdout)) {
      this.url = new URL((JSON.parse(line) as { url: string }).url);
      return;
    }
    if (this.url.port === '0') process.exit(1);
  }
}
