import { describe, expect, it } from 'vitest';
import { corridor, duel } from '../../support/arena';
import {
  foeHealths,
  health,
  imp,
  named,
  note,
  noted,
  on,
  onlyMove,
  status,
  trick,
  use,
} from '../../support/mechanics';

/** The hero uses `trick` on foe 2, of three that have 30, 10 and 5 health. */
function amongThree(fields, leader = {}) {
  const monsters = [imp(), imp('mite', { hp: 5 })];
  const play = duel({ damage: 0, escort: ['imp', 'mite'], ...leader }, { monsters, ...trick(fields) });
  return use(play, 'trick', fields.aim ? undefined : 2);
}
const healths = (play) => [play.run.hero.health, ...foeHealths(play)];
const drinking = (effects, { items = [], bring = [], ...options } = {}) =>
  corridor([], {
    items: [named('tonic', { type: 'consumable', effects }), ...items],
    bring: [...bring, 'tonic'],
    ...options,
  }).press('use/tonic');

describe('targets', () => {
  it.each([
    ['hero', [49, 30, 10, 5]],
    ['self', [49, 30, 10, 5]],
    ['other', [50, 30, 9, 5]],
    ['monster', [50, 30, 9, 5]],
    ['enemies', [50, 29, 9, 4]],
    ['allies', [50, 30, 10, 5]],
  ])('in a hero’s skill, %s', (target, expected) => {
    expect(healths(amongThree({ effects: [health(-1, target)] }))).toEqual(expected);
  });

  it.each([
    ['hero', [49, 30, 10, 5]],
    ['other', [49, 30, 10, 5]],
    ['enemies', [49, 30, 10, 5]],
    ['randomEnemy', [49, 30, 10, 5]],
    ['self', [50, 29, 10, 5]],
    ['monster', [50, 29, 10, 5]],
    ['allies', [50, 30, 9, 4]],
    ['summoned', [50, 30, 10, 5]],
  ])('in a move, %s', (target, expected) => {
    expect(healths(amongThree({}, onlyMove({ damage: 0, effects: [health(-1, target)] })))).toEqual(expected);
  });

  it('in a skill aimed at all, each foe is `other` in its turn', () => {
    const effects = [health('-other.health / 5', 'other')];
    expect(healths(amongThree({ aim: 'all', effects }))).toEqual([50, 24, 8, 4]);
  });

  it.each([
    ['enemies', 'target.health < 20', [50, 30, 9, 4]],
    ['other', 'other.health < 20', [50, 30, 9, 4]],
    ['randomEnemy', 'target.health == 10', [50, 30, 9, 5]],
  ])('an `if` is asked of each of %s', (target, condition, expected) => {
    const effects = [{ ...health(-1, target), if: condition }];
    expect(healths(amongThree({ aim: 'all', effects }))).toEqual(expected);
  });

  it('an item is aimed like a skill', () => {
    const items = [named('dart', { type: 'consumable', effects: [health(-3, 'monster')] })];
    const play = duel({ escort: ['imp'] }, { monsters: [imp()], items, bring: ['dart'] });
    expect(foeHealths(play.press('use/dart0/2'))).toEqual([30, 7]);
  });
});

describe('effects', () => {
  it.each([
    [{}, 26],
    [{ amount: 5, hits: 3 }, 21],
    [{ amount: 5, pierce: true }, 25],
    [{ amount: 'hits * 4', hits: 2 }, 18],
  ])('the attack %j leaves %i of 30 health behind armour of 2', (fields, left) => {
    const play = duel({ armor: 2 }, trick({ effects: [{ type: 'attack', ...fields }] }));
    expect(use(play, 'trick').foe.health).toBe(left);
  });

  it('`cure` ends harmful statuses only', () => {
    const { hero } = drinking([status('poison'), status('opening'), { type: 'cure' }]).run;
    expect(hero.statuses.map(({ id }) => id)).toEqual(['base:opening']);
  });

  it('`counter` sets and adds, and `clearFlag` clears one flag', () => {
    const counter = (fields) => ({ type: 'counter', counter: 'note', ...fields });
    expect(
      noted(drinking([counter({ add: 9 }), counter({ set: 4 }), counter({}), counter({ add: -2 })])),
    ).toBe(3);
    const flags = ['a', 'b'].map((flag) => ({ type: 'flag', flag }));
    expect(drinking([...flags, { type: 'clearFlag', flag: 'a' }]).run.flags).toEqual(['b']);
  });

  it('`takeItem` takes one from the bag, and never what is worn or a key', () => {
    const take = ['gem', 'sword', 'key'].map((item) => ({ type: 'takeItem', item }));
    const { hero } = drinking([{ type: 'giveItem', item: 'key' }, ...take], { bring: ['gem', 'gem'] }).run;
    expect(hero).toMatchObject({
      bag: [{ templateId: 'gem' }],
      keys: [{ templateId: 'key' }],
      equipment: { weapon: { templateId: 'sword' } },
    });
  });

  it('`leave` does nothing to the hero', () => {
    expect(use(duel({}, trick({ effects: [{ type: 'leave' }] })), 'trick').run.hero.gone).toBeNull();
  });

  it('one that needs a fight does nothing outside one', () => {
    const idle = [{ type: 'attack' }, { type: 'summon', monster: 'foe' }, health(-5, 'other')];
    const play = corridor([{}], { dungeon: { triggers: [on('roomEntered', ...idle)] } }).press('door/');
    expect([play.run.hero.health, play.fight]).toEqual([50, null]);
  });
});

describe('formulas', () => {
  it.each([
    ['self.health', 41],
    ['self.maxHealth', 50],
    ['self.stamina', 2],
    ['self.armor', 4],
    ['hero.health', 41],
    ['other.health', 10],
    ['other.armor', 7],
    ['roll', 6],
    ['hits', 3],
    ['turn', 2],
    ['foes', 2],
    ['dread', 72],
    ['tier', 2],
    ['floor', 1],
    ['gold', 13],
    ["status(other, 'poison')", 5],
    ["status(self, 'poison')", 0],
    ["counter('unset')", 0],
    ["flag('set') * 10 + flag('unset')", 10],
    ["has('sword') * 100 + has('gem') * 10 + has('pick')", 110],
    ["tagged('odd') * 10 + tagged('attack')", 10],
    ['7 / 2', 3],
    ['-7 / 2', -3],
    ['7 / 0 + 7 % 0 + 1', 1],
    ['7 % 4 + 2 * 3', 9],
    ['round(2.5) * 10 + ceil(0.1)', 31],
    ['min(4, 2, 3) * 10 + max(4, 7)', 27],
    ['(1 < 2) + (2 <= 2) + (3 > 2) + (1 >= 2) + (2 == 2) + (2 != 2)', 4],
    ['(2 && 0) + (0 || 3) + !0', 2],
    ['0 ? 5 : 1 ? 6 : 7', 6],
    ['(0.1 + 0.7) * 10', 8],
  ])('%s is %i', (formula, value) => {
    const effects = [
      { type: 'flag', flag: 'set' },
      status('poison', { target: 'other', stacks: 5 }),
      note(formula),
    ];
    const play = duel(
      { hp: 6, damage: 0, escort: ['imp', 'imp'] },
      {
        monsters: [imp('imp', { armor: 7 })],
        hero: { modifiers: { armor: 4 } },
        bring: ['gem'],
        ...trick({ hits: 3, cost: 1, tags: ['odd'], effects }),
      },
    );
    use(play, 'strike', 1).with({ health: 41, gold: 13, dread: 72 });
    expect(noted(use(play, 'trick', 3))).toBe(value);
  });

  it('a modifier follows its formula, and two that name each other come to an end', () => {
    const modifiers = { damage: 'self.armor + (50 - self.health) / 8', armor: 'self.damage * 0' };
    const play = duel({}, { hero: { modifiers } });
    expect([play.press('strike').foe.health, play.press('strike').foe.health]).toEqual([24, 17]);
  });

  it('an `if` shuts a door and a choice until it holds', () => {
    const rich = 'gold >= 10';
    const events = [named('toll', { choices: [{ id: 'pay', label: 'Pay', requires: { if: rich } }] })];
    const play = corridor([{ event: 'toll', exits: [{ direction: 'east', to: 'r2', if: rich }] }], {
      events,
    });
    const shut = () => ['Pay', 'door/east'].map((name) => play.button(name).unavailable !== null);
    play.press('door/east').with({ gold: 9 });
    expect(shut()).toEqual([true, true]);
    play.with({ gold: 10 });
    expect(shut()).toEqual([false, false]);
  });
});
