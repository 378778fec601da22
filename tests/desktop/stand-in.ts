import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT, writeFiles } from '../support/folders';

/** Makes `import 'electron'` in the app find the stand-in. */
export function installStandIn(appFolder: string) {
  const folder = path.join(appFolder, 'node_modules', 'electron');
  writeFiles(folder, { 'package.json': { name: 'electron', main: 'index.cjs' } });
  cpSync(path.join(ROOT, 'tests', 'desktop', 'electron-stand-in.cjs'), path.join(folder, 'index.cjs'));
}

export function callsTo(seen: any, name: string) {
  return seen.calls
    .filter((call: any) => call.name === name)
    .map(({ args, isReady }: any) => ({ args, isReady }));
}

export function runInStandIn(appFolder: string, args: string[], variables: Record<string, string> = {}) {
  const child = fork(path.join(appFolder, 'node_modules', 'electron', 'index.cjs'), [appFolder, ...args], {
    env: { ...process.env, ...variables },
    execArgv: [],
    silent: true,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout?.on('data', (chunk) => (output.stdout += chunk));
  child.stderr?.on('data', (chunk) => (output.stderr += chunk));
  let seenAtExit: any;
  child.on('message', (message: any) => (seenAtExit = message.exiting ?? seenAtExit));
  const exited = once(child, 'close').then(([status]) => ({ status, seen: seenAtExit, ...output }));
  onTestFinished(async () => {
    child.kill();
    await exited;
  });

  function awaitMessage(matches: (message: any) => unknown) {
    return new Promise<any>((resolve, reject) => {
      child.on('message', function listen(message) {
        if (!matches(message)) return;
        child.off('message', listen);
        resolve(message);
      });
      void exited.then(({ stderr }) => reject(new Error(`The app has exited.\n${stderr}`)));
    });
  }

  let lastId = 0;
  return {
    exited,
    /** Resolves to the address that the window loads. */
    opened: async () => (await awaitMessage(({ loaded }) => loaded)).loaded,
    /** Does one of the things listed under `user` in the stand-in. */
    user: async (action: string, ...args: unknown[]) => {
      const id = ++lastId;
      child.send({ id, action, args });
      return (await awaitMessage((message) => message.id === id)).result;
    },
  };
}
