import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { steamOffline } from '../../../src-main/steam/offline';
import { EEL, pack } from '../../packs/support/files';
import { writeFiles } from '../../support/folders';
import { tempFolder, testServices } from '../../support/services';
import { ghoulPack, openMods as open } from './open-mods';

describe('the list of packs', () => {
  it('says what each adds, and where each fault is', async () => {
    const { call } = await open({ ...ghoulPack('a', 1), 'a/monsters/eel.json': EEL, ...ghoulPack('b', '2') });
    expect((await call('getMods')).packs).toMatchObject([
      { id: 'base', enabled: null },
      { id: 'a', version: '1.0.0', origin: 'user', adds: [{ label: '1 monster' }] },
      {
        id: 'b',
        status: 'faulty',
        problems: [
          {
            place: `${path.join('monsters', 'a.json')}:3:9`,
            excerpt: { line: 3, text: '  "hp": "2"', caret: 8 },
          },
        ],
      },
    ]);
  });

  it('is switched and reordered at once, and a disabled pack keeps its place', async () => {
    const { call, list, ghoulHealth, services } = await open({
      ...ghoulPack('a', 1),
      ...ghoulPack('b', 2),
      ...pack('c'),
    });
    await call('movePack', { id: 'b', direction: 'earlier' });
    expect(ghoulHealth()).toBe(1);
    await call('setPackEnabled', { id: 'a', enabled: false });
    expect(ghoulHealth()).toBe(2);
    expect(await list()).toEqual(['b loaded', 'a disabled', 'c loaded']);
    expect(services.settings.get('packs')).toEqual({
      order: ['b', 'a', 'c'],
      disabled: ['a'],
      enabled: [],
      options: {},
      modsOff: false,
    });
  });

  it('refuses to move a pack before one that it needs, or to turn off the base game', async () => {
    const { call } = await open({ ...pack('a'), ...pack('b', {}, { dependencies: { a: '*' } }) });
    expect(await call('movePack', { id: 'b', direction: 'earlier' })).toMatchObject({ code: 'CANNOT_MOVE' });
    expect(await call('setPackEnabled', { id: 'base', enabled: false })).toMatchObject({
      code: 'UNKNOWN_PACK',
    });
  });

  it('keeps the choices while mods are off', async () => {
    const { call, list } = await open({ ...pack('a'), ...pack('b') });
    await call('setPackEnabled', { id: 'a', enabled: false });
    await call('setModsOff', { modsOff: true });
    expect(await list()).toEqual(['a disabled', 'b disabled']);
    await call('setModsOff', { modsOff: false });
    expect(await list()).toEqual(['a disabled', 'b loaded']);
  });
});

describe('reloading', () => {
  it('swaps in a fresh registry, and leaves the old one as it was', async () => {
    const { call, mods, library, ghoulHealth } = await open(ghoulPack('a', 1));
    const before = library.current().registry;
    writeFiles(mods, ghoulPack('a', 2));
    await call('reloadPacks');
    expect([before.get('monster', 'ghoul').hp, ghoulHealth()]).toEqual([1, 2]);
  });

  it('keeps the last good content while a config is broken, and shows why', async () => {
    const { folders } = testServices();
    const configs = tempFolder();
    cpSync(folders.configs, configs, { recursive: true });
    const { call, library } = await open({}, { folders: { ...folders, configs } });
    const { registry } = library.current();

    writeFileSync(path.join(configs, 'dread.json'), '{oops');
    expect((await call('reloadPacks')).packs[0].problems).toMatchObject([
      { code: 'syntax', place: expect.stringContaining('dread.json:1:2') },
    ]);
    expect(library.current().registry).toBe(registry);
  });

  it('follows the Workshop', async () => {
    const items: string[] = [];
    let announce = () => {};
    const onWorkshopChange = (listener: () => void) => ((announce = listener), () => {});
    const { library } = await open(
      {},
      { steam: { ...steamOffline('A fake.'), workshopFolders: () => items, onWorkshopChange } },
    );

    items.push(tempFolder(pack('shared')));
    const reloaded = new Promise((resolve) => library.subscribe(resolve));
    announce();
    expect(await reloaded).toMatchObject({
      packs: [{}, { id: 'shared', origin: 'workshop', status: 'loaded' }],
    });
  });
});
