import { describe, expect, it } from 'vitest';
import { EEL, pack } from '../packs/support/files';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

const json = async (...args: string[]) => JSON.parse((await dreadward(...args, '--json')).stdout);

describe('explain', () => {
  it('gives each step to a figure, with its selector and its options', async () => {
    const { fields } = await json('explain', 'ghoul', '--option', 'hard_mode:toughness=100');
    const { value, pack, steps } = fields.find(({ path }) => path === 'hp');
    expect([pack, value]).toEqual(['hard_mode', steps[0].value.map((end) => end * 2)]);
    expect(steps).toMatchObject([
      { does: 'sets', pack: 'base', selector: null },
      {
        does: 'multiplies',
        value: 2,
        line: 2,
        selector: { kind: 'monster' },
        options: { 'hard_mode:toughness': 100 },
      },
    ]);
  });

  it('shows a file of tuning', async () => {
    const { stdout } = await dreadward('explain', 'configs/camp', '--option', 'hard_mode:lean=true');
    expect(stdout).toMatch(
      /merchant\.markup = .*\n +hard_mode, .*harder\.json:3, multiplies by 1\.5, with hard_mode:lean=true\n +base, .*camp\.json:\d+, sets .*\n/,
    );
  });
});

describe('--option', () => {
  it.each([
    ['hard_mode:toughness', 'PACK:ID=VALUE'],
    ['hard_mod:lean=true', 'Did you mean "hard_mode"?'],
    ['hard_mode:toughness=1,5,0', 'It is a number from 0 to 200.'],
  ])('refuses %s', async (option, words) => {
    expect(await dreadward('list', '--option', option)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

it('check finds a fault that shows only under an option', async () => {
  const options = [{ id: 'hard', name: 'Hard', type: 'boolean', default: false }];
  const files = pack(
    'a',
    { 'monsters/a.json': { patch: 'ghoul', if: "option('hard')", hp: 0 } },
    { options },
  );
  const { ok, problems } = await json('check', '--seeds', '1', '--mods', tempFolder(files));
  expect([ok, problems]).toMatchObject([
    false,
    [{ message: expect.stringContaining('With --option a:hard=true: "hp" cannot be 0') }],
  ]);
});

it('list gives what is loaded and not disabled', async () => {
  const off = { patch: { kind: 'monster', where: { pack: 'base' } }, disabled: true };
  const mods = tempFolder(pack('a', { 'monsters/a.json': [EEL, off] }));
  expect(await json('list', 'monster', '--mods', mods)).toEqual([
    { id: 'a:eel', kind: 'monster', name: 'Cave Eel' },
  ]);
  expect((await dreadward('list', '--mods', mods)).stdout).toMatch(/^base:ossuary +dungeon +The Ossuary$/m);
  expect((await dreadward('list', 'beast')).status).toBe(2);
});
