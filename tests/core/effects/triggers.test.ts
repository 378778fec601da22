import { describe, expect, it } from 'vitest';
import { runStateSchema } from '../../../src-main/core/engine';
import { corridor, duel } from '../../support/arena';
import {
  foeHealths,
  health,
  imp,
  mark,
  marks,
  named,
  note,
  noted,
  on,
  onlyMove,
  status,
  trick,
  use,
} from '../../support/mechanics';

const count = { type: 'counter', counter: 'note' };
const heroWith = (...triggers) => ({ hero: { triggers } });

describe('the order of triggers', () => {
  it('follows a killing blow from its dealing to the kill', () => {
    const play = duel(
      {
        hp: 6,
        escort: ['imp'],
        triggers: Object.entries({ death: 8, hurt: 7, dying: 5, wounding: 4, taking: 3 }).map(
          ([moment, number]) => on(moment, mark(number)),
        ),
      },
      {
        monsters: [
          imp('imp', {
            triggers: [on('enemySkill', mark(12)), on('allyDeath', mark(9)), on('allyTaking', mark(2))],
          }),
        ],
        ...heroWith(
          ...Object.entries({ acted: 13, skill: 11, kill: 10, hit: 6, dealing: 1 }).map(([moment, number]) =>
            on(moment, mark(number)),
          ),
        ),
      },
    );
    expect(marks(use(play, 'strike', 1))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  });

  it('is the skill, the hero, the gear, blessings, statuses by id, stats, the place, and then the foes', () => {
    const marked = (number: number) => ({ triggers: [on('turnStart', mark(number))] });
    const gear = (type: string, number: number) => named(type, { type, ...marked(number) });
    const play = duel(marked(11), {
      ...trick(marked(1)),
      hero: { ...marked(2), modifiers: { zeal: 1 } },
      items: [gear('trinket', 5), gear('armor', 4), { ...gear('weapon', 3), damage: 1 }],
      bring: ['trinket', 'armor', 'weapon'],
      blessings: [named('gift', { ...marked(6), effects: [status('b'), status('a')] })],
      statuses: [named('b', marked(8)), named('a', marked(7))],
      stats: [named('zeal', marked(9)), named('unheld', marked(99))],
      dungeon: { ...marked(10), blessings: ['gift'] },
    });
    expect(marks(use(play, 'trick'))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });
});

describe('a trigger’s figure', () => {
  it.each([
    ['dealing', 6],
    ['hit', 4],
    ['taking', 8],
    ['wounding', 5],
    ['hurt', 5],
  ])('at %s is %i, for a blow of 6 on armour of 2 and one of 8 on 3', (moment, amount) => {
    const hero = { modifiers: { armor: 3 }, triggers: [on(moment, note('amount'))] };
    expect(noted(duel({ armor: 2 }, { hero }).press('strike'))).toBe(amount);
  });

  it('at a hit is the health lost, and no more', () => {
    expect(noted(duel({ hp: 2 }, heroWith(on('hit', note('amount')))).press('strike'))).toBe(2);
  });

  it('at a skill is its cost, for its owner and for an enemy', () => {
    const play = duel(
      { triggers: [on('enemySkill', note('amount', 'seen'))] },
      heroWith(on('skill', note('amount'))),
    ).press('heavy');
    expect([noted(play), noted(play, 'seen')]).toEqual([3, 3]);
  });

  it('is set for the next trigger, while its own effects see it as it was', () => {
    const play = duel(
      {},
      heroWith(
        { ...on('dealing', note('amount')), amount: 'amount * 2' },
        { on: 'dealing', amount: 'amount + 1' },
      ),
    ).press('strike');
    expect([noted(play), play.foe.health]).toEqual([6, 17]);
  });

  it.each(['taking', 'wounding'])('of 0 at %s leaves a hit that does nothing', (moment) => {
    const play = duel(
      { ...onlyMove({ effects: [mark(1)] }), triggers: [on('hit', mark(2))] },
      heroWith({ on: moment, amount: 0 }, { on: moment, amount: 9 }, on('hurt', mark(3))),
    ).press('strike');
    expect([play.run.hero.health, marks(play)]).toEqual([50, []]);
  });

  it('changes healing, and a change of Dread either way', () => {
    const triggers = [
      { on: 'healing', amount: 'amount / 2' },
      { on: 'dreadChanging', amount: '-amount' },
    ];
    const play = corridor([{}], { ...heroWith(...triggers), bring: ['draught'] }).with({
      health: 10,
      dread: 20,
    });
    expect(play.press('use/', 'door/').run).toMatchObject({ hero: { health: 17 }, dread: { level: 16 } });
  });

  it('changes the stacks of a harmful status, and of no other', () => {
    const effects = [status('poison', { stacks: 2 }), status('opening', { stacks: 2 })];
    const play = duel({}, { ...heroWith({ on: 'afflicted', amount: 'amount * 3' }), ...trick({ effects }) });
    expect(use(play, 'trick').run.hero.statuses.map(({ stacks }) => stacks)).toEqual([2, 6]);
  });
});

describe('moments', () => {
  it('`fightEnd` comes with a victory and with a flight', () => {
    const ending = (button: string) =>
      marks(
        duel(
          { hp: 6, speed: 'slow', triggers: [on('fightEnd', mark(2))] },
          heroWith(on('fightEnd', mark(1))),
        ).press(button),
      );
    expect(['strike', 'flee', 'guard'].map(ending)).toEqual([[1], [1, 2], []]);
  });

  it('`roomEntered` comes once for a room, and `descend` and `chestOpened` when they happen', () => {
    const triggers = [on('roomEntered', mark(1)), on('chestOpened', mark(2)), on('descend', mark(3))];
    const play = corridor([{ chest: 'standard', trapped: false }], { dungeon: { triggers } });
    const buttons = ['door/east', 'chest/open', 'door/west', 'door/east', 'door/east', 'descend'];
    expect(buttons.map((button) => marks(play.press(button)))).toEqual([[1], [2], [], [], [1], [3, 1]]);
  });

  it('`taking` and `hurt` do not come with the health effect', () => {
    const play = duel(
      { triggers: [on('taking', mark(1)), on('hurt', mark(2))], armor: 9 },
      trick({ effects: [health(-4, 'other')] }),
    );
    expect([marks(use(play, 'trick')), play.foe.health]).toEqual([[], 26]);
  });

  it('`kill` does not come for the Watcher', () => {
    const play = corridor([], heroWith(on('kill', count))).with({ dread: 100 });
    expect(noted(play.press('faceWatcher').strikeUntilOver())).toBe(0);
  });

  it('`death` comes for the hero, and does not bring them back', () => {
    const play = duel({}, heroWith(on('death', count, health(50)))).with({ health: 1 });
    expect([noted(play.press('strike')), play.run.ending?.outcome]).toEqual([1, 'died']);
  });

  it('`dying` lets a foe leave in place of its death', () => {
    const play = duel({ hp: 6, triggers: [on('dying', { type: 'leave' }), on('death', count)] }).press(
      'strike',
    );
    expect([play.fight, noted(play), play.run.hero.gold, play.run.tally.killed]).toEqual([null, 0, 0, {}]);
  });

  it('`death` comes once for a foe that `dying` heals and then kills', () => {
    const relapse = { ...on('dying', health(1, 'self'), health(-1, 'self')), limit: { fight: 1 } };
    const play = duel({ hp: 6, triggers: [relapse, on('death', count)] }).press('strike');
    expect([noted(play), play.run.tally.killed]).toEqual([1, { foe: 1 }]);
  });

  it('name as `other` the attacker, the one aimed at, and the one who died', () => {
    const seen = (moment: string) => on(moment, note('other.maxHealth', moment.toLowerCase()));
    const play = duel(
      { damage: 0, escort: ['small', 'big'], triggers: [seen('allyDeath')] },
      {
        monsters: [imp('small', { hp: 5 }), imp('big', { hp: 40, damage: 1 })],
        ...heroWith(...['hurt', 'skill', 'kill'].map(seen)),
      },
    );
    use(play, 'strike', 2);
    expect(['hurt', 'skill', 'kill', 'allydeath'].map((name) => noted(play, name))).toEqual([40, 5, 5, 5]);
  });
});

describe('a limit', () => {
  const twoFights = (options) =>
    corridor([{ monster: 'foe' }, { monster: 'foe' }], {
      foe: { hp: 18, ...onlyMove({ damage: 1, hits: 3 }) },
      ...options,
    })
      .press('door/east')
      .strikeUntilOver()
      .press('door/east')
      .strikeUntilOver();

  it.each([
    [undefined, 12],
    [{ turn: 2 }, 8],
    [{ fight: 5 }, 10],
    [{ run: 7 }, 7],
    [{ turn: 1, run: 3 }, 3],
  ])('of %j lets %i of 12 hits count, in two fights of two turns', (limit, fired) => {
    expect(noted(twoFights(heroWith({ ...on('hurt', count), limit })))).toBe(fired);
  });

  it('is not used up while the `if` fails', () => {
    const late = { ...on('hurt', note('turn')), if: 'turn > 1', limit: { run: 1 } };
    expect(noted(twoFights(heroWith(late)))).toBe(2);
  });

  it('is counted apart for entries of different kinds that share an id', () => {
    const triggers = [{ ...on('hurt', count), limit: { run: 1 } }];
    const play = twoFights({
      items: [named('ward', { type: 'trinket', triggers, modifiers: { ward: 1 } })],
      stats: [named('ward', { triggers })],
      bring: ['ward'],
    });
    expect(noted(play)).toBe(2);
  });

  it('for a turn is not used up by what came as the fight began', () => {
    const play = duel(
      { triggers: [on('fightStart', { type: 'attack' })] },
      heroWith({ ...on('hurt', count), limit: { turn: 1 } }),
    );
    expect(noted(play.press('strike'))).toBe(2);
  });
});

describe('triggers that feed each other', () => {
  it('stop at 1,000 effects, the journal says so, and play goes on', () => {
    const flood = Array(11).fill(on('skill', ...Array(100).fill(count)));
    const play = duel({}, heroWith(...flood)).press('strike');
    expect([noted(play), play.run.hero.health]).toEqual([1000, 42]);
    expect(play.journal.join()).toContain('the chain is stopped');
    expect(noted(play.press('strike'))).toBe(2000);
  });

  it('stop before they are nested too deep', () => {
    const retort = on('hurt', { type: 'attack', amount: 1 });
    const play = duel(
      { hp: 9999, damage: 0, triggers: [retort] },
      { hero: { health: 9999, triggers: [retort] } },
    );
    use(play, 'strike');
    expect([play.run.hero.health, foeHealths(play)]).toEqual([9999 - 125, [9999 - 6 - 125]]);
    expect(runStateSchema.parse(play.run)).toEqual(play.run);
  });
});
