import { expect, it, vi } from 'vitest';
import { serveMedia } from '../../../src-main/host/mods/served-media';
import { EEL, pack, png } from '../../packs/support/files';
import { writeFiles } from '../../support/folders';
import { openMods } from './open-mods';

it('tells the page of an image that has changed, and of no other reload', async () => {
  const { library, services, mods, call } = await openMods(
    pack('sea', { 'monsters/eel.json': { ...EEL, art: 'art/eel.png' }, 'art/eel.png': png(3, 3) }),
  );
  const announce = vi.spyOn(services.changes, 'announce');
  const readMedia = serveMedia(library, services.changes);
  readMedia('sea:art/eel.png');

  await call('reloadPacks');
  await call('setPackEnabled', { id: 'sea', enabled: false });
  expect(announce).not.toHaveBeenCalledWith('art');

  writeFiles(mods, { 'sea/art/eel.png': png(5, 5) });
  await call('setPackEnabled', { id: 'sea', enabled: true });
  expect(announce).toHaveBeenCalledWith('art');
  expect(readMedia('sea:art/eel.png')?.bytes).toEqual(png(5, 5));
});
