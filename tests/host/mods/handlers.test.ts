import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createModsHandlers } from '../../../src-main/host/mods';
import { openContentLibrary } from '../../../src-main/host/mods/content-library';
import type { HostServices } from '../../../src-main/host/services';
import { temporaryPath } from '../../../src-main/saves/durable-write';
import { steamOffline } from '../../../src-main/steam/offline';
import { modsChannels } from '../../../src-shared/channels/mods';
import { bytesOf, EEL, exampleDungeon, pack, zip, zipBomb, type Files } from '../../packs/support/files';
import { writeFiles } from '../../support/folders';
import { tempFolder, testServices } from '../../support/services';

async function open(files: Files = {}, overrides: Partial<HostServices> = {}) {
  const mods = tempFolder(files);
  const services = testServices({ mods: [mods] }, overrides);
  const library = await openContentLibrary(services);
  onTestFinished(library.close);
  const handlers: any = createModsHandlers({ services, library });

  async function call(channel: keyof typeof modsChannels, request: unknown = null): Promise<any> {
    const reply = await handlers[channel](request);
    return reply.success ? modsChannels[channel].response.parse(reply.value) : reply.error;
  }
  const install = (fileName: string, content: unknown) =>
    call('installPack', { fileName, base64: Buffer.from(bytesOf(content)).toString('base64') });
  const list = async () => (await call('getMods')).packs.map(({ id, status }) => `${id} ${status}`).slice(1);
  const ghoulHealth = () => library.current().registry.get('monster', 'ghoul').hp;
  return { mods, services, library, call, install, list, ghoulHealth };
}

const ghoulPack = (id: string, hp: unknown, fields: object = {}) =>
  pack(id, { 'monsters/a.json': { patch: 'base:ghoul', hp } }, fields);

describe('the list of packs', () => {
  it('says what each adds and changes, and where each fault is', async () => {
    const { call } = await open({ ...ghoulPack('a', 1), 'a/monsters/eel.json': EEL, ...ghoulPack('b', '2') });
    expect((await call('getMods')).packs).toMatchObject([
      { id: 'base', enabled: null },
      { id: 'a', version: '1.0.0', origin: 'user', adds: [{ label: '1 monster' }], changes: ['Ghoul'] },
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

describe('installing', () => {
  it('takes a zip or a lone dungeon, whatever the file was called', async () => {
    const { install, mods, library } = await open();
    expect(await install('../../up.zip', zip(pack('sea')))).toMatchObject({
      outcome: 'installed',
      packs: [{ id: 'sea', status: 'loaded' }],
    });
    await install('Żółć #1%.json', exampleDungeon());
    expect(readdirSync(mods)).toEqual(['ossuary.json', 'sea-1.0.0.zip']);
    expect(library.current().registry.find('dungeon', 'ossuary:ossuary')).toBeDefined();
  });

  it('sets an older copy aside, but not for one that is faulty', async () => {
    const { install, mods, list, ghoulHealth } = await open({ 'old.zip': zip(ghoulPack('a', 1)) });
    expect(await install('a.zip', zip(ghoulPack('a', 0, { version: '3.0.0' })))).toMatchObject({
      outcome: 'refused',
      problems: [{ code: 'invalid-value' }],
    });
    expect(ghoulHealth()).toBe(1);

    await install('a.zip', zip(ghoulPack('a', 2, { version: '2.0.0' })));
    expect([await list(), ghoulHealth()]).toEqual([['a loaded'], 2]);
    expect(existsSync(path.join(mods, 'old.zip.bak'))).toBe(true);
  });

  it('sets aside a copy of the same version', async () => {
    const { install, mods, ghoulHealth } = await open({ 'a-1.0.0.zip': zip(ghoulPack('a', 1)) });
    await install('a.zip', zip(ghoulPack('a', 2)));
    expect(ghoulHealth()).toBe(2);
    expect(readdirSync(mods).sort()).toEqual(['a-1.0.0.zip', 'a-1.0.0.zip.bak']);
  });

  it('leaves the older copy in play when the new one cannot be written', async () => {
    const { install, mods } = await open({ 'old.zip': zip(ghoulPack('a', 1)) });
    mkdirSync(temporaryPath(path.join(mods, 'a-2.0.0.zip')));
    expect(await install('a.zip', zip(ghoulPack('a', 2, { version: '2.0.0' })))).toMatchObject({
      code: 'INSTALL_FAILED',
    });
    expect(existsSync(path.join(mods, 'old.zip'))).toBe(true);
  });

  it('takes a pack before the one that it needs', async () => {
    const { install, list } = await open();
    expect(await install('b.zip', zip(pack('b', {}, { dependencies: { a: '*' } })))).toMatchObject({
      packs: [{ status: 'faulty' }],
    });
    await install('a.zip', zip(pack('a')));
    expect(await list()).toEqual(['a loaded', 'b loaded']);
  });

  it.each([
    ['holiday.jpg', '\xff\xd8', 'not-a-pack'],
    ['bomb.zip', zipBomb(300), 'too-large'],
    ['base.zip', zip(pack('base')), 'duplicate-pack'],
  ])('refuses %s and writes nothing', async (fileName, content, code) => {
    const { install, mods } = await open();
    expect(await install(fileName, content)).toMatchObject({ outcome: 'refused', problems: [{ code }] });
    expect(readdirSync(mods)).toEqual([]);
  });
});
