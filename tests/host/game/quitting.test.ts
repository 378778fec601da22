import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openGameHost } from '../../../src-main/host/game-host';
import { Player } from '../../support/player';
import { tempFolder, testServices } from '../../support/services';

/** A game with a run begun that cannot be saved, since a folder lies where its file would be written. */
async function unsavedGame() {
  const services = testServices();
  const host = await openGameHost(services);
  onTestFinished(host.close);
  const call = (channel: string, request: unknown = null): Promise<any> => host.handle(channel, request);
  const blocker = path.join(services.folders.data, 'saves', 'game.json.tmp');
  mkdirSync(blocker, { recursive: true });
  await call('sendCommand', { revision: 0, command: { type: 'startRun', dungeonId: 'base:ossuary' } });
  return { host, call, quit: services.shell.quit, mend: () => rmSync(blocker, { recursive: true }) };
}

it('asks before a quit that would lose play, and quits when another try saves it', async () => {
  const { host, call, quit, mend } = await unsavedGame();
  expect(await call('quit')).toMatchObject({ error: { code: 'UNSAVED_PLAY' } });
  expect((await call('getQuitQuestion')).value.cause).toContain('The game could not save');
  await call('cancelQuit');
  expect((await call('getQuitQuestion')).value).toBeNull();
  expect(host.mayQuit()).toBe(false);
  await new Promise(setImmediate);
  expect(quit).not.toHaveBeenCalled();

  mend();
  expect(await call('quit')).toMatchObject({ success: true });
  await vi.waitFor(() => expect(quit).toHaveBeenCalledOnce());
  expect(host.describeLoss()).toBeNull();
});

it('saves a copy elsewhere, from which the game goes on', async () => {
  const { host, call } = await unsavedGame();
  const folder = tempFolder({ file: '' });
  await call('quit');
  for (const wrong of ['copies', path.join(folder, 'file')])
    expect(await call('saveCopy', { folder: wrong })).toMatchObject({ error: { code: 'COPY_FAILED' } });
  await call('saveCopy', { folder: ` "${folder}" ` });

  const { copiedTo } = (await call('getQuitQuestion')).value;
  expect(readdirSync(folder)).toContain(path.basename(path.dirname(copiedTo)));
  expect(host.describeLoss()).toBeNull();
  const player = await Player.open(path.dirname(copiedTo));
  onTestFinished(() => player.close());
  expect(player.view).toEqual({ ...(await call('getView')).value, notices: [] });
});

it('quits anyway when told to, and says what is lost', async () => {
  const { host, call } = await unsavedGame();
  await call('quitAnyway');
  expect(host.mayQuit()).toBe(true);
  expect(host.describeLoss()).toMatch(/could not save.*What you played since the last save is lost\.$/);
});
