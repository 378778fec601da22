import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryPath } from '../../../src-main/saves/durable-write';
import { steamOffline } from '../../../src-main/steam/offline';
import { EEL, exampleDungeon, pack, under, zip, zipBomb } from '../../packs/support/files';
import { STAIRS } from '../../support/dungeons';
import { writeFiles } from '../../support/folders';
import { tempFolder, testServices } from '../../support/services';
import { ghoulPack, openMods as open } from './open-mods';

const dungeon = (id: string) => ({ id, name: id, floors: [{ floor: 1, rooms: [STAIRS] }] });
const V2 = { version: '2.0.0' };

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

describe('what installing displaces', () => {
  it('is not a file that only has the name of the new dungeon', async () => {
    const { install, list, mods } = await open({ 'cave.json': dungeon('pit') });
    expect(await install('mine.json', dungeon('cave'))).toMatchObject({
      packs: [{ id: 'cave' }],
      consequences: [],
    });
    expect(await list()).toEqual(['cave loaded', 'pit loaded']);
    expect(readdirSync(mods).sort()).toEqual(['cave (2).json', 'cave.json']);
  });

  it('is not the rest of a zip that begins with the same pack', async () => {
    const { install, list } = await open();
    await install('one.zip', zip({ ...pack('a'), ...pack('b') }));
    await install('two.zip', zip({ ...pack('a'), ...pack('c') }));
    expect(await list()).toEqual(['a loaded', 'b loaded', 'c loaded', 'a superseded']);
  });

  it.each([
    ['setPackEnabled', { id: 'a', enabled: false }],
    ['setModsOff', { modsOff: true }],
  ] as const)('is not a working pack that is off by %s, for a faulty update', async (channel, request) => {
    const { call, install, mods } = await open({ 'old.zip': zip(ghoulPack('a', 1)) });
    await call(channel, request);
    expect(await install('a.zip', zip(ghoulPack('a', 0, V2)))).toMatchObject({ outcome: 'refused' });
    expect(readdirSync(mods)).toEqual(['old.zip']);
  });

  it('is not a file that was put in the folder by hand since the last load', async () => {
    const { install, mods } = await open();
    writeFiles(mods, { 'old.zip': zip(ghoulPack('a', 1)) });
    expect(await install('a.zip', zip(ghoulPack('a', 0, V2)))).toMatchObject({ outcome: 'refused' });
  });

  it('is named: the old copy, a folder that is passed over, and a pack that needed the old version', async () => {
    const { install, mods } = await open({
      'old.zip': zip(pack('a')),
      ...pack('b', {}, { dependencies: { a: '^1.0.0' } }),
      ...pack('c'),
    });
    const { consequences } = await install('a.zip', zip({ ...pack('a', {}, V2), ...pack('c', {}, V2) }));
    expect(consequences.sort()).toEqual([
      'The a 1.0.0 (old.zip) is set aside, and can be restored.',
      expect.stringMatching(/^The b 1.0.0 is now left out\..*\^1\.0\.0/),
      `The c 1.0.0 (${path.join(mods, 'c')}) is no longer used, since the new copy comes before it.`,
    ]);
  });
});

describe('going back to an older version', () => {
  it('is done by installing it', async () => {
    const { install, list, ghoulHealth } = await open({ 'new.zip': zip(ghoulPack('a', 2, V2)) });
    await install('a.zip', zip(ghoulPack('a', 1)));
    expect([await list(), ghoulHealth()]).toEqual([['a loaded'], 1]);
  });

  it('is done by restoring it, and can be undone in the same way', async () => {
    const { install, restore, backups, ghoulHealth } = await open({ 'old.zip': zip(ghoulPack('a', 1)) });
    await install('a.zip', zip(ghoulPack('a', 2, V2)));
    await restore('old.zip');
    expect([await backups(), ghoulHealth()]).toEqual([['a-2.0.0.zip'], 1]);
    await restore('a-2.0.0.zip');
    expect([await backups(), ghoulHealth()]).toEqual([['old.zip'], 2]);
  });

  it('works for a lone dungeon, whose versions all have one name', async () => {
    const { install, restore, library, mods } = await open({ 'cave.json': dungeon('cave') });
    await install('cave.json', { ...dungeon('cave'), name: 'Second' });
    await restore('cave.json');
    expect(library.current().registry.get('dungeon', 'cave:cave').name).toBe('cave');
    expect(readdirSync(mods).sort()).toEqual(['cave.json', 'cave.json.bak']);
  });

  it('is refused for a faulty copy, which stays where it was', async () => {
    const { restore, mods } = await open({
      'new.zip': zip(ghoulPack('a', 2, V2)),
      'old.zip.bak': zip(ghoulPack('a', 0)),
    });
    expect(await restore('old.zip')).toMatchObject({ outcome: 'refused' });
    expect(readdirSync(mods).sort()).toEqual(['new.zip', 'old.zip.bak']);
  });

  it('leaves the copy where it was when the game cannot load anything', async () => {
    const [mods, configs] = [tempFolder({ 'a.zip.bak': zip(pack('a')) }), tempFolder()];
    const { folders } = testServices({ mods: [mods] });
    cpSync(folders.configs, configs, { recursive: true });
    const { restore } = await open({}, { folders: { ...folders, configs } });
    writeFiles(configs, { 'dread.json': '{oops' });
    expect(await restore('a.zip')).toMatchObject({ code: 'INSTALL_FAILED' });
    expect(readdirSync(mods)).toEqual(['a.zip.bak']);
  });

  it('moves no file that is not on the list', async () => {
    const { call } = await open();
    const elsewhere = path.join(tempFolder({ 'a.zip.bak': zip(pack('a')) }), 'a.zip.bak');
    expect(await call('restorePack', { path: elsewhere })).toMatchObject({ code: 'UNKNOWN_PACK' });
  });
});

describe('removing', () => {
  it.each([
    ['a.zip', { 'a.zip': zip(pack('a')) }],
    ['a.json', { 'a.json': dungeon('a') }],
    ['a', pack('a', { 'monsters/eel.json': EEL })],
    ['a-1.0.2', under('a-1.0.2', pack('a'))],
  ])('takes %s out of the game, until it is restored', async (name, files) => {
    const { remove, restore, list, mods } = await open(files);
    await remove('a');
    expect([await list(), readdirSync(mods)]).toEqual([[], [`${name}.bak`]]);
    await restore(name);
    expect([await list(), readdirSync(mods)]).toEqual([['a loaded'], [name]]);
  });

  it('keeps each folder of one name that is removed', async () => {
    const { call, remove, backups, list, mods } = await open(pack('a'));
    await remove('a');
    writeFiles(mods, pack('a', {}, V2));
    await call('reloadPacks');
    await remove('a');
    expect([await list(), (await backups()).length]).toEqual([[], 2]);
  });

  it('first says what goes with it, and what needs it', async () => {
    const { viewOf } = await open({
      'both.zip': zip({ ...pack('a'), ...pack('b') }),
      ...pack('c', {}, { dependencies: { b: '*' } }),
    });
    expect((await viewOf('a')).removal.consequences).toEqual([
      'The b 1.0.0 came with it, and goes too.',
      'The c 1.0.0 needs it, and will be left out.',
    ]);
  });

  it('is not for the base game or a Workshop item', async () => {
    const item = tempFolder(pack('shared'));
    const { remove, viewOf } = await open(
      {},
      { steam: { ...steamOffline('A fake.'), workshopFolders: () => [item] } },
    );
    for (const id of ['base', 'shared']) {
      expect([(await viewOf(id)).removal, (await remove(id)).code]).toEqual([null, 'UNKNOWN_PACK']);
    }
  });
});
