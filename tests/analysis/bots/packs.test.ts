import { describe, expect, it, vi } from 'vitest';
import { Step } from '../../../src-main/core/engine';
import { corridor, type CorridorOptions, duel } from '../../support/arena';
import { decisionOf, fightOut } from './decision';

describe('careful, with a mechanic that is only data', () => {
  // Each blow does 1 to the golem, and it kills in ten turns. Only rust gets through, and a flask of it does nothing at once.
  const golem = {
    hp: 60,
    damage: 5,
    armor: 99,
    triggers: [{ on: 'wounding' as const, amount: 1 }],
    moves: [{ id: 'pound', name: 'Pound', pierce: true }],
  };
  const rust: CorridorOptions = {
    hero: { skills: ['base:strike', 'corrode'] },
    skills: [
      {
        id: 'corrode',
        name: 'Corrode',
        damage: 0,
        effects: [{ type: 'status', status: 'rust', target: 'other', stacks: 3 }],
      },
    ],
    statuses: [
      {
        id: 'rust',
        name: 'Rust',
        lasts: 'fight',
        harmful: true,
        triggers: [{ on: 'turnStart', effects: [{ type: 'health', target: 'self', amount: '-stacks' }] }],
      },
    ],
  };

  it('wins by a status that stacks, where blows lose', () => {
    expect(fightOut('careful', duel(golem, rust)).run.tally.killed).toEqual({ foe: 1 });
    expect(fightOut('greedy', duel(golem, rust)).run.ending?.outcome).toBe('died');
  });

  it('builds a resource with one skill, and spends it with another', () => {
    const play = duel(
      { hp: 80, damage: 6 },
      {
        hero: { skills: ['base:strike', 'kindle', 'blaze'] },
        skills: [
          {
            id: 'kindle',
            name: 'Kindle',
            aim: 'self',
            effects: [{ type: 'counter', counter: 'heat', set: 1 }],
          },
          {
            id: 'blaze',
            name: 'Blaze',
            if: "counter('heat')",
            damage: 30,
            effects: [{ type: 'counter', counter: 'heat', set: 0 }],
          },
        ],
      },
    );
    // Six turns, of which the last costs nothing. Strikes alone would take fourteen.
    expect(fightOut('careful', play).run.hero.health).toBe(20);
  });

  it('uses a finishing blow only once it would finish', () => {
    const skills = [{ id: 'finish', name: 'Finish', damage: 'other.health <= 20 ? 99 : 1' }];
    const skillAgainst = (hp: number) => decisionOf('careful', duel({ hp, damage: 3 }, { skills }));
    expect(skillAgainst(20)).toEqual({ type: 'skill', skillId: 'finish' });
    expect(skillAgainst(60)).not.toEqual({ type: 'skill', skillId: 'finish' });
  });

  const bite = (amount: number) => [
    { on: 'turnEnd' as const, effects: [{ type: 'health' as const, target: 'enemies' as const, amount }] },
  ];

  it.each([
    ['wears a charm whose trigger harms foes', { triggers: bite(-3) }, 'equip'],
    ['leaves one whose trigger heals them', { triggers: bite(3) }, 'move'],
    ['wears one that gives a stat of the pack’s own', { modifiers: { aura: 1 } }, 'equip'],
    ['wears one that grants a skill', { skills: ['bolt'] }, 'equip'],
  ])('%s', (_, charm, expected) => {
    const play = corridor([{ items: ['charm'] }], {
      hero: { skills: ['base:strike'] },
      items: [{ id: 'charm', name: 'Charm', type: 'trinket', ...charm }],
      skills: [{ id: 'bolt', name: 'Bolt', damage: 12 }],
      stats: [{ id: 'aura', name: 'Aura', triggers: bite(-3) }],
    }).press('door/east', 'take/');
    // What goes into an empty slot is put on as it is taken.
    if (play.run.hero.equipment.trinket) play.do({ type: 'unequip', slot: 'trinket' });
    expect(decisionOf('careful', play).type).toBe(expected);
  });

  it.each([
    ['thorns', 'blight'],
    ['blight', 'thorns'],
  ])('takes the better of the boons %s and %s', (...boonPool) => {
    const blessings = [
      { id: 'thorns', name: 'Thorns', triggers: bite(-3) },
      { id: 'blight', name: 'Blight', triggers: bite(-1) },
    ];
    const play = corridor([], { blessings, dungeon: { boonPool } }).press('door/east');
    expect(decisionOf('careful', play)).toEqual({ type: 'descend', boonId: 'thorns' });
  });
});

describe('a bot’s work', () => {
  /** Counts the turns that the engine plays for it. */
  function turnsPlayedFor(think: () => void) {
    const fire = vi.spyOn(Step.prototype, 'fire');
    think();
    const turns = fire.mock.calls.filter(([moment, who]) => moment === 'turnStart' && who === 0).length;
    fire.mockRestore();
    return turns;
  }

  const moves = Array.from({ length: 1000 }, (_, index) => ({
    id: `m${index}`,
    name: 'Move',
    damage: 1 + (index % 7),
  }));

  it('is bounded against a monster with 1,000 moves', () => {
    const play = duel({ moves });
    expect(turnsPlayedFor(() => fightOut('careful', play))).toBeLessThan(1500);
    expect(play.run.tally.killed).toEqual({ foe: 1 });
  });

  it('is bounded with 90 skills of chance against four such monsters', () => {
    const skills = Array.from({ length: 90 }, (_, index) => ({
      id: `s${index}`,
      name: 'Skill',
      effects: [{ type: 'counter' as const, counter: `c${index}`, chance: 0.5 }],
    }));
    const play = duel({ type: 'boss', moves, escort: ['foe', 'foe', 'foe'] }, { skills });
    expect(turnsPlayedFor(() => play.do(decisionOf('careful', play)))).toBeLessThan(3000);
  });
});
