import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openGameHost } from '../../../src-main/host/game-host';
import { publishPack } from '../../../src-main/host/workshop/publish';
import { steamOnline } from '../../../src-main/steam/online';
import { APP_ID, fakeSteam, NEW_ITEM_ID } from '../../steam/fake-client';
import { dreadward } from '../../support/cli';
import { writeFiles } from '../../support/folders';
import { tempFolder, testServices } from '../../support/services';

const ITEM_ID = String(NEW_ITEM_ID);

function author(files = {}) {
  const mods = tempFolder();
  const folder = writeFiles(path.join(mods, 'eels'), {
    'pack.json': { format: 1, id: 'eels', name: 'Eels', version: '1.2.0', description: 'Wet.' },
    'monsters/eel.json': { id: 'eel', name: 'Cave Eel', type: 'basic', hp: 12, damage: 3 },
    ...files,
  });
  const fake = fakeSteam();
  const offline = testServices({ mods: [mods] });
  const services = { ...offline, steam: steamOnline(fake.client, APP_ID, offline.log) };
  const onProgress = vi.fn();
  const publish = (changeNote?: string) => publishPack({ folder, changeNote, onProgress }, services);
  return { ...fake, folder, services, onProgress, publish };
}

test('the first upload makes an item and the next updates it, with the pack and none of its clutter', async () => {
  const { publish, client, uploads, onProgress, folder } = author({
    '.git/config': 'private',
    'preview.png': 'small',
  });
  expect(await publish()).toEqual({ itemId: ITEM_ID, needsAgreement: true, warnings: [] });
  expect(await publish('More eels')).toEqual({ itemId: ITEM_ID, needsAgreement: false, warnings: [] });

  expect(client.workshop.createItem).toHaveBeenCalledExactlyOnceWith(APP_ID);
  const details = { title: 'Eels', description: 'Wet.', previewPath: path.join(folder, 'preview.png') };
  const files = ['monsters', 'monsters/eel.json', 'pack.json', 'preview.png'];
  expect(uploads).toMatchObject([
    { itemId: NEW_ITEM_ID, files, details: { ...details, changeNote: 'Version 1.2.0' } },
    { itemId: NEW_ITEM_ID, files, details: { changeNote: 'More eels' } },
  ]);
  expect(onProgress).toHaveBeenCalledWith({ stage: 'Uploading the files', fraction: 0.25 });
  expect(existsSync(uploads[0].details.contentPath!)).toBe(false);
});

test('trying again after a failed upload makes no second item', async () => {
  const { publish, client } = author();
  client.workshop.updateItemWithCallback.mockImplementationOnce((...args) =>
    args[4](new Error('Limit exceeded')),
  );
  await expect(publish()).rejects.toThrow('Steam refused the upload: Limit exceeded');
  await publish();
  expect(client.workshop.createItem).toHaveBeenCalledOnce();
});

test.each([
  ['a faulty pack', { 'monsters/bad.json': '{ "id": ' }, 'bad.json'],
  ['a large preview', { 'preview.jpg': new Uint8Array(1_000_000) }, 'under 1 MB'],
  ['a damaged item id', { '.workshop.json': '{"itemId": 12' }, '.workshop.json must read like'],
])('%s never reaches Steam', async (_, files, reason) => {
  const { publish, client, uploads } = author(files);
  await expect(publish()).rejects.toThrow(reason);
  expect(client.workshop.createItem).not.toHaveBeenCalled();
  expect(uploads).toEqual([]);
});

test('the Mods screen publishes one pack at a time, and hears how it goes', async () => {
  const { services, uploads } = author();
  const host = await openGameHost(services);
  onTestFinished(host.close);
  const call = (channel: string, request: unknown = null): Promise<any> => host.handle(channel, request);

  expect((await call('getWorkshop')).value.packs).toEqual([{ id: 'eels', name: 'Eels', itemId: null }]);
  expect((await call('publishPack', { packId: 'base' })).error.code).toBe('UNKNOWN_PACK');
  let view = (await call('publishPack', { packId: 'eels', tags: 'Wet', visibility: 'unlisted' })).value;
  expect((await call('publishPack', { packId: 'eels' })).error.code).toBe('UPLOAD_IN_PROGRESS');

  const stages = [];
  for (let seen = {}; view.upload.publication.state === 'working'; view = (await call('getWorkshop')).value) {
    stages.push(view.upload.publication.stage);
    seen = (await call('awaitChanges', seen)).value;
  }
  expect(uploads[0].details).toMatchObject({ tags: ['Wet'], visibility: 3 });
  expect(stages).toContain('Uploading the files');
  expect(view).toMatchObject({
    packs: [{ itemId: ITEM_ID }],
    upload: { publication: { state: 'published' } },
  });

  await call('openWorkshopPage', { itemId: ITEM_ID });
  expect(services.shell.openLink).toHaveBeenCalledWith(expect.stringContaining(`?id=${ITEM_ID}`));
});

test('without Steam the command fails, and says why', async () => {
  expect(await dreadward('publish', author().folder, '--json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/The Workshop is off\. Steam is switched off/),
  });
});
