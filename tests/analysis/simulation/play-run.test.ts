import { describe, expect, it } from 'vitest';
import { BOT_NAMES } from '../../../src-main/analysis/bots';
import { playRun } from '../../../src-main/analysis/simulation/play-run';
import { shippedContent } from '../../support/content';
import { simulateHere } from '../../support/simulation';

const content = shippedContent();

describe('a run', () => {
  it('goes the same way whatever the bot has played before', () => {
    const trial = { dungeonId: 'base:ossuary', bot: 'careful', leaveAt: 3 } as const;
    // What a bot learns is kept by registry, so a copy of one begins with nothing.
    const playAll = (seeds: string[], registry = { ...content }) =>
      seeds.map((seed) => playRun(trial, seed, registry));
    expect(playAll(['1', '2', '3', '4'])).toEqual(playAll(['4', '3', '2', '1']).reverse());
  });
});

describe('the Wilds', () => {
  const outings = (bot: (typeof BOT_NAMES)[number], leaveAt?: number) =>
    simulateHere({ dungeonId: 'base:wilds', bot, leaveAt, runs: 2 }, content);

  it.each(BOT_NAMES)('are played to an end by %s', (bot) => {
    const { extracted, died, fights } = outings(bot, 2);
    expect(extracted + died).toBe(2);
    expect(fights.basic.count).toBeGreaterThan(0);
  });

  it('are left by careful with loot, from land like floor 3 unless it is told otherwise', () => {
    const { floors, loot } = outings('careful');
    expect(floors.map(({ left }) => left)).toEqual([0, 0, 2]);
    expect(loot.meanGold).toBeGreaterThan(0);
  });
});
