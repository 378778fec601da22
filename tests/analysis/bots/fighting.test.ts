import { describe, expect, it } from 'vitest';
import { createTableFinder } from '../../../src-main/analysis/bots/fighting/tables';
import { Glance } from '../../../src-main/presentation/glance';
import { duel, type MonsterInput } from '../../support/arena';
import { decisionOf } from './decision';

const only = (move: object, foe: MonsterInput = {}): MonsterInput => ({
  ...foe,
  moves: [{ id: 'move', name: 'Move', ...move }],
});
const action = (name: string) => ({ type: 'fight', action: name });

describe('careful, in a fight', () => {
  it.each([
    ['dodges one great blow', only({ damage: 20 }), 'dodge'],
    ['guards against a flurry', only({ damage: 2, hits: 4 }, { hp: 15 }), 'guard'],
    ['does not attack into a riposte', only({ damage: 4, hits: 2, riposte: 20 }), 'guard'],
    ['cracks armour with a heavy blow', only({ damage: 1 }, { armor: 6, hp: 12 }), 'heavy'],
    ['breaks a wind-up that no dodge would answer', only({ damage: 10, hits: 3, windUp: true }), 'heavy'],
    ['kills when it can', only({ damage: 20 }, { hp: 6 }), 'strike'],
    [
      'does not trade blows with a fast monster that would kill it first',
      only({ damage: 50 }, { hp: 3, speed: 'fast' }),
      'guard',
    ],
  ] as const)('%s', (_, foe, expected) => {
    expect(decisionOf('careful', duel(foe))).toEqual(action(expected));
  });

  it('drinks when nothing else will save it, and not before', () => {
    const play = duel(only({ damage: 2, hits: 4 }, { hp: 12 }), { bring: ['draught'] });
    expect(decisionOf('careful', play).type).toBe('fight');
    const cornered = duel(only({ damage: 2, hits: 4 }), { bring: ['draught'] }).with({ health: 4 });
    expect(decisionOf('careful', cornered)).toEqual({ type: 'use', itemId: 'draught0' });
  });

  it('finishes a fight that it could put off for ever', () => {
    const play = duel(only({ damage: 0, riposte: 3 }));
    for (let turn = 0; play.fight && turn < 40; turn++) play.do(decisionOf('careful', play));
    expect(play.run.tally.killed).toEqual({ foe: 1 });
  });

  it('copes with a monster of a million health', () => {
    expect(decisionOf('careful', duel({ hp: 1_000_000 })).type).toBe('fight');
  });
});

describe('a table of a fight', () => {
  it('is shared by like fights, and never by a monster that has come back stronger', () => {
    const { run, content } = duel();
    const view = new Glance(run, content);
    const [ours, theirs] = [createTableFinder(content), createTableFinder(content)];
    const match = (might: number) => ({
      hero: view.hero,
      figures: view.figures(),
      fight: { ...view.foe!.fight, might },
    });
    const table = ours(match(1));
    expect(theirs(match(1))).toBe(table);
    expect(ours(match(1.5))).not.toBe(table);
    expect(ours(match(1))).toBe(table);
  });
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
    expect(decisionOf('reckless', duel().with({ statuses: { stun: 1 } }))).toEqual(action('guard'));
  });
});
