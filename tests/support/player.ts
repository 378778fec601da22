import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { nodeInstallation } from '../../src-main/cli/node-installation';
import { ChangeFeed } from '../../src-main/host/changes';
import { resolveFolders } from '../../src-main/host/folders';
import { type GameSession, openGameSession } from '../../src-main/host/game';
import { createServices } from '../../src-main/host/installation';
import { type ContentLibrary, openContentLibrary } from '../../src-main/host/mods/content-library';
import type { HostServices } from '../../src-main/host/services';
import { steamOffline } from '../../src-main/steam/offline';
import { createWebShell } from '../../src-main/web/shell';
import type { Command } from '../../src-shared/commands';
import { gameViewSchema, type Screen } from '../../src-shared/views/game';
import { ROOT } from './folders';
import { startIdleSolver } from './solver';
import { nextMove } from './next-move';

export interface Circumstances {
  services?: Partial<HostServices>;
  freshSeed?: () => string;
}

/** Plays the real session on a real data folder. */
export class Player {
  session: GameSession;

  private constructor(
    readonly services: HostServices,
    readonly library: ContentLibrary,
    private readonly freshSeed?: () => string,
  ) {
    this.session = openGameSession({ services, library, freshSeed });
  }

  /** On a data folder that already exists, with the packs in its `mods/` and no others. */
  static async open(data: string, { services: overrides, freshSeed }: Circumstances = {}) {
    const folders = resolveFolders(ROOT, { data, mods: [path.join(data, 'mods')] });
    const services: HostServices = {
      ...createServices(nodeInstallation(ROOT), folders, steamOffline('Steam is not running.')),
      startSolverWorker: startIdleSolver,
      shell: createWebShell(() => {}),
      changes: new ChangeFeed(),
      log: { info() {}, warn() {}, error() {} },
      ...overrides,
    };
    return new Player(services, await openContentLibrary(services), freshSeed);
  }

  async close() {
    this.session.close();
    await this.library.close();
  }

  get view() {
    return gameViewSchema.parse(this.session.getView());
  }

  get notices() {
    return this.view.notices.map(({ text }) => text).join('\n');
  }

  get camp() {
    return this.screen('camp');
  }

  /** How many of each item lie unpacked in the stash. */
  get stash() {
    return Object.fromEntries(this.camp.stash.map(({ item, count }) => [item.templateId, count]));
  }

  get history() {
    return this.session.getHistory(0).runs;
  }

  screen<Kind extends Screen['kind']>(kind: Kind) {
    const { screen } = this.view;
    if (screen.kind !== kind) throw new Error(`The screen is "${screen.kind}", not "${kind}"`);
    return screen as Extract<Screen, { kind: Kind }>;
  }

  /** A path in the data folder. */
  pathOf(name: string) {
    return path.join(this.services.folders.data, name);
  }

  /** The text of each file under `saves/`. */
  savedFiles(): Record<string, string> {
    if (!existsSync(this.pathOf('saves'))) return {};
    const entries = readdirSync(this.pathOf('saves'), { recursive: true, withFileTypes: true });
    const files = entries
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name));
    const nameOf = (file: string) => path.relative(this.pathOf('saves'), file).replaceAll(path.sep, '/');
    return Object.fromEntries(files.map((file) => [nameOf(file), readFileSync(file, 'utf8')]));
  }

  send(command: Command) {
    return this.session.sendCommand({ revision: this.session.getView().revision, command });
  }

  do(...commands: Command[]) {
    for (const command of commands) {
      const reply = this.send(command);
      if (!reply.success) throw new Error(`${JSON.stringify(command)} was refused: ${reply.error.message}`);
    }
    return this;
  }

  playUntil(isDone: (screen: Screen) => boolean) {
    for (let { screen } = this.session.getView(); !isDone(screen); { screen } = this.session.getView()) {
      if (screen.kind !== 'run') throw new Error('The run ended too soon');
      this.do(nextMove(screen));
    }
    return this;
  }

  enterFight(dungeonId: string) {
    return this.do({ type: 'startRun', dungeonId }).playUntil(
      (screen) => screen.kind === 'run' && screen.foes.length > 0,
    );
  }

  finishRun() {
    return this.playUntil(({ kind }) => kind === 'end');
  }

  /** From camp to camp. */
  run(dungeonId: string, seed?: string) {
    return this.do({ type: 'startRun', dungeonId, seed }).finishRun().do({ type: 'returnToCamp' });
  }

  restart(whileClosed = () => {}) {
    this.session.close();
    whileClosed();
    this.session = openGameSession({
      services: this.services,
      library: this.library,
      freshSeed: this.freshSeed,
    });
    return this;
  }
}
