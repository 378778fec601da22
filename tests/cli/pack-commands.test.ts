import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { EEL, manifest, pack, zip } from '../packs/support/files';
import { dreadward } from '../support/cli';
import { writeFiles } from '../support/folders';
import { tempFolder } from '../support/services';

async function json(...args: string[]) {
  const { status, stdout } = await dreadward(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

const check = (...args: string[]) => json('check', '--seeds', '1', ...args);
const BROKEN = pack('broken', {
  'monsters/eel.json': '{"id": "eel", "name": "Eel", "damage": 1,\n  "hp": "12"}',
});

describe('check', () => {
  it('prints the place, the line and a caret, and fails', async () => {
    const { status, stdout } = await dreadward(
      'check',
      '--seeds',
      '1',
      path.join(tempFolder(BROKEN), 'broken'),
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/eel\.json:2:9: error invalid-value: .*\n {4}"hp": "12"}\n {10}\^\n/);
  });

  it('gives every installed pack and problem as JSON', async () => {
    const mods = tempFolder({ ...BROKEN, ...pack('good') });
    const file = path.join(mods, 'broken/monsters/eel.json');
    expect(await check('--mods', mods)).toEqual({
      status: 1,
      ok: false,
      packs: [
        { id: 'base', version: expect.any(String), loaded: true },
        { id: 'broken', version: '1.0.0', loaded: false },
        { id: 'good', version: '1.0.0', loaded: true },
      ],
      problems: [
        { severity: 'error', code: 'invalid-value', message: expect.any(String), file, line: 2, column: 9 },
      ],
    });
  });

  it('judges a given pack with what it needs, and apart from its installed copy and from other packs', async () => {
    const mods = tempFolder({ ...BROKEN, ...pack('lib'), ...pack('mine', {}, { version: '9.0.0' }) });
    const mine = tempFolder({ 'pack.json': manifest('mine', { dependencies: { lib: '*' } }) });
    expect(await check(mine, '--mods', mods)).toMatchObject({
      status: 0,
      problems: [],
      packs: [{ id: 'base' }, { id: 'lib' }, { id: 'mine', version: '1.0.0' }],
    });
  });

  it('fails on a path that holds nothing, and on a wrong call', async () => {
    expect(await check(path.join(tempFolder(), 'none'))).toMatchObject({
      status: 1,
      problems: [{ code: 'not-a-pack' }],
    });
    expect((await dreadward('check', '--seeds', 'many')).status).toBe(2);
  });

  it('finds a key behind its own door, at its line', async () => {
    const rooms = [
      { id: 'hall', exits: [{ direction: 'north', to: 'vault', key: 'key' }] },
      { id: 'vault', type: 'stairwell', items: ['key'] },
    ];
    const folder = tempFolder({
      'pack.json': manifest('trap'),
      'items/key.json': { id: 'key', name: 'Key', type: 'key' },
      'dungeons/trap.json': { id: 'trap', name: 'Trap', floors: [{ floor: 1, rooms }] },
    });
    const { status, problems } = await check(folder);
    expect(status).toBe(1);
    expect(problems[0]).toMatchObject({ code: 'unsolvable', file: path.join(folder, 'dungeons/trap.json') });
    expect(problems[0].line).toBeGreaterThan(7);
  });

  it('--against finds ids that were dropped with no renaming', async () => {
    const release = (ids: string[], renamed: object) => ({
      'pack.json': manifest('sea', { renamed }),
      'monsters/a.json': ids.map((id) => ({ ...EEL, id })),
    });
    const old = path.join(
      tempFolder({ 'old.zip': zip(release(['eel', 'ray', 'cod'], { worm: 'eel' })) }),
      'old.zip',
    );

    const careless = await check(tempFolder(release(['eel', 'skate'], { ray: 'skate' })), '--against', old);
    expect(careless).toMatchObject({
      status: 1,
      problems: ['"cod"', '"worm"'].map((id) => ({
        code: 'dropped-id',
        message: expect.stringContaining(id),
      })),
    });
    const careful = await check(
      tempFolder(release(['eel'], { ray: 'eel', cod: 'ray', worm: 'eel' })),
      '--against',
      old,
    );
    expect(careful).toMatchObject({ status: 0, problems: [] });
    expect(await check('--against', `${old}.none`)).toMatchObject({
      status: 1,
      problems: [{ code: 'not-a-pack' }],
    });
  });
});

describe('explain', () => {
  const files = {
    ...pack('a', {
      'monsters/eel.json':
        '[{"id": "eel", "name": "Eel", "damage": 1, "hp": 5,\n"moves": [{"id": "nip", "name": "Nip"}]},\n{"id": "moray", "extends": "eel", "name": "Moray"}]',
    }),
    ...pack(
      'b',
      { 'monsters/p.json': '{"patch": "eel",\n"hp": 9,\n"moves": [{"id": "nip", "hits": 2}]}' },
      { dependencies: { a: '*' } },
    ),
  };

  it('gives the merged entry, and who set each field', async () => {
    const mods = tempFolder(files);
    const { entry, fields, ...facts } = await json('explain', 'moray', '--mods', mods);
    const setters = Object.fromEntries(fields.map(({ path, pack, line }) => [path, [pack, line]]));
    expect(facts).toEqual({ status: 0, id: 'a:moray', kind: 'monster', extends: 'a:eel', patchedBy: [] });
    expect(entry).toMatchObject({ name: 'Moray', hp: 9, moves: [{ hits: 2 }] });
    expect(setters).toMatchObject({
      name: ['a', 3],
      damage: ['a', 1],
      hp: ['b', 2],
      'moves[0].name': ['a', 2],
      'moves[0].hits': ['b', 3],
      armor: [null, null],
    });
    expect((await dreadward('explain', 'a:eel', '--mods', mods)).stdout).toMatch(
      /patched by b[^]*hp = 9\n +b, .*p\.json:2/,
    );
  });

  it('shows heroes, skills, statuses and stats, with the ids of their formulas in full', async () => {
    const entries = [
      { id: 'seaLegs', name: 'sea legs' },
      { patch: 'strike', cost: 'self.seaLegs' },
      { patch: 'delver', modifiers: { seaLegs: 1 } },
    ];
    const mods = tempFolder(pack('sea', { 'stats/a.json': entries }));
    const explain = (id: string) => json('explain', id, '--mods', mods);
    const setBySea = (path: string, value: unknown) =>
      expect.arrayContaining([expect.objectContaining({ path, value, pack: 'sea' })]);

    expect(await explain('seaLegs')).toMatchObject({ id: 'sea:seaLegs', kind: 'stat' });
    expect(await explain('poison')).toMatchObject({ id: 'base:poison', kind: 'status' });
    expect(await explain('strike')).toMatchObject({ fields: setBySea('cost', "self['sea:seaLegs']") });
    expect(await explain('delver')).toMatchObject({ fields: setBySea('modifiers.sea:seaLegs', 1) });
  });

  it('suggests an id for a slip', async () => {
    expect(await dreadward('explain', 'ghol')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "ghoul"?'),
    });
  });
});

describe('naming an entry beside a faulty pack', () => {
  it.each([
    ['explain', 'broken:eel', 1],
    ['explain', 'eel', 1],
    ['generate', 'cistern', 1],
    ['simulate', 'cistern:cistern', 1],
    ['explain', 'eal', 2],
    ['explain', 'ghoul', 0],
  ])('makes %s %s exit with %i', async (command, name, status) => {
    const mods = tempFolder({
      ...BROKEN,
      'broken/monsters/ghoul.json': { ...EEL, id: 'ghoul' },
      'cistern.json': '{"id": "cistern", "floors": [',
    });
    expect(await dreadward(command, name, '--mods', mods)).toMatchObject({ status });
  });
});

describe('new', () => {
  it.each(
    [
      ['Żaba "Hall" $&', 'zaba_hall'],
      ['base', 'my_base'],
      ['well_toad', 'my_well_toad'],
    ].filter(([name]) => process.platform !== 'win32' || !name.includes('"')),
  )('writes a pack that checks clean, from the folder name %s', async (name, id) => {
    const folder = path.join(tempFolder(), name);
    expect(await json('new', folder)).toMatchObject({ status: 0, id });
    expect(await check(folder)).toMatchObject({ status: 0, problems: [], packs: [{}, { id, loaded: true }] });
  });

  it('wires each file to its schema, and makes three floors and a boss that changes', async () => {
    const folder = path.join(tempFolder(), 'well');
    const { files } = await json('new', folder);
    for (const file of files.map((name: string) => path.join(folder, name))) {
      expect(
        existsSync(path.resolve(path.dirname(file), JSON.parse(readFileSync(file, 'utf8')).$schema)),
      ).toBe(true);
    }
    const { entry } = await json('explain', 'well:well', '--mods', folder);
    expect(entry.floors).toHaveLength(3);
    expect((await json('explain', entry.bossId, '--mods', folder)).entry.phases).toHaveLength(1);
  });

  it('writes over nothing', async () => {
    const folder = tempFolder({ 'notes.txt': 'mine' });
    expect(await dreadward('new', folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already there'),
    });
    expect(readdirSync(folder)).toEqual(['notes.txt']);
  });
});

describe('pack', () => {
  it('writes a zip that loads, without clutter or earlier zips, and the same each time', async () => {
    const folder = tempFolder({
      'pack.json': manifest('sea'),
      'monsters/eel.json': EEL,
      'README.md': 'Hello',
    });
    const { status, file } = await json('pack', folder, '--out', folder);
    const first = readFileSync(file);
    writeFiles(folder, { '.git/config': '', 'monsters/eel.json~': '' });
    await json('pack', folder, '--out', file);

    expect([status, path.basename(file)]).toEqual([0, 'sea-1.0.0.zip']);
    expect(readFileSync(file)).toEqual(first);
    expect(Object.keys(unzipSync(first)).sort()).toEqual(['README.md', 'monsters/eel.json', 'pack.json']);
    expect(await check(file)).toMatchObject({ status: 0, packs: [{}, { id: 'sea', loaded: true }] });
  });

  it('writes nothing for a faulty pack', async () => {
    const out = tempFolder();
    expect(await json('pack', path.join(tempFolder(BROKEN), 'broken'), '--out', out)).toMatchObject({
      status: 1,
      file: null,
    });
    expect(readdirSync(out)).toEqual([]);
  });
});
