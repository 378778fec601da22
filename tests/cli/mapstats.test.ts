import { expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

async function chunksOf(...args: string[]) {
  const { stdout } = await dreadward('mapstats', '--json', ...args);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

it('prints a line of JSON for each chunk within the radius', async () => {
  const chunks = await chunksOf('--seed', 'ash', '--chunk', '-3,2', '--radius', '1');
  expect(chunks.map(({ chunk }) => chunk.join())).toEqual([
    '-4,1',
    '-3,1',
    '-2,1',
    '-4,2',
    '-3,2',
    '-2,2',
    '-4,3',
    '-3,3',
    '-2,3',
  ]);
  expect(Object.keys(chunks[0])).toEqual([
    'chunk',
    'biome',
    'depth',
    'tiles',
    'hub',
    'gates',
    'bonusLootSpots',
    'keys',
    'overworldStrongholdCount',
    'overworldStrongholdBuildingCount',
    'overworldStrongholdCacheCount',
    'overworldStrongholdWallTiles',
  ]);
  expect(await chunksOf('--seed', 'ash', '--chunk', '-3,2')).toEqual([chunks[4]]);
});

it('draws one chunk with its figures', async () => {
  const { stdout } = await dreadward('mapstats');
  expect(stdout.split('\n').filter((line) => line.length === 105).length).toBeGreaterThanOrEqual(66);
  expect(stdout).toMatch(/Chunk: 0,0 +Biome: \w+ +Danger: 0 +Strongholds: 0/);
});

it('sums the same chunks that it lists', async () => {
  const chunks = await chunksOf('--radius', '3');
  const { stdout } = await dreadward('mapstats', '--radius', '3');
  const totals = ['Count', 'BuildingCount', 'CacheCount', 'WallTiles'].map((counter) =>
    chunks.reduce((total, chunk) => total + chunk[`overworldStronghold${counter}`], 0),
  );
  expect(totals[0]).toBeGreaterThan(0);
  expect(stdout.trim().split('\n').at(-1)!.split(/ +/)).toEqual(['All', '49', ...totals.map(String)]);
});

it('follows a pack that adds a biome and changes the figures of strongholds', async () => {
  const mods = tempFolder({
    'ashes/pack.json': { format: 1, id: 'ashes', name: 'Ashes', version: '1.0.0' },
    'ashes/biomes/ashland.json': { id: 'ashland', name: 'Ashland', mountains: 0, rivers: 0 },
    'ashes/wilds/patch.json': {
      patch: 'base:wilds',
      biomePool: ['ashland'],
      strongholdChance: 1,
      secondCacheChance: 1,
    },
  });
  expect(await chunksOf('--mods', mods, '--chunk', '1,0')).toMatchObject([
    { biome: 'ashes:ashland', overworldStrongholdCount: 1, overworldStrongholdCacheCount: 2 },
  ]);
});

it.each([
  [['--chunk', '1'], 'such as 2,-1'],
  [['--chunk', '1.5,2'], 'such as 2,-1'],
  [['--radius', '-1'], 'from 0 to 100'],
  [['--wilds', 'wilsd'], 'no overworld'],
])('refuses %j as a wrong call', async (args, message) => {
  expect(await dreadward('mapstats', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
