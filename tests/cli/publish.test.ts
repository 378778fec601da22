import { expect, test, vi } from 'vitest';
import { APP_ID, fakeSteam, NEW_ITEM_ID } from '../steam/fake-client';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

const steam = fakeSteam();
vi.mock('steamworks.js', () => ({ default: { init: () => steam.client } }));

test('publish prints the item, and says when it is still hidden', async () => {
  vi.stubEnv('DREADWARD_STEAM_APP_ID', String(APP_ID));
  const folder = tempFolder({ 'pack.json': { format: 1, id: 'eels', name: 'Eels', version: '1.0.0' } });
  const url = `https://steamcommunity.com/sharedfiles/filedetails/?id=${NEW_ITEM_ID}`;

  expect(await dreadward('publish', folder)).toEqual({
    status: 0,
    stdout: `Published as ${url}\n`,
    stderr: expect.stringContaining('agreement'),
  });
  const update = await dreadward('publish', folder, '--json', '--note', 'Wetter');
  expect(JSON.parse(update.stdout)).toEqual({ itemId: String(NEW_ITEM_ID), url, needsAgreement: false });
  expect(steam.uploads[1].details.changeNote).toBe('Wetter');
});
