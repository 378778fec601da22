import { describe, expect, it } from 'vitest';
import { manifest, openStudioOn } from './open-studio';

const FILES = {
  'mine/pack.json': manifest('mine'),
  'mine/monsters/all.json': [
    { id: 'imp', name: 'Imp', art: 'imp', damage: 1 },
    { id: 'plague_rat', name: 'My Rat', hp: 1, damage: 1 },
  ],
  'mine/statuses/soaked.json': {
    id: 'soaked',
    name: 'Soaked',
    triggers: [{ on: 'hurt', effects: [{ type: 'flag', flag: 'wet' }] }],
  },
  'other/pack.json': manifest('other'),
  'other/monsters/ogre.json': { id: 'stranger', name: 'Stranger', hp: 1, damage: 1 },
};

describe('the forms of a faulty pack', () => {
  it('offer what it can name, and check a formula as the loader would', async () => {
    const { call } = await openStudioOn(FILES);
    const { key } = (await call('getEditablePacks')).packs.find(({ id }) => id === 'mine');
    expect((await call('getEditor', { key })).status).toBe('faulty');

    const { lists, terms } = await call('getPickables', { key });
    const monsters = lists.monster.map(({ value }) => value);
    expect(lists.monster[0]).toMatchObject({ value: 'imp', name: 'Imp', art: { emblem: 'imp' } });
    expect(monsters).toEqual(expect.arrayContaining(['plague_rat', 'base:plague_rat', 'ghoul']));
    expect(monsters.join()).not.toContain('stranger');
    expect(lists.flag.map(({ value }) => value)).toContain('wet');

    const check = (text: string, hasHoles = false) => call('checkFormula', { key, text, hasHoles });
    expect(await check("status(other, 'soaked') * 2")).toBeNull();
    expect(await check("1 + status(other, 'soked')")).toEqual({
      caret: 19,
      message: 'There is no status "soked". Did you mean "soaked"?',
    });
    expect(await check('Returns {stakcs} damage.', true)).toEqual({
      caret: 9,
      message: expect.stringContaining('Did you mean "stacks"?'),
    });

    const oneOfEachSort = new Map<string, string>(
      terms.map(({ value }) => [value.replace(/'.*'/, '').slice(0, 6), value]),
    );
    for (const term of oneOfEachSort.values()) expect(await check(term), term).toBeNull();
  });
});
