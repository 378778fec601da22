import { describe, expect, it } from 'vitest';
import { corridor, duel } from '../../support/arena';
import { Play } from '../../support/play';

const healths = (play: Play) => ({ hero: play.run.hero.health, foe: play.foe?.health });
const poison = { type: 'status', status: 'poison', turns: 2 } as const;
const crush = { id: 'crush', name: 'Crush', damage: 20, windUp: true };
const jab = { id: 'jab', name: 'Jab', damage: 1 };

describe('the hero’s actions', () => {
  it('a strike deals weapon damage, less armour, and the monster answers', () => {
    expect(healths(duel({ armor: 2 }).press('strike'))).toEqual({ hero: 42, foe: 26 });
  });

  it('a strike always deals at least 1', () => {
    expect(duel({ armor: 99 }).press('strike').foe?.health).toBe(29);
  });

  it('a heavy blow doubles, ignores armour and costs 3 stamina', () => {
    const play = duel({ armor: 5 }).press('heavy');
    expect([play.foe?.health, play.run.hero.stamina]).toEqual([18, 1]);
    expect(play.refusalOf({ type: 'skill', skillId: 'base:heavy' })).toBe('NOT_ENOUGH_STAMINA');
  });

  it('a guard halves every hit, returns half a blow and gains stamina up to the maximum', () => {
    const play = duel({ moves: [{ id: 'rake', name: 'Rake', damage: 4, hits: 3 }] }).press('heavy', 'guard');
    expect(healths(play)).toEqual({ hero: 50 - 12 - 6, foe: 30 - 12 - 3 });
    expect(play.run.hero.stamina).toBe(3);
    expect(play.press('guard').run.hero.stamina).toBe(4);
  });

  it('a guard returns nothing where there is no attack', () => {
    expect(duel({ moves: [crush] }).press('guard').foe?.health).toBe(30);
  });

  it('a clean dodge avoids the hit and its status, and adds weapon damage to the next blow alone', () => {
    const play = duel({ moves: [{ ...jab, effects: [poison] }] }).press('dodge');
    expect(play.run.hero).toMatchObject({ health: 50, statuses: [{ id: 'base:opening' }] });
    expect(play.press('strike').foe?.health).toBe(18);
    expect(play.press('strike').foe?.health).toBe(12);
  });

  it('a dodge avoids only one hit of several, and opens nothing', () => {
    const play = duel({ moves: [{ ...jab, damage: 4, hits: 3, effects: [poison] }] }).press('dodge');
    expect(play.run.hero).toMatchObject({ health: 42, statuses: [{ id: 'base:poison', turns: 2 }] });
    expect(play.press('strike').foe?.health).toBe(24);
  });

  it('an item takes the turn', () => {
    const play = duel({}, { bring: ['draught'] })
      .with({ health: 20 })
      .press('use/');
    expect(play.run.hero).toMatchObject({ health: 27, bag: [] });
    expect(play.fight?.turn).toBe(2);
  });

  it('gear cannot be changed, nor the room left, in a fight', () => {
    const play = duel();
    expect(play.refusalOf({ type: 'unequip', slot: 'weapon' })).toBe('COMBAT_IN_PROGRESS');
    expect(play.refusalOf({ type: 'move', roomId: play.view.map.rooms[0].id })).toBe('COMBAT_IN_PROGRESS');
  });
});

describe('monsters', () => {
  it('wind up for a turn, and then land the move', () => {
    const play = duel({ moves: [crush] }).press('strike');
    expect(play.run.hero.health).toBe(50);
    expect(play.press('strike').run.hero.health).toBe(30);
  });

  it('lose a wind-up to a heavy blow, but not a move that is already landing', () => {
    const foe = { hp: 99, moves: [crush, jab], cycle: ['crush', 'jab'] };
    expect(duel(foe).press('heavy').view.foes[0].intent.name).toBe('Jab');
    expect(duel(foe).press('strike', 'heavy').run.hero.health).toBe(30);
  });

  it('die without answering, unless they are fast', () => {
    expect(duel({ hp: 6 }).press('strike').run.hero.health).toBe(50);
    expect(duel({ hp: 6, speed: 'fast' }).press('strike').run.hero.health).toBe(42);
  });

  it('block a strike and riposte on the turn of the move', () => {
    const parry = { id: 'parry', name: 'Parry', damage: 0, block: 4, riposte: 5 };
    expect(healths(duel({ moves: [parry] }).press('strike'))).toEqual({ hero: 45, foe: 28 });
    expect(healths(duel({ moves: [parry] }).press('guard'))).toEqual({ hero: 50, foe: 30 });
  });

  it('make the move that they showed, and only then change phase', () => {
    const phases = [{ below: 0.8, cycle: ['crush'], armor: 3, line: 'It swells.' }];
    const play = duel({ moves: [jab, crush], cycle: ['jab'], phases }).press('strike');
    expect(play.run.hero.health).toBe(49);
    expect(play.view.foes[0]).toMatchObject({ armor: 3, intent: { kind: 'windUp' } });
    expect(play.journal.at(-1)).toBe('It swells.');
  });

  it('add Dread and damage from turn 8', () => {
    const play = duel({ hp: 999, damage: 1 });
    for (let turn = 1; turn < 8; turn++) play.press('strike');
    expect(play.run).toMatchObject({ hero: { health: 43 }, dread: { level: 4 } });
    expect(play.button('strike').dread).toBe(1);
    expect(play.says('strike')).toContain('+1 Dread');
    expect(play.press('strike', 'strike').run).toMatchObject({
      hero: { health: 43 - 2 - 3 },
      dread: { level: 6 },
    });
  });

  it('offer like items once', () => {
    const { menu } = duel({}, { bring: ['draught', 'draught'] }).view.choices.find(({ id }) => id === 'item');
    expect(menu.options).toMatchObject([{ label: 'Use Draught (2 left)', command: { itemId: 'draught0' } }]);
  });

  it('leave their loot, their drops and their score, and the room is cleared', () => {
    const play = duel({ hp: 6, drops: [{ item: 'gem' }], score: 7 }).press('strike');
    expect(play.run.hero).toMatchObject({ gold: 5, score: 7, bag: [{ templateId: 'gem' }] });
    expect(play.events.map(({ type }) => type).slice(-2)).toEqual(['COMBAT_ENDED', 'ROOM_CLEARED']);
  });

  it('cost 3 Dread to meet where they are elites', () => {
    expect(corridor([{ monster: 'champion' }]).press('door/east').run.dread.level).toBe(4 + 3);
  });
});

describe('statuses', () => {
  const inflicting = (status: 'poison' | 'bleed' | 'weakness' | 'stun') =>
    duel({
      hp: 99,
      moves: [
        { id: 'hex', name: 'Hex', damage: 0, effects: [{ type: 'status', status, turns: 2 }] },
        { id: 'idle', name: 'Idle', damage: 0 },
      ],
      cycle: ['hex', 'idle', 'idle', 'idle'],
    }).press('guard');

  it('poison bites on each of its turns', () => {
    expect(inflicting('poison').press('guard', 'guard', 'guard').run.hero.health).toBe(48);
  });

  it('bleeding hurts only a hero who attacks', () => {
    expect(inflicting('bleed').press('guard', 'strike', 'strike').run.hero.health).toBe(48);
  });

  it('weakness leaves blows 60% of their damage while it lasts', () => {
    expect(inflicting('weakness').press('strike', 'strike', 'strike').foe?.health).toBe(99 - 4 - 4 - 6);
  });

  it('a stunned hero can only guard', () => {
    const play = inflicting('stun');
    expect(play.refusalOf({ type: 'skill', skillId: 'base:strike' })).toBe('FORBIDDEN');
    expect(play.refusalOf({ type: 'flee' })).toBe('FORBIDDEN');
    expect(play.press('guard', 'guard').refusalOf({ type: 'skill', skillId: 'base:strike' })).toBeNull();
  });

  it('a stunned monster loses its move', () => {
    const onHit = [{ type: 'status', status: 'stun', turns: 1, target: 'monster' } as const];
    const play = duel(
      {},
      { items: [{ id: 'maul', name: 'Maul', type: 'weapon', damage: 1, onHit }], bring: ['maul'] },
    );
    expect(play.press('strike').run.hero.health).toBe(50);
    expect(play.press('guard').run.hero.health).toBe(46);
  });

  it('end with the fight', () => {
    const play = duel({ hp: 12, moves: [{ ...jab, effects: [{ ...poison, turns: 9 }] }] }).strikeUntilOver();
    expect(play.run.hero.statuses).toEqual([]);
  });
});

describe('fleeing', () => {
  it('succeeds 70% of the time from a basic monster, and 50% from an elite', () => {
    const rateFrom = (monster: string) => {
      const { content } = corridor([{ monster }]);
      const tries = Array.from({ length: 600 }, (_, seed) =>
        new Play(content, { dungeonId: 'arena', seed: String(seed) }).walkOn().do({ type: 'flee' }),
      );
      return tries.filter((play) => !play.fight).length / tries.length;
    };
    expect(rateFrom('foe')).toBeCloseTo(0.7, 1);
    expect(rateFrom('champion')).toBeCloseTo(0.5, 1);
  });

  it('costs 5 Dread, and the same monster waits with half its wounds healed', () => {
    const play = duel({ speed: 'slow' }).press('heavy', 'flee');
    expect(play.run.dread.level).toBe(9);
    expect(play.press('door/east').view.foes).toMatchObject([{ health: { text: '24 / 30' }, turn: 1 }]);
    expect(play.run.dread.level).toBe(9);
  });

  it('is not offered through a one-way door', () => {
    const play = corridor([{ exits: [{ direction: 'east', to: 'r2', oneWay: true }] }, { monster: 'foe' }]);
    expect(play.press('door/east', 'door/east').refusalOf({ type: 'flee' })).toBe('CANNOT_FLEE');
    expect(play.button('flee').unavailable).toBe('There is no way back.');
  });
});

describe('death', () => {
  it('ends the run, names the killer and discards the dungeon', () => {
    const play = duel().with({ health: 8 }).press('strike');
    expect(play.run).toMatchObject({ place: null, ending: { outcome: 'died', killerId: 'foe', floor: 1 } });
    expect(play.refusalOf({ type: 'flee' })).toBe('RUN_OVER');
  });

  it('is not undone by a counter that would have killed', () => {
    expect(duel({ hp: 1 }).with({ health: 4 }).press('guard').run.ending?.outcome).toBe('died');
  });

  it('is warned of on each choice that can bring it, and on no other', () => {
    const warned = (play: Play) => play.view.choices.filter(({ warning }) => warning).map(({ id }) => id);
    expect(warned(duel().with({ health: 9 }))).toEqual([]);
    expect(warned(duel().with({ health: 8 }))).toEqual(['base:strike', 'base:heavy', 'flee']);
    expect(warned(duel({ hp: 12 }).with({ health: 4 }))).toEqual(['base:strike', 'base:guard', 'flee']);
  });
});
