import { describe, expect, it } from 'vitest';
import { newProfile, profileSchema, settleRun } from '../../../src-main/core/camp';
import { runStateSchema } from '../../../src-main/core/engine';
import { CAPS } from '../../../src-main/core/foundation';
import { corridor, type CorridorOptions } from '../../support/arena';
import { shippedContent } from '../../support/content';

const AGAIN = { type: 'event', event: 'tap' };
const times = <Value>(count: number, value: Value): Value[] => Array.from({ length: count }, () => value);

/** Stands at an event whose first choice has these effects, and comes again. */
function tap(effects: object[], options: CorridorOptions = {}) {
  const choices = [
    { id: 'more', label: 'More', effects: [AGAIN, ...effects] },
    { id: 'stop', label: 'Stop' },
  ];
  const events = [{ id: 'tap', name: 'Tap', choices }];
  return corridor([{ event: 'tap' }], { ...options, events }).press('door/east');
}

describe('whatever saved content asks for', () => {
  it('gold stops at the cap, in the run and in camp', () => {
    const loot = [{ id: 'hoard', gold: 1_000_000 }];
    const play = tap(times(99, { type: 'loot', table: 'hoard' }), { loot, floor: { lootMultiplier: 100 } });
    play.press('More', 'More');
    expect(play.run.hero.gold).toBe(CAPS.figure);
    expect(runStateSchema.parse(play.run)).toEqual(play.run);

    const rich = { ...newProfile('seed', play.content), gold: CAPS.figure - 1 };
    const { run, content } = play.press('Stop', 'door/east').do({ type: 'extract' });
    const setup = { dungeonId: 'arena', seed: 'test', practice: false, loadout: [] };
    const record = { id: 'run', startedAt: 0, endedAt: 0, packs: [] };
    const finished = { ...record, setup, brought: [], run, ending: run.ending, content };
    const { profile } = settleRun(rich, finished, { registry: shippedContent(), currentId: String });
    expect(profileSchema.parse(profile).gold).toBe(CAPS.figure);
  });

  it('gold that a save holds past the cap is kept, and can be spent', () => {
    const play = tap([
      { type: 'gold', amount: -5 },
      { type: 'gold', amount: 100 },
    ]);
    expect(play.with({ gold: 2 ** 50 }).press('More').run.hero.gold).toBe(2 ** 50 - 5);
  });

  it.each([1, -1])('score stops at the cap, of sign %i', (sign) => {
    const play = tap(times(99, { type: 'score', amount: sign * 1_000_000 })).press(...times(11, 'More'));
    expect(play.run.hero.score).toBe(sign * CAPS.figure);
  });

  it('a flood of items is cut short, but a key in it is still given', () => {
    const loot = [{ id: 'flood', always: [...times(9_999, 'gem'), 'key'] }];
    const play = tap(times(99, { type: 'loot', table: 'flood' }), { loot }).press('More');
    expect(play.run.itemsMade).toBe(CAPS.itemsMadeByCommand + 1);
    expect(play.run.hero.keys).toMatchObject([{ templateId: 'key' }]);

    for (let round = 0; round < 3; round++) play.do({ type: 'choose', choiceId: 'more' });
    expect(play.run.itemsMade).toBe(CAPS.itemsAtHand + play.run.hero.bag.length);
  });

  it('one blessing is held only so many times', () => {
    const play = tap(times(99, { type: 'blessing', blessing: 'might' })).press('More', 'More');
    expect(play.run.hero.blessings).toHaveLength(CAPS.copiesOfBlessing);
  });

  it('only so many fights wait their turn', () => {
    const ambush = times(100, { type: 'fight', monster: 'foe' });
    const choices = [{ id: 'ring', label: 'Ring', effects: ambush, outcomes: [{ effects: ambush }] }];
    const play = corridor([{ event: 'bell' }], { events: [{ id: 'bell', name: 'Bell', choices }] });
    expect(play.press('door/east', 'Ring').run.waiting).toHaveLength(CAPS.waitingEncounters - 1);
  });
});
