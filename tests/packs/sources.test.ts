import { rmSync, symlinkSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../support/services';
import { bytesOf, EEL, manifest, pack, png, under, zip, zipBomb } from './support/files';
import { load, loadMods } from './support/packs';

const IMAGE = png(2, 2);
const SUNKEN = {
  'pack.json': manifest('sunken'),
  'monsters/eel.json': { ...EEL, art: 'art/eel.png' },
  'art/eel.png': IMAGE,
};
const CLUTTER = Object.fromEntries(
  [
    '__MACOSX/pack.json',
    'monsters/._eel.json',
    '.DS_Store',
    'art/Thumbs.db',
    '.git/monsters/a.json',
    'README.md',
    'monsters/README',
  ]
    .concat(
      ['eel.json~', 'eel.json.bak', '.eel.json.swp', '#eel.json#', 'eel.json.orig'].map(
        (name) => `monsters/${name}`,
      ),
    )
    .map((name) => [name, '\0junk']),
);
const withArt = (art: string, files: object = {}) =>
  load(under('s', { ...SUNKEN, 'monsters/eel.json': { ...EEL, art }, ...files }));

function expectSunken({ found, registry, readMedia }: Awaited<ReturnType<typeof load>>) {
  expect(found).toEqual([]);
  expect(registry.get('monster', 'sunken:eel').art).toBe('sunken:art/eel.png');
  expect(readMedia('sunken:art/eel.png')).toEqual({ bytes: IMAGE, mimeType: 'image/png' });
}

describe('a pack loads, art included', () => {
  it.each([
    ['from a folder of any name', under('Anything (1)', SUNKEN)],
    ['from inside wrapper folders', under('download/sunken-main', SUNKEN)],
    ['from a zip of any name', { 'Final FINAL.ZIP': zip(SUNKEN) }],
    ['from a zip with no extension', { download: zip(SUNKEN) }],
    ['from a zip with a wrapper folder', { 'a.zip': zip({ 'Żółć/': '', ...under('Żółć/sunken', SUNKEN) }) }],
    [
      'from a zip with backslashes',
      {
        'a.zip': zip(
          Object.fromEntries(
            Object.entries(under('w', SUNKEN)).map(([name, content]) => [
              name.replaceAll('/', '\\'),
              content,
            ]),
          ),
        ),
      },
    ],
    [
      'among clutter',
      { '.DS_Store': '', 'README.md': '', '__MACOSX/a': '', ...under('s', { ...SUNKEN, ...CLUTTER }) },
    ],
    ['among clutter in a zip', { 'a.zip': zip({ ...SUNKEN, ...CLUTTER }) }],
    ['when it is itself given as the mods folder', SUNKEN],
  ])('%s', async (_, files) => {
    expectSunken(await load(files));
  });

  it('from a folder with an awkward name', async () => {
    const data = tempFolder(under('Żółć 测试 #1%', under('s', SUNKEN)));
    expectSunken(await loadMods(path.join(data, 'Żółć 测试 #1%')));
  });

  it('through a linked mods folder and a linked pack', async () => {
    const root = tempFolder({ ...under('elsewhere', SUNKEN), 'real/notes.txt': '' });
    symlinkSync(path.join(root, 'elsewhere'), path.join(root, 'real/sunken'), 'junction');
    symlinkSync(path.join(root, 'real'), path.join(root, 'mods'), 'junction');
    expectSunken(await loadMods(path.join(root, 'mods')));
  });

  it('once, where two paths lead to it', async () => {
    const mods = tempFolder(under('s', SUNKEN));
    expectSunken(await loadMods(mods, { packPaths: [{ path: path.join(mods, 's'), origin: 'workshop' }] }));
  });

  it('beside another in one zip', async () => {
    expect((await load({ 'both.zip': zip({ ...pack('a'), ...pack('b') }) })).loaded).toEqual([
      'base',
      'a',
      'b',
    ]);
  });

  it('whatever the case of its names, with a warning for each', async () => {
    const files = {
      'Pack.JSON': manifest('sunken'),
      'Monsters/eel.json': { ...EEL, art: 'art/Rat.png' },
      'art/rat.png': IMAGE,
    };
    const { found, registry } = await load(under('s', files));
    expect(found).toEqual([
      'warning file-case s/Monsters/eel.json:1:1',
      'warning file-case s/Monsters/eel.json:13:10',
      'warning file-case s/Pack.JSON:1:1',
    ]);
    expect(registry.get('monster', 'sunken:eel').art).toBe('sunken:art/rat.png');
  });

  it('with a warning for entries that are not read', async () => {
    const { codes, messages } = await load(
      pack('s', { 'monster/eel.json': EEL, 'monsters/ray.json.txt': EEL }),
    );
    expect(codes).toEqual(['ignored-file', 'ignored-file']);
    expect(messages[0]).toContain('Did you mean "monsters"?');
  });
});

describe('a lone dungeon file', () => {
  const cave = {
    id: 'ghoul',
    name: 'Ghoul Cave',
    floorCount: 1,
    monsterPool: ['ghoul'],
    eventPool: ['cold_camp'],
  };

  it("is a pack with the dungeon's id, at version 0.0.0", async () => {
    const { found, packs, registry } = await load({ 'whatever.json': cave });
    expect(found).toEqual([]);
    expect(packs[1]).toMatchObject({
      id: 'ghoul',
      name: 'Ghoul Cave',
      version: '0.0.0',
      form: 'file',
      status: 'loaded',
    });
    expect(registry.get('dungeon', 'ghoul:ghoul').monsterPool).toEqual(['base:ghoul']);
  });

  it("may name another pack's entries", async () => {
    const { found, loaded } = await load({
      'a.json': { ...cave, monsterPool: ['sunken:eel'] },
      ...under('s', SUNKEN),
    });
    expect(found).toEqual([]);
    expect(loaded).toEqual(['base', 'sunken', 'ghoul']);
  });

  it('has each fault reported once', async () => {
    expect((await load({ 'a.json': JSON.stringify(cave).replace(',', '') })).codes).toEqual(['syntax']);
    expect((await load({ 'a.json': { ...cave, id: 'My Cave' } })).codes).toEqual(['invalid-value']);
  });
});

describe('what is not a pack', () => {
  it.each([
    ['a folder with no manifest', { 'x/monsters/eel.json': EEL }, 'It holds "monsters"'],
    ['a zip with none', { 'x.zip': zip({ 'photo.jpg': 'a' }) }, 'It holds "photo.jpg"'],
    ['a .rar', { 'x.rar': 'Rar!\x1a\x07' }, 'RAR archive'],
    ['a .7z named .zip', { 'x.zip': Buffer.from('7z\xbc\xaf\x27\x1c', 'latin1') }, '7-Zip archive'],
    ['a cut-off zip', { 'x.zip': zip(SUNKEN).subarray(0, 200) }, 'cut off'],
    ['an empty download', { 'x.zip': '' }, 'is empty'],
    ['a damaged zip', { 'x.zip': zip(SUNKEN).fill(0, 45, 55) }, 'damaged'],
    ['a lone monster', { 'eel.json': EEL }, 'no dungeon'],
    ['a file that Notepad named', { 'cave.json.txt': {} }, 'Rename it'],
  ])('is named: %s', async (_, files, what) => {
    const { codes, messages, loaded } = await load({ ...files, ...pack('good') });
    expect(codes).toEqual(['not-a-pack']);
    expect(messages[0]).toContain(what);
    expect(loaded).toEqual(['base', 'good']);
  });

  it('includes a dangling link, but not a mods folder that is not there yet', async () => {
    const mods = tempFolder();
    symlinkSync(path.join(mods, '.gone'), path.join(mods, 'link'), 'junction');
    expect((await loadMods(mods)).messages).toEqual([expect.stringContaining('which does not exist')]);
    expect((await loadMods(path.join(mods, 'link'))).codes).toEqual(['not-a-pack']);
    expect((await loadMods(path.join(mods, 'none'))).codes).toEqual([]);
  });
});

describe('what leaves the pack', () => {
  it.each(['../evil.json', 'monsters/../../evil.json', '..\\evil.json', '/etc/evil.json', 'C:/evil.json'])(
    'as the zip entry %s',
    async (name) => {
      expect((await load({ 'a.zip': zip({ ...SUNKEN, [name]: '{}' }) })).codes).toEqual(['unsafe-path']);
    },
  );

  it.each([
    '../other/art/eel.png',
    'art/../../x.png',
    '/tmp/x.png',
    'C:\\x.png',
    'https://example.com/x.png',
  ])('as the art %s', async (art) => {
    expect((await withArt(art)).codes).toEqual(['unsafe-path']);
  });

  it('as a link in a zip', async () => {
    const archive = zipSync({
      'pack.json': bytesOf(manifest('a')),
      'art/x.png': [bytesOf('../../x'), { os: 3, attrs: 0o120777 * 2 ** 16 }],
    });
    expect((await load({ 'a.zip': archive })).codes).toEqual(['unsafe-path']);
  });

  it.each([
    ['outside it', '.outside', ['unsafe-path']],
    ['to the folder that holds it', 's', ['unsafe-path']],
    ['that stays inside', 's/art', []],
  ])('is told from what does not: a link %s', async (_, target, codes) => {
    const mods = tempFolder({ ...under('s', SUNKEN), '.outside/key.json': {} });
    symlinkSync(path.join(mods, target), path.join(mods, 's/more'), 'junction');
    expect((await loadMods(mods)).codes).toEqual(codes);
  });
});

describe('art', () => {
  it('is an emblem or an image, with a suggestion for a slip', async () => {
    expect((await withArt('rat')).registry.get('monster', 'sunken:eel').art).toBe('rat');
    expect((await withArt('art\\eel.png')).found).toEqual([]);
    expect((await withArt('gost')).messages).toEqual([expect.stringContaining('Did you mean "ghost"?')]);
    expect((await withArt('eel.png')).messages).toEqual([
      expect.stringContaining('Did you mean "art/eel.png"?'),
    ]);
  });

  it('is known by its first bytes, not by its name', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><script/></svg>';
    expect((await withArt('art/x.png', { 'art/x.png': svg })).codes).toEqual(['invalid-value']);
    expect((await withArt('rat', { 'art/x.png': svg })).readMedia('sunken:art/x.png')).toBeUndefined();
    expect((await withArt('art/x.jpg', { 'art/x.jpg': IMAGE })).readMedia('sunken:art/x.jpg')?.mimeType).toBe(
      'image/png',
    );
  });

  it('is served by id alone, and is merely missing once it is deleted', async () => {
    const { readMedia, mods } = await withArt('art/eel.png');
    expect(['sunken:pack.json', 'sunken:art/../art/eel.png', 'art/eel.png'].map(readMedia)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    rmSync(path.join(mods, 's/art/eel.png'));
    expect(readMedia('sunken:art/eel.png')).toBeUndefined();
  });
});

describe('past a limit', () => {
  const nested = (depth: number) =>
    `{"x-deep": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}, "patch": "ghoul"}`;
  const manyFiles = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, index) => [`notes/${index}`, new Uint8Array()]),
  );

  it.each([
    ['a JSON file over 8 MB', () => pack('a', { 'items/a.json': `[${' '.repeat(8 * 2 ** 20)}]` })],
    ['nesting of 65', () => pack('a', { 'items/a.json': nested(65) })],
    ['nesting of millions', () => pack('a', { 'items/a.json': `// \n${'['.repeat(4_000_000)}` })],
    [
      'a list of 10,001',
      () => pack('a', { 'items/a.json': { patch: 'ossuary', monsterPool: Array(10_001).fill('ghoul') } }),
    ],
    ['an image 4097 px wide', () => pack('a', { 'art/a.png': png(4097, 1) })],
    ['a zip bomb', () => ({ 'a.zip': zipBomb(1000) })],
    ['a zip bomb that understates its size', () => ({ 'a.zip': zipBomb(1000, 2 ** 22) })],
    [
      'a zip of 10,001 files',
      () => ({ 'a.zip': zipSync({ 'pack.json': bytesOf(manifest('a')), ...manyFiles }, { level: 0 }) }),
    ],
  ])('is refused: %s', async (_, files) => {
    const { codes, loaded } = await load(files());
    expect(codes).toEqual(['too-large']);
    expect(loaded).toEqual(['base']);
  });

  it('is refused: a folder over 256 MB', async () => {
    const mods = tempFolder(pack('a', { 'film.bin': '' }));
    truncateSync(path.join(mods, 'a/film.bin'), 257 * 2 ** 20);
    expect((await loadMods(mods)).codes).toEqual(['too-large']);
  });

  it('is not what is just at it', async () => {
    const files = {
      'items/a.json': nested(64),
      'items/b.json': `[${' '.repeat(8 * 2 ** 20 - 2)}]`,
      'art/a.png': png(4096, 1),
    };
    expect((await load(pack('a', files))).found).toEqual([]);
  });
});
