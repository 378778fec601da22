import { cpSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readTuning } from '../../src-main/packs/tuning';
import { ROOT } from '../support/folders';
import { tempFolder } from '../support/services';
import { bytesOf, EEL, manifest, pack, png, under, zip } from './support/files';
import { load, loadMods } from './support/packs';

const CAVE = { id: 'cave', name: 'Cave', floorCount: 1, monsterPool: ['ghoul'], eventPool: ['cold_camp'] };

describe('a lone dungeon loads', () => {
  it.each([
    ['in a folder', { 'Mine/cave.json': CAVE }, []],
    ['in a folder that is called dungeons', { 'dungeons/cave.json': CAVE }, []],
    ['beside a pack in a folder', under('Mine', { 'cave.json': CAVE, ...pack('a') }), ['a']],
    ['in a zip', { 'c.zip': zip({ 'cave.json': CAVE, 'README.md': '' }) }, []],
    ['beside a pack in a zip', { 'c.zip': zip(under('w', { 'cave.json': CAVE, ...pack('a') })) }, ['a']],
  ])('%s', async (_, files, others) => {
    const { found, loaded, registry } = await load(files);
    expect(found).toEqual([]);
    expect(loaded).toEqual(['base', ...others, 'cave']);
    expect(registry.get('dungeon', 'cave:cave').monsterPool).toEqual(['base:ghoul']);
  });

  it('from a folder that is named for checking, with its faults', async () => {
    const mods = tempFolder({ 'cave.json': CAVE, 'pit.json': '{"id": "pit", floors: []}', ...pack('a') });
    const { found, loaded } = await loadMods(mods, { modDirs: [], only: [mods] });
    expect(found).toEqual(['error syntax pit.json:1:15']);
    expect(loaded).toEqual(['base', 'a', 'cave']);
  });

  it('but not from a pack whose manifest is missing', async () => {
    const { messages } = await load({ 'x/dungeons/cave.json': CAVE });
    expect(messages).toEqual([expect.stringContaining('has no pack.json')]);
    const loose = await load({ 'monsters/eel.json': { id: 'eel', extends: 'ghoul' } });
    expect(loose.messages).toEqual([expect.stringContaining('has no pack.json')]);
  });

  it('nor from a pack that is given as the mods folder', async () => {
    const { loaded } = await load({ 'pack.json': manifest('a'), 'dungeons/cave.json': CAVE });
    expect(loaded).toEqual(['base', 'a']);
  });
});

describe('a file that is not read', () => {
  it.each(['monsters/pike.yaml', 'monsters/pike.txt', 'monsters/pike.png', 'pike.toml', 'art/pike.json'])(
    'gets a warning in a pack: %s',
    async (name) => {
      const { found, loaded } = await load(pack('a', { [name]: '' }));
      expect(found).toEqual([`warning ignored-file a/${name}:1:1`]);
      expect(loaded).toEqual(['base', 'a']);
    },
  );

  it('gets a warning beside a pack, unless it is for people or tools', async () => {
    const files = { ...pack('a'), 'b/monsters/eel.json': EEL, 'package.json': {}, 'LICENSE.txt': '' };
    expect((await load(under('w', files))).found).toEqual(['warning ignored-file w/b/monsters/eel.json:1:1']);
    expect((await load({ 'w.zip': zip(files) })).found).toEqual([
      'warning ignored-file w.zip/b/monsters/eel.json:1:1',
    ]);
  });

  it('gets a warning among the configs', () => {
    const configs = tempFolder({ 'dread (1).json': {} });
    cpSync(path.join(ROOT, 'configs'), configs, { recursive: true });
    expect(readTuning(configs).problems).toMatchObject([
      { severity: 'warning', code: 'ignored-file', file: path.join(configs, 'dread (1).json') },
    ]);
  });

  it('is named in the mods folder itself', async () => {
    expect((await load({ 'cave.yaml': 'id: cave' })).found).toEqual(['error not-a-pack cave.yaml:1:1']);
  });
});

describe('a zip', () => {
  const IMAGE = png(2, 2);
  const GBK_EEL = '\xf7\xa9\xd3\xe3';
  const files = (art: string) => ({ 'pack.json': manifest('a'), 'monsters/@@@@.json': { ...EEL, art } });
  /** With `@@@@` in each name turned into bytes that are not UTF-8. */
  const inGbk = (archive: Uint8Array) =>
    Buffer.from(Buffer.from(archive).toString('latin1').replaceAll('@@@@', GBK_EEL), 'latin1');

  it('that holds a zip says so', async () => {
    const inner = zip(pack('a'));
    const alone = await load({ 'x.zip': zip({ 'a.zip': inner }) });
    expect(alone.codes).toEqual(['not-a-pack']);
    expect(alone.messages[0]).toContain('holds another zip, "a.zip"');
    const beside = await load({ 'x.zip': zip({ 'a.zip': inner, ...pack('b') }) });
    expect(beside.found).toEqual(['warning ignored-file x.zip/a.zip:1:1']);
  });

  it('loads with names that are not UTF-8, where no name matters', async () => {
    const archive = inGbk(zip(under('@@@@', { ...files('art/eel.png'), 'art/eel.png': IMAGE })));
    const { found, readMedia } = await load({ 'a.zip': archive });
    expect(found).toEqual([]);
    expect(readMedia('a:art/eel.png')?.bytes).toEqual(IMAGE);
  });

  it("names the cause where an image's name is not UTF-8", async () => {
    const archive = inGbk(zip({ ...files('art/鳗鱼.png'), 'art/@@@@.png': IMAGE }));
    const { codes, messages } = await load({ 'a.zip': archive });
    expect(codes).toEqual(['encoding']);
    expect(messages[0]).toContain('names in this zip are not UTF-8');
  });

  it('takes the Unicode name that stands beside such a one', async () => {
    const unicode = Buffer.concat([Buffer.from([1, 0, 0, 0, 0]), Buffer.from('art/鳗鱼.png')]);
    unicode.writeUInt32LE(crc32(Buffer.from(`art/${GBK_EEL}.png`, 'latin1')), 1);
    const archive = zipSync({
      'pack.json': bytesOf(manifest('a')),
      'monsters/eel.json': bytesOf({ ...EEL, art: 'art/鳗鱼.png' }),
      'art/@@@@.png': [IMAGE, { extra: { 0x7075: unicode } }],
    });
    expect((await load({ 'a.zip': inGbk(archive) })).readMedia('a:art/鳗鱼.png')?.bytes).toEqual(IMAGE);
  });

  it('loads in the zip64 form, with a comment', async () => {
    const fixture = path.join(import.meta.dirname, '../fixtures/packs/zip64.zip');
    const { found, loaded } = await load({}, { only: [fixture] });
    expect(found).toEqual([]);
    expect(loaded).toEqual(['base', 'wide']);
  });

  it('says that it has a password', async () => {
    const archive = zip(pack('a'));
    archive[archive.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 8] |= 1;
    expect((await load({ 'a.zip': archive })).messages).toEqual([expect.stringContaining('has a password')]);
  });

  it('is refused where one letter in it is damaged', async () => {
    const archive = Buffer.from(zipSync({ 'pack.json': bytesOf(manifest('a')) }, { level: 0 }));
    archive.write('Thy', archive.indexOf('The a'));
    expect((await load({ 'a.zip': archive })).messages).toEqual([expect.stringContaining('damaged')]);
  });
});
