import { describe, expect, it } from 'vitest';
import { duel, type MonsterInput } from '../../support/arena';
import { decisionOf, fightOut } from './decision';

const only = (move: object, foe: MonsterInput = {}): MonsterInput => ({
  ...foe,
  moves: [{ id: 'move', name: 'Move', ...move }],
});
const action = (name: string) => ({ type: 'skill', skillId: `base:${name}` });

describe('careful, in a fight', () => {
  it.each([
    ['dodges one great blow', only({ damage: 20 }), 'dodge'],
    ['guards against a flurry', only({ damage: 2, hits: 4 }, { hp: 15 }), 'guard'],
    ['does not attack into a riposte', only({ damage: 4, hits: 2, riposte: 20 }), 'guard'],
    ['cracks armour with a heavy blow', only({ damage: 1 }, { armor: 6, hp: 12 }), 'heavy'],
    ['breaks a wind-up that no dodge would answer', only({ damage: 10, hits: 3, windUp: true }), 'heavy'],
    ['kills when it can', only({ damage: 20 }, { hp: 6 }), 'strike'],
  ] as const)('%s', (_, foe, expected) => {
    expect(decisionOf('careful', duel(foe))).toEqual(action(expected));
  });

  it('does not trade blows with a fast monster that would kill it first', () => {
    const play = fightOut('careful', duel(only({ damage: 50 }, { hp: 3, speed: 'fast' })));
    expect([play.run.hero.health, play.run.tally.killed]).toEqual([25, { foe: 1 }]);
  });

  it('drinks when nothing else will save it, and not before', () => {
    const play = duel(only({ damage: 2, hits: 4 }, { hp: 12 }), { bring: ['draught'] });
    expect(decisionOf('careful', play).type).toBe('skill');
    const cornered = duel(only({ damage: 2, hits: 4 }), { bring: ['draught'] }).with({ health: 4 });
    expect(decisionOf('careful', cornered)).toEqual({ type: 'use', itemId: 'draught0' });
  });

  it('finishes a fight that it could put off for ever', () => {
    const play = duel(only({ damage: 0, riposte: 3 }));
    expect(fightOut('careful', play).run.tally.killed).toEqual({ foe: 1 });
  });

  it('copes with a monster of a million health', () => {
    expect(decisionOf('careful', duel({ hp: 1_000_000 })).type).toBe('skill');
  });
});

describe('careful, against several foes', () => {
  const imp = { id: 'imp', name: 'Imp', hp: 6, damage: 5 };

  it('first kills the one that it can', () => {
    const play = duel({ damage: 1, escort: ['imp'] }, { monsters: [imp] });
    expect(decisionOf('careful', play)).toEqual({ ...action('strike'), target: 2 });
  });

  it('beats four, and loses less than a bot that hits the leader', () => {
    const pack = () =>
      duel(
        { damage: 2, escort: ['imp', 'imp', 'imp'] },
        { monsters: [{ ...imp, damage: 3 }], hero: { health: 99 } },
      );
    const [careful, greedy] = [fightOut('careful', pack()), fightOut('greedy', pack())];
    expect(careful.run.tally.killed).toEqual({ foe: 1, imp: 3 });
    expect(careful.run.hero.health).toBeGreaterThan(greedy.run.hero.health);
  });
});

describe('what careful knows', () => {
  const moves = [
    { id: 'tap', name: 'Tap', damage: 1, stance: 'braced' as const },
    { id: 'smash', name: 'Smash', damage: 20 },
  ];

  it('is the intent that it is shown, even a false one', () => {
    const against = (falseIntents: number) => duel({ moves, cycle: ['tap', 'smash'], falseIntents });
    expect(decisionOf('trusting', against(0))).not.toEqual(action('dodge'));
    expect(decisionOf('trusting', against(1))).toEqual(action('dodge'));
    expect(decisionOf('careful', against(1))).toEqual({ type: 'callIntent', target: 1 });
  });

  it('is nothing of the rolls that the seed holds', () => {
    const play = duel({ hp: 9, damage: [1, 30] });
    const decisions = Array.from({ length: 12 }, (_, seed) => {
      play.run = { ...play.run, seed: String(seed) };
      return decisionOf('careful', play);
    });
    expect(new Set(decisions.map((command) => JSON.stringify(command))).size).toBe(1);
  });
});

it.each([
  [{ hits: 1 }, 'dodge'],
  [{ hits: 3 }, 'guard'],
  [{ windUp: true }, 'heavy'],
])('rote answers %o with %s, however little it would hurt', (move, skill) => {
  const play = duel({ hp: 1, damage: 1, moves: [{ id: 'tap', name: 'Tap', ...move }] });
  expect(decisionOf('rote', play.with({ stamina: 4 }))).toEqual(action(skill));
});

describe('the brawlers', () => {
  it('ignore the intent', () => {
    const play = duel(only({ damage: 20 }));
    expect([decisionOf('greedy', play), decisionOf('reckless', play)]).toEqual([
      action('heavy'),
      action('strike'),
    ]);
    expect(decisionOf('greedy', play.press('heavy'))).toEqual(action('strike'));
  });

  it('guard when they are stunned', () => {
    expect(
      decisionOf('reckless', duel().with({ statuses: [{ id: 'base:stun', stacks: 1, turns: 1 }] })),
    ).toEqual(action('guard'));
  });
});
