// On Windows a virus scanner or a sync client holds a file for a moment, or for longer.
import type * as FileSystem from 'node:fs';
import { existsSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { arrive } from '../../support/arrive';

const hold = vi.hoisted(() => ({ call: '', code: '', times: 0 }));

vi.mock('node:fs', async (importOriginal) => {
  const fs: any = await importOriginal<typeof FileSystem>();
  const held = (call: string, place: number) =>
    function (...args: unknown[]) {
      if (hold.call === call && String(args[place]).endsWith('game.json') && hold.times-- > 0)
        throw Object.assign(new Error(hold.code), { code: hold.code });
      return fs[call](...args);
    };
  return {
    ...fs,
    readFileSync: held('readFileSync', 0),
    copyFileSync: held('copyFileSync', 0),
    renameSync: held('renameSync', 1),
  };
});

const release = () => void Object.assign(hold, { call: '', times: 0 });
afterEach(release);

describe.each(['EPERM', 'EBUSY'])('a passing %s', (code) => {
  it.each(['readFileSync', 'copyFileSync', 'renameSync'])('in %s goes unnoticed', async (call) => {
    const player = (await arrive()).run('relics:tomb');
    Object.assign(hold, { call, code, times: 1 });
    expect(player.restart().do({ type: 'sellValuables' }).notices).toBe('');
    expect(hold.times).toBeLessThan(0);
    expect(JSON.parse(player.savedFiles()['game.json']).data.profile.gold).toBe(55);
  });
});

it('a long hold at launch is told, and the save opens without a restart once it ends', async () => {
  const player = (await arrive()).run('relics:tomb');
  player.restart(() => Object.assign(hold, { call: 'readFileSync', code: 'EBUSY', times: Infinity }));
  expect(player.notices).toContain('The game keeps trying');

  release();
  player.session.sync();
  expect(player.view).toMatchObject({ notices: [], question: null, screen: { gold: 25 } });
  expect(player.do({ type: 'sellValuables' }).restart().camp.gold).toBe(55);
});

it('a long hold on the last rename leaves game.json in place, and the write is made later', async () => {
  const player = (await arrive()).run('relics:tomb');
  Object.assign(hold, { call: 'renameSync', code: 'EPERM', times: Infinity });
  expect(player.do({ type: 'sellValuables' }).notices).toContain('The game could not save');
  expect(existsSync(player.pathOf('saves/game.json'))).toBe(true);

  release();
  expect(player.restart().view).toMatchObject({ notices: [], question: null, screen: { gold: 55 } });
});
