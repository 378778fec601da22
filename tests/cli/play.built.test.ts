import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/services';
import { BUILT_CLI, startWebHost } from '../support/web-host';

async function play(args: string[], options = {}) {
  const host = await startWebHost(args, { cwd: tempFolder(), ...options });
  onTestFinished(() => host.stop());
  return host;
}

test("without Electron's runtime it says so in a line, and serves the game until the player quits", async () => {
  const data = tempFolder();
  const host = await play(['--data', data]);
  expect((await host.call('getView')).value.screen.kind).toBe('camp');
  expect(host.output()).toMatch(/^Electron.*, so the game is served to your browser instead\.$/m);

  await expect(play(['--data', data])).rejects.toThrow(data);
  expect(await host.call('quit')).toEqual({ success: true, value: null });
  expect(await host.exitStatus).toBe(0);
  expect(readFileSync(path.join(data, 'logs', 'dreadward.log'), 'utf8')).toContain('web host');
});

test('stopped with play that cannot be saved, it says so and exits 1', async () => {
  const data = tempFolder();
  mkdirSync(path.join(data, 'saves', 'game.json.tmp'), { recursive: true });
  const host = await play(['--browser', '--data', data]);
  await host.call('sendCommand', { revision: 0, command: { type: 'startRun', dungeonId: 'base:ossuary' } });
  await host.stop('SIGINT');
  expect(await host.exitStatus).toBe(1);
  expect(host.output()).toContain('What you played since the last save is lost.');
});

test('a game opens no connection and looks up no name', async () => {
  const tripwire = tempFolder({
    'tripwire.mjs': `
      import dgram from 'node:dgram';
      import dns from 'node:dns';
      import net from 'node:net';
      const trip = () => process.exit(99);
      const { lookup } = dns;
      net.Socket.prototype.connect = dgram.Socket.prototype.send = trip;
      dns.lookup = (name, ...rest) => (net.isIP(name) ? lookup(name, ...rest) : trip());`,
  });
  const nodeFlags = ['--import', pathToFileURL(path.join(tripwire, 'tripwire.mjs')).href];
  const host = await play(['--browser', '--data', tempFolder()], { nodeFlags });

  const { revision } = (await host.call('getView')).value;
  const command = { type: 'startRun', dungeonId: 'base:ossuary' };
  expect((await host.call('sendCommand', { revision, command })).success).toBe(true);
  await host.call('getWorkshop');
  await host.call('quit');
  expect(await host.exitStatus).toBe(0);
});

test('long output arrives whole, and a reader that stops early ends it quietly', async () => {
  const generate = (count: string) =>
    spawn(process.execPath, [
      BUILT_CLI,
      'generate',
      'ossuary',
      '--json',
      '--count',
      count,
      '--data',
      tempFolder(),
    ]);

  const lines = (await text(generate('100').stdout)).trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toHaveLength(100);

  const cutOff = generate('2000');
  cutOff.stdout.once('data', () => cutOff.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(cutOff.stderr), once(cutOff, 'close')]);
  expect({ errors, status }).toEqual({ errors: '', status: 0 });
});
