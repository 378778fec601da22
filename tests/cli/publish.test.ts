import { beforeEach, expect, test, vi } from 'vitest';
import { APP_ID, fakeSteam, NEW_ITEM_ID } from '../steam/fake-client';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

let steam = fakeSteam();
vi.mock('steamworks.js', () => ({ default: { init: () => steam.client } }));

beforeEach(() => {
  steam = fakeSteam();
  vi.stubEnv('DREADWARD_STEAM_APP_ID', String(APP_ID));
});

const eels = () => tempFolder({ 'pack.json': { format: 1, id: 'eels', name: 'Eels', version: '1.0.0' } });

test('tags and visibility are sent where they are given, and else left as they are', async () => {
  const folder = eels();
  await dreadward('publish', folder, '--tags', ' Dungeons,Deep water，Dungeons, ', '--visibility', 'public');
  await dreadward('publish', folder);
  await dreadward('publish', folder, '--tags', '', '--visibility', 'private');
  expect(steam.uploads.map(({ details }) => [details.tags, details.visibility])).toEqual([
    [['Dungeons', 'Deep water'], 0],
    [undefined, undefined],
    [[], 2],
  ]);
});

test.each([
  ['is too long', '--tags', '墓'.repeat(86)],
  ['too many tags', '--tags', Array.from({ length: 300 }, (_, index) => `t${index}`).join()],
  ['public, friends, unlisted, private', '--visibility', 'secret'],
])('the refusal "%s" comes before any item is made', async (reason, ...option) => {
  expect((await dreadward('publish', eels(), ...option)).stderr).toContain(reason);
  expect(steam.client.workshop.createItem).not.toHaveBeenCalled();
});

test('the author hears of a text that was cut', async () => {
  const { status, stderr } = await dreadward('publish', eels(), '--note', 'x'.repeat(9000));
  expect([status, stderr]).toEqual([0, expect.stringContaining('change note was cut')]);
});

test('publish prints the item, and says when it is still hidden', async () => {
  const folder = eels();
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
