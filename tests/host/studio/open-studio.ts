import { onTestFinished } from 'vitest';
import { openGameHost } from '../../../src-main/host/game-host';
import { channels } from '../../../src-shared/channels';
import { exit, STAIRS, valueOf } from '../../support/dungeons';
import { writeFiles } from '../../support/folders';
import { tempFolder, testServices } from '../../support/services';

export const manifest = (id: string) => ({ format: 1, id, name: id, version: '1.0.0' });
export const cave = (rooms: object[]) => ({ id: 'cave', name: 'Cave', floors: [{ floor: 1, rooms }] });
export const MOUTH = { id: 'mouth', exits: [exit('east', 'stairs')] };
export const CAVE_PACK = {
  'mine/pack.json': manifest('mine'),
  'mine/dungeons/cave.json': cave([MOUTH, STAIRS]),
};

export async function openStudioOn(files: Record<string, unknown>, overrides = {}) {
  const mods = tempFolder(files);
  const host = await openGameHost(testServices({ mods: [mods] }, overrides));
  onTestFinished(host.close);

  const call = async (channel, request = null) =>
    channels[channel].response.parse(valueOf(await host.handle(channel, request)));
  const view = (subject = {}) => call('getStudio', { dungeonId: null, seed: '1', dread: 0, ...subject });
  const save = async (changed: Record<string, unknown>) => {
    writeFiles(mods, changed);
    await call('reloadPacks');
  };
  return { mods, host, call, view, save };
}
