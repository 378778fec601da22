import { expect, it } from 'vitest';
import { inLanguage } from '../../../src-main/host/language-scope';
import { createLanguage, packTextKey } from '../../../src-shared/words';
import { pack } from '../../packs/support/files';
import { ghoulPack, openMods } from './open-mods';

const options = [{ id: 'factor', name: 'Factor', type: 'number', default: 2, min: 1, max: 9 }];
const HARD = pack(
  'hard',
  {
    'monsters/a.json': [
      { patch: { kind: 'monster', where: { id: 'ghoul' } }, multiply: { hp: "option('factor')" } },
      { patch: 'ossuary', remove: { monsterPool: ['ghoul'] } },
      { patch: 'configs/combat', bagSize: 3 },
    ],
  },
  { options },
);

it('says who did what to each field, while the pack is off as well', async () => {
  const { call, viewOf } = await openMods({ ...ghoulPack('a', 10), ...HARD });
  const changes = async () => (await call('getPackChanges', { key: (await viewOf('hard')).key })).groups;
  const factor = 'The hard multiplies it by 2 (with all that are like it, by the option “Factor”)';
  expect(await changes()).toMatchObject([
    {
      label: '1 dungeon',
      entries: [{ fields: [{ path: 'monsterPool', steps: ['The hard takes out "Ghoul"'] }] }],
    },
    {
      label: '1 monster',
      entries: [
        {
          name: 'Ghoul',
          fields: [{ path: 'hp', value: '20', steps: [expect.any(String), 'The a sets it to 10', factor] }],
        },
      ],
    },
    {
      label: '1 file of tuning',
      entries: [{ name: 'configs/combat', fields: [{ path: 'bagSize', value: '3' }] }],
    },
  ]);

  await call('setPackEnabled', { id: 'hard', enabled: false });
  expect((await changes())[1].entries[0].fields[0].steps).toEqual([expect.any(String), factor]);
});

it('sets an option, keeps it, and refuses a value that it cannot take', async () => {
  const { call, viewOf, ghoulHealth, services } = await openMods(
    { ...ghoulPack('a', 10), ...HARD },
    { givenOptions: new Map([['hard:factor', '5']]) },
  );
  const set = (value: unknown) => call('setPackOption', { id: 'hard', option: 'factor', value });
  expect(ghoulHealth()).toBe(50);
  await set('２,５');
  expect(ghoulHealth()).toBe(25);
  expect(await set('1,500')).toMatchObject({ code: 'INVALID_OPTION' });
  await set('3');
  expect(await set('10')).toMatchObject({ message: 'Give a number from 1 to 9.' });
  expect([ghoulHealth(), services.settings.get('packs').options]).toEqual([30, { 'hard:factor': 3 }]);
  expect((await viewOf('hard')).options).toMatchObject([{ name: 'Factor', value: 3 }]);
});

it('shows the words that a pack changes in the player’s language, and its ids as they are', async () => {
  const patch = { patch: 'ghoul', name: 'slow', speed: 'slow', add: { lines: { hurt: ['Ow.'] } } };
  const { call, viewOf } = await openMods(pack('a', { 'monsters/a.json': patch }));
  const german = Object.entries({ Ghoul: 'Ghul', slow: 'lahm', 'Ow.': 'Au.' });
  const language = createLanguage('de', Object.fromEntries(german.map(([en, de]) => [packTextKey(en), de])));
  const { key } = await viewOf('a');
  const { groups } = await inLanguage(
    () => language,
    () => call('getPackChanges', { key }),
  );
  const { fields } = groups[0].entries[0];
  expect(fields.map(({ value }) => value).sort()).toEqual(['"Au."', '"lahm"', '"slow"']);
  expect(fields[0].steps).toEqual([expect.stringContaining('sets it to "Ghul"'), 'The a sets it to "lahm"']);
});

it('says of an entry that a pack disables only that', async () => {
  const patches = ['ossuary', 'ghoul'].map((patch) => ({ patch, disabled: true }));
  const { call, viewOf } = await openMods(pack('a', { 'monsters/a.json': patches }));
  const { groups } = await call('getPackChanges', { key: (await viewOf('a')).key });
  const ossuary = groups[0].entries.find(({ id }) => id === 'base:ossuary');
  expect(ossuary.fields).toEqual([
    { path: 'disabled', value: 'true', steps: ['The a takes it out of the game'] },
  ]);
});
