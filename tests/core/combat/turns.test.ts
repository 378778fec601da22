import { describe, expect, it } from 'vitest';
import { corridor, duel } from '../../support/arena';
import {
  foeHealths,
  health,
  imp,
  mark,
  marks,
  named,
  on,
  onlyMove,
  status,
  trick,
  use,
} from '../../support/mechanics';

const marking = (number: number) => onlyMove({ damage: 0, effects: [mark(number)] });

describe('a turn', () => {
  it.each([
    [false, [1, 2, 5, 3, 4, 6, 7, 8]],
    [true, [1, 2, 3, 5, 4, 6, 7, 8]],
  ])('runs in its order, with a skill whose `first` is %s', (first, order) => {
    const play = duel(
      {
        ...marking(4),
        escort: ['quick', 'late'],
        triggers: [on('turnEnd', mark(8)), on('turnStart', mark(2))],
      },
      {
        monsters: [imp('quick', { speed: 'fast', ...marking(5) }), imp('late', marking(6))],
        hero: { triggers: [on('turnEnd', mark(7)), on('turnStart', mark(1))] },
        ...trick({ aim: 'self', first, effects: [mark(3)] }),
      },
    );
    expect(marks(use(play, 'trick'))).toEqual(order);
  });

  it('puts a move that is `first` before the hero’s blow', () => {
    expect(duel({ hp: 6, ...onlyMove({ first: true }) }).press('strike').run.hero.health).toBe(42);
  });

  it('leaves a summoned foe idle until the next', () => {
    const monsters = [imp('imp', { damage: 3 })];
    const calling = trick({ aim: 'self', first: true, effects: [{ type: 'summon', monster: 'imp' }] });
    const play = duel({ damage: 0 }, { monsters, ...calling });
    expect(use(play, 'trick').run.hero.health).toBe(50);
    expect(use(play, 'strike', 1).run.hero.health).toBe(47);
  });

  it('turns a blow on the next foe, if the one aimed at has gone before it lands', () => {
    const fleeing = { speed: 'fast', ...onlyMove({ damage: 0, effects: [{ type: 'leave' }] }) };
    const play = duel({ escort: ['imp'] }, { monsters: [imp('imp', fleeing)] });
    expect(foeHealths(use(play, 'strike', 2))).toEqual([24, 10]);
  });
});

describe('a fight that nobody can win', () => {
  const healer = onlyMove({ damage: 0, effects: [health(30, 'monster')] });
  const healthsFrom = (play, turn: number) => {
    const healths: number[] = [];
    while (play.fight) {
      const isCounted = play.fight.turn >= turn;
      use(play, 'strike');
      if (isCounted) healths.push(play.run.hero.health);
    }
    return healths;
  };

  it('wears the hero down after turn 60, and warns of the end', () => {
    expect(healthsFrom(duel(healer), 60)).toEqual([50, 49, 47, 43, 35, 19, 0]);
    const play = duel(healer);
    while (play.fight.turn < 66) use(play, 'strike');
    expect(play.button('strike').warning).toBe('This can kill you.');
  });

  it('ends whatever the hero’s triggers do', () => {
    const triggers = [on('turnStart', health(99)), on('dying', health(99)), { on: 'wounding', amount: 0 }];
    expect(healthsFrom(duel(healer, { hero: { triggers } }), 61)).toEqual([49, 48, 46, 42, 34, 18, 0]);
  });
});

describe('several foes', () => {
  const monsters = [imp('imp', { hp: 6, escort: ['imp'], loot: 'cache' })];

  it('are the leader and its escort, who bring none of their own, and all must fall', () => {
    const play = duel({ hp: 6, escort: ['imp', 'imp'] }, { monsters });
    expect(foeHealths(use(play, 'strike', 1))).toEqual([0, 6, 6]);
    expect(use(use(play, 'strike', 3), 'strike')).toMatchObject({ fight: null, run: { hero: { gold: 45 } } });
  });

  it('are never more than four, and those that were summoned drop nothing', () => {
    const call = { type: 'summon', monster: 'imp', health: 2 };
    const play = duel(
      { hp: 6, triggers: [on('fightStart', call, call, call, call)] },
      { monsters, ...trick({ aim: 'all', damage: 9 }) },
    );
    expect(foeHealths(play)).toEqual([6, 2, 2, 2]);
    expect(use(play, 'trick').run.hero).toMatchObject({ gold: 5, bag: [] });
  });

  it('scatter, and leave no spoils, when the hero flees after the leader is dead', () => {
    const play = use(duel({ hp: 6, speed: 'slow', escort: ['imp'] }, { monsters }), 'strike', 1);
    expect(play.press('flee', 'door/east')).toMatchObject({ fight: null, run: { hero: { gold: 0 } } });
  });
});

describe('a key that a foe drops', () => {
  const keeper = { hp: 6, speed: 'slow', drops: [{ item: 'key' }, { item: 'gem' }] };
  const keyAlone = { keys: [{ templateId: 'key' }], bag: [], gold: 0 };

  it('is not lost when its escort scatters', () => {
    const play = use(duel({ ...keeper, escort: ['imp'] }, { monsters: [imp()] }), 'strike', 1);
    expect(play.press('flee').run.hero).toMatchObject(keyAlone);
  });

  it('is not lost when it leaves', () => {
    const play = duel({ ...keeper, ...onlyMove({ damage: 0, effects: [{ type: 'leave' }] }) });
    expect(play.press('guard').run.hero).toMatchObject(keyAlone);
  });

  it('stays with one that the hero flees', () => {
    expect(duel(keeper).press('flee').run.hero.keys).toEqual([]);
  });
});

describe('a skill', () => {
  const dealt = (damage, more = {}) => {
    const options = { hero: { modifiers: { damage: 2 } }, ...trick({ damage, ...more }) };
    return 30 - use(duel({}, options), 'trick').foe.health;
  };

  it.each([
    [undefined, 8],
    [3, 5],
    [[3, 3], 5],
    ['3', 3],
    ['roll + roll', 16],
    [0, 0],
  ])('with the damage %j deals %i, for a sword of 6 and a stat of 2', (damage, expected) => {
    expect(dealt(damage)).toBe(expected);
  });

  it('draws `roll` once a hit, and adds the stat as each hit lands', () => {
    const hero = { damage: [1, 1000], startingKit: [] };
    expect(
      use(duel({}, { hero, ...trick({ damage: 'roll - roll + 1', hits: 9 }) }), 'trick').foe.health,
    ).toBe(21);

    const statuses = [named('rage', { modifiers: { damage: 'stacks' } })];
    const raging = {
      ...onlyMove({ damage: 2, hits: 3 }),
      triggers: [on('hit', status('rage', { target: 'self' }))],
    };
    expect(duel(raging, { statuses }).press('strike').run.hero.health).toBe(50 - 2 - 3 - 4);
  });

  it('that is no attack still has its effects, and draws no riposte or `onHit`', () => {
    const items = [named('fang', { type: 'trinket', onHit: [mark(2)] })];
    const fight = (damage: number) =>
      use(
        duel(onlyMove({ damage: 0, riposte: 5 }), {
          items,
          bring: ['fang'],
          ...trick({ damage, hits: 2, effects: [mark(1)] }),
        }),
        'trick',
      );
    expect([0, 1].map(fight).map((play) => [marks(play), play.run.hero.health])).toEqual([
      [[1], 50],
      [[1, 2], 45],
    ]);
  });

  it('blocks from the start of its turn, and for no longer', () => {
    const play = use(duel({ speed: 'fast' }, trick({ block: 5 })), 'trick');
    expect(play.run.hero.health).toBe(47);
    expect(play.press('strike').run.hero.health).toBe(39);
  });

  it('ripostes for the hero too', () => {
    expect(use(duel({}, trick({ riposte: 'roll + 1' })), 'trick').foe.health).toBe(23);
  });

  it('cannot be used during its cooldown, nor while its `if` fails', () => {
    const refusals = (fields) => {
      const play = use(duel({ hp: 99 }, trick(fields)), 'trick');
      return [1, 2, 3].map(() => [play.button('trick').unavailable, play.press('strike')][0]);
    };
    expect(refusals({ cooldown: 2 })).toEqual(['Ready in 2 turns.', 'Ready next turn.', null]);
    expect(refusals({ if: 'turn % 2' }).map(Boolean)).toEqual([true, false, true]);
  });

  it('is passed over by a monster that cannot pay for it, or whose `if` or cooldown forbids it', () => {
    const healthsAgainst = (fields) => {
      const moves = [named('big', { damage: 10, ...fields }), named('small', { damage: 1 })];
      const play = duel({ hp: 99, moves, cycle: ['big', 'big', 'small'] });
      return [1, 2, 3].map(() => play.press('strike').run.hero.health);
    };
    expect(healthsAgainst({ cost: 2 })).toEqual([40, 39, 29]);
    expect(healthsAgainst({ cooldown: 2 })).toEqual([40, 39, 38]);
    expect(healthsAgainst({ if: 'turn > 2' })).toEqual([49, 48, 38]);
  });

  it('is wound up, paid for once and released, unless a foe interrupts it', () => {
    const winding = trick({ damage: 20, cost: 3, windUp: true });
    const play = use(duel({}, winding), 'trick');
    expect([play.foe.health, use(play, 'trick').foe.health, play.run.hero.stamina]).toEqual([30, 10, 2]);
    const broken = use(duel(onlyMove({ effects: [{ type: 'interrupt' }] }), winding), 'trick');
    expect(broken.button('trick').unavailable).toBe('Needs 3 stamina.');
  });

  it('comes with a worn item, a blessing or a lesson', () => {
    const play = corridor([{ monster: 'foe' }], {
      skills: ['worn', 'blessed', 'taught', 'bagged'].map((id) => named(id)),
      hero: { skills: ['base:strike'] },
      items: ['worn', 'bagged'].map((id) => named(id, { type: 'armor', skills: [id] })),
      bring: ['worn', 'bagged'],
      blessings: [named('gift', { skills: ['blessed'], effects: [{ type: 'learn', skill: 'taught' }] })],
      dungeon: { blessings: ['gift'] },
    }).press('door/east');
    expect(play.view.choices.map(({ id }) => id).join(' ')).toBe('base:strike worn blessed taught item flee');
  });
});

describe('a status', () => {
  const held = (play) => play.run.hero.statuses.map(({ stacks, turns }) => [stacks, turns]);
  const gaining = (fields, ...changes) =>
    use(
      duel(
        { hp: 99, damage: 0 },
        {
          statuses: [named('glow', fields)],
          ...trick({ effects: changes.map((each) => status('glow', each)) }),
        },
      ),
      'trick',
    );

  it('counts down after its bearer’s action, unless it was gained in it', () => {
    const play = gaining({}, { turns: 2 });
    expect([held(play), held(play.press('strike')), held(play.press('strike'))]).toEqual([
      [[1, 2]],
      [[1, 1]],
      [],
    ]);
  });

  it('adds its stacks, keeps the longer of two durations, and ends at 0', () => {
    expect(held(gaining({}, { turns: 5, stacks: 2 }, { turns: 3 }))).toEqual([[3, 5]]);
    expect(held(gaining({}, { stacks: 3 }, { stacks: -1, turns: 9 }))).toEqual([[2, 2]]);
    expect(held(gaining({}, { stacks: 2 }, { stacks: -2 }))).toEqual([]);
  });

  it('may last the whole fight', () => {
    expect(held(gaining({ lasts: 'fight' }, { turns: 1 }).press('strike', 'strike'))).toEqual([[1, null]]);
  });

  it.each([
    ['attack', ['base:strike', 'base:heavy']],
    ['guard', ['base:guard']],
    ['flee', ['flee']],
  ])('that forbids %s shuts off %j', (tag, ids) => {
    const { choices } = gaining({ forbids: [tag] }, {}).view;
    expect(choices.filter(({ unavailable }) => unavailable?.includes('forbids')).map(({ id }) => id)).toEqual(
      ids,
    );
  });

  it.each([
    ['move', 50],
    ['attack', 50],
    ['windUp', 50],
    ['guard', 42],
  ])('that forbids %s leaves the hero %i health against a wind-up', (tag, left) => {
    const statuses = [named('hex', { forbids: [tag] })];
    const hexing = trick({ effects: [status('hex', { target: 'other' })] });
    const play = duel(onlyMove({ windUp: true }), { statuses, ...hexing });
    expect(play.press('trick', 'strike').run.hero.health).toBe(left);
  });

  it('costs the hero a skill that was chosen before it was forbidden, and its stamina', () => {
    const play = duel({ speed: 'fast', ...onlyMove({ effects: [status('stun', { turns: 1 })] }) });
    expect([play.press('heavy').foe.health, play.run.hero.stamina]).toEqual([30, 1]);
  });
});
