// Takes the place of the `electron` module in a plain Node process, and lets the parent process act as its user.
// It keeps the rules of the real one that are easy to break: what must come before readiness, and what after.
const { EventEmitter } = require('node:events');
const { readFileSync } = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const seen = { calls: [], windows: [] };
const handlers = { ipc: new Map(), scheme: new Map() };
let isReady = false;

function record(name, result) {
  return (...args) => {
    seen.calls.push({ name, args, isReady });
    return result;
  };
}

function keep(name) {
  return (...args) => (handlers[name] = args.at(-1));
}

function needReady(what) {
  if (!isReady) throw new Error(`${what} cannot be used before the app is ready.`);
}

const app = Object.assign(new EventEmitter(), {
  isPackaged: Boolean(process.env.STAND_IN_RESOURCES),
  getPreferredSystemLanguages: () => ['en-US'],
  commandLine: {
    appendSwitch: record('appendSwitch'),
    hasSwitch: (name) => process.argv.includes(`--${name}`),
  },
  getPath: () => path.join(__dirname, 'unused'),
  getVersion: () => '0.0.0',
  setPath: record('setPath'),
  requestSingleInstanceLock: record('requestSingleInstanceLock', !process.env.STAND_IN_LOCKED),
  whenReady: () => ready,
  quit() {
    for (const window of [...open]) if (!window.close()) return;
    if (!emitCancellable(app, 'will-quit')) process.exit(0);
  },
  exit: (status) => process.send({ exiting: seen }, () => process.exit(status)),
});
const ready = new Promise((resolve) => app.once('ready', resolve));

/** Returns whether a listener prevented it. */
function emitCancellable(emitter, name, fields = {}, ...args) {
  let prevented = false;
  emitter.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...args);
  return prevented;
}

const open = new Set();

class BrowserWindow extends EventEmitter {
  static getAllWindows = () => [...open];
  webContents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: keep('open'),
    reload: record('reload'),
    isCrashed: () => false,
  });
  maximize = record('maximize');
  focus = record('focus');
  isMaximized = () => false;
  isMinimized = () => Boolean(this.minimized);
  isDestroyed = () => !open.has(this);
  isFullScreen = () => Boolean(this.options.fullscreen);
  getNormalBounds = () => ({ x: 40, y: 50, width: 1400, height: 900 });

  constructor(options) {
    super();
    needReady('BrowserWindow');
    this.options = { ...options };
    seen.windows.push(options);
    open.add(this);
  }

  /** As on Windows: the event comes before the change, and even where there is none. */
  setFullScreen(fullscreen) {
    record('setFullScreen')(fullscreen);
    this.emit(fullscreen ? 'enter-full-screen' : 'leave-full-screen');
    this.options.fullscreen = fullscreen;
  }

  async loadURL(url) {
    this.url = url;
    this.world = runPreload(this);
    process.send({ loaded: url });
  }

  /** Returns whether it closed. */
  close() {
    if (emitCancellable(this, 'close')) return false;
    // As on macOS.
    if (this.isFullScreen()) this.setFullScreen(false);
    return open.delete(this);
  }
}

/** As in a sandbox: a classic script that can require nothing but `electron`. */
function runPreload({ options, url }) {
  const { preload, additionalArguments } = options.webPreferences;
  const world = {};
  const electron = {
    contextBridge: { exposeInMainWorld: (name, value) => (world[name] = value) },
    ipcRenderer: { invoke: (channel, request) => user.invokeFrom({ url, parent: null }, channel, request) },
  };
  vm.runInNewContext(readFileSync(preload, 'utf8'), {
    process: { argv: ['electron', ...additionalArguments] },
    require: (name) => ({ electron })[name],
  });
  return world;
}

const window = () => [...open][0];

const user = {
  seen: () => seen,
  exposed: () => Object.entries(window().world).map(([name, api]) => [name, Object.keys(api)]),
  call: (channel, request) => window().world.dreadward[channel](request),
  invokeFrom: async (senderFrame, channel, request) =>
    structuredClone(await handlers.ipc.get(channel)({ senderFrame }, structuredClone(request))),
  async fetch(url) {
    const response = await handlers.scheme.get(new URL(url).protocol)({ url });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text(),
    };
  },
  isNavigationBlocked: (url) => emitCancellable(window().webContents, 'will-navigate', { url }),
  openWindow: (url) => handlers.open({ url }),
  request: (url) => new Promise((resolve) => handlers.request({ url }, resolve)),
  permission: async (name) => [
    handlers.check(null, name),
    await new Promise((resolve) => handlers.ask(null, name, resolve)),
  ],
  press: (key, modifiers) =>
    emitCancellable(window().webContents, 'before-input-event', {}, { type: 'keyDown', key, ...modifiers }),
  isFullScreen: () => window().isFullScreen(),
  minimize() {
    window().minimized = true;
    window().setFullScreen(false);
  },
  callOffClosing: () => window().emit('close', { defaultPrevented: true }),
  isRetitlingBlocked: () => emitCancellable(window(), 'page-title-updated'),
  crashPage: () => window().webContents.emit('render-process-gone', {}, { reason: 'crashed' }),
  startAgain: () => app.emit('second-instance'),
  closeWindow() {
    if (window().close()) app.emit('window-all-closed');
  },
};

exports.app = app;
exports.BrowserWindow = BrowserWindow;
exports.Menu = {
  setApplicationMenu: record('setApplicationMenu'),
  buildFromTemplate: (template) => template,
};
exports.dialog = { showErrorBox: record('showErrorBox') };
exports.shell = { openPath: record('openPath', Promise.resolve('')), openExternal: record('openExternal') };
exports.ipcMain = { on: () => {}, handle: (channel, handler) => handlers.ipc.set(channel, handler) };
exports.protocol = {
  registerSchemesAsPrivileged: record('registerSchemesAsPrivileged'),
  handle(scheme, handler) {
    needReady('protocol.handle');
    handlers.scheme.set(`${scheme}:`, handler);
  },
};
exports.screen = {
  getAllDisplays() {
    needReady('screen');
    return [{ workArea: { x: 0, y: 0, width: 1920, height: 1080 } }];
  },
};
exports.session = {
  get defaultSession() {
    needReady('session');
    return {
      setPermissionCheckHandler: keep('check'),
      setPermissionRequestHandler: keep('ask'),
      setSpellCheckerEnabled: record('setSpellCheckerEnabled'),
      setSpellCheckerLanguages: record('setSpellCheckerLanguages'),
      webRequest: { onBeforeRequest: keep('request') },
    };
  },
};

if (require.main === module) {
  process.on('message', async ({ id, action, args }) => {
    // After whatever the last action has put off to the next turn.
    await new Promise(setImmediate);
    process.send({ id, result: await user[action](...args) });
  });
  const [appFolder, ...args] = process.argv.slice(2);
  process.argv = app.isPackaged ? ['dreadward', ...args] : ['electron', appFolder, ...args];
  if (process.env.STAND_IN_PLATFORM)
    Object.defineProperty(process, 'platform', { value: process.env.STAND_IN_PLATFORM });
  process.resourcesPath = process.env.STAND_IN_RESOURCES;
  const { main } = JSON.parse(readFileSync(path.join(appFolder, 'package.json'), 'utf8'));
  // Like Electron, it becomes ready only after the entry module has been evaluated.
  import(require('node:url').pathToFileURL(path.join(appFolder, main)).href).then(() => {
    isReady = true;
    app.emit('ready');
  });
}
