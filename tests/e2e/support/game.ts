import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { makeTempFolder, removeFolder, writeFiles } from '../../support/folders';
import type { Display, OpenedHost } from './hosts';
import { electronUnderTest, openDesktop, openWeb } from './hosts';

export interface LaunchOptions extends Partial<Display> {
  /** Written into the data folder first, such as `mods/crypt/pack.json` or `settings.json`. */
  files?: Record<string, unknown>;
  /** Folders of packs, in place of all mods folders. */
  mods?: string[];
  /** The name that WebGL gives for what draws the page. */
  graphics?: string;
}

function pretendGraphics(name: string) {
  const getContext: any = OffscreenCanvas.prototype.getContext;
  OffscreenCanvas.prototype.getContext = function (this: OffscreenCanvas, kind: string, options: unknown) {
    if (kind === 'webgl') return { getExtension: () => null, getParameter: () => name };
    return getContext.call(this, kind, options);
  } as any;
}

/** The built game on a data folder of its own: in Electron where its runtime is present, else in Chromium. */
export class Game {
  readonly dataFolder = makeTempFolder();
  /** Console errors, uncaught exceptions, and requests to anywhere but the game. */
  readonly faults: string[] = [];
  private host: OpenedHost | undefined;
  private options: LaunchOptions = {};
  private launches = 0;

  constructor(private readonly browser: () => Promise<Browser>) {}

  get page() {
    return this.host?.page;
  }

  async launch({ files = {}, ...options }: LaunchOptions = {}) {
    await this.close();
    this.options = options;
    writeFiles(this.dataFolder, this.withoutMusic(files));
    const { mods = [], viewport = { width: 1280, height: 800 }, reducedMotion = 'reduce' } = options;
    const args = [`--data=${this.dataFolder}`, ...mods.map((folder) => `--mods=${folder}`)];
    const display = { viewport, reducedMotion };

    const electron = electronUnderTest();
    this.host = electron
      ? await openDesktop(electron, args, display)
      : await openWeb(await this.browser(), args, display, ++this.launches);
    this.watch(this.host);
    if (options.graphics) await this.host.page.addInitScript(pretendGraphics, options.graphics);
    await this.host.load();
    return this.host.page;
  }

  /** Quits, unless the game was killed, and starts again on the same data folder. Returns the new page. */
  restart() {
    return this.launch(this.options);
  }

  kill() {
    return this.release()?.kill();
  }

  close() {
    return this.release()?.close();
  }

  async dispose() {
    await this.close();
    removeFolder(this.dataFolder);
  }

  /** Nobody listens here, and a score takes processor time. A test that wants one sets its volume. */
  private withoutMusic(files: Record<string, any>) {
    const given = files['settings.json'];
    const isLeftAlone = given
      ? given.constructor !== Object
      : existsSync(path.join(this.dataFolder, 'settings.json'));
    if (isLeftAlone) return files;
    return {
      ...files,
      'settings.json': { ...given, preferences: { musicVolume: 0, ...given?.preferences } },
    };
  }

  private release() {
    const { host } = this;
    this.host = undefined;
    return host;
  }

  private watch({ page, address }: OpenedHost) {
    page.on('console', (message) => {
      if (message.type() === 'error') this.faults.push(`${message.text()} (${message.location().url})`);
    });
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) this.faults.push(`A request for ${url}`);
    });
  }
}
