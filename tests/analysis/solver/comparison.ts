import { expect } from 'vitest';
import { proveDungeon } from '../../../src-main/analysis/solver';
import { createRNG, type SeededRNG } from '../../../src-main/core/foundation';
import { seeds } from '../../support/dungeons';
import { playEveryWay, replay, stage } from './real-play';

/**
 * Holds the solver to a search of the real rules, on random floors whose last room is the stairs.
 * Returns how many floors had each verdict.
 */
export function compareWithPlay(randomRooms: (rng: SeededRNG) => { id: string }[], count: number) {
  const verdicts = { sound: 0, unsolvable: 0, 'dead-end': 0, 'unreachable-room': 0 };

  for (const seed of seeds(count)) {
    const rooms = randomRooms(createRNG(seed));
    const staged = stage([{ rooms }]);
    const truth = playEveryWay(staged);
    const findings = proveDungeon(staged.template, staged.content, { seeds: 1 });
    const withCode = (code) => findings.filter((finding) => finding.code === code);

    expect(
      {
        unsolvable: withCode('unsolvable').length > 0,
        deadEnd: withCode('dead-end').length > 0,
        unreachable: withCode('unreachable-room').map(({ path }) => rooms[path[3]].id),
        unproved: withCode('unproved'),
      },
      `seed ${seed}`,
    ).toEqual({
      unsolvable: !truth.entered.has(rooms.at(-1).id),
      deadEnd: truth.canLeaveAtStart && truth.canBeStranded,
      unreachable: rooms.map(({ id }) => id).filter((id) => !truth.entered.has(id)),
      unproved: [],
    });

    // A replay cannot make a door of chance fall as the solver had it.
    const certain = findings.filter(({ moves }) => !moves.some(({ text }) => text.includes('by chance')));
    for (const { code, moves } of certain) {
      const run = replay(moves, staged);
      if (code === 'dead-end')
        expect(playEveryWay({ ...staged, run }).canLeaveAtStart, `seed ${seed}`).toBe(false);
    }
    for (const code of new Set(findings.map((finding) => finding.code))) verdicts[code]++;
    if (findings.length === 0) verdicts.sound++;
  }
  return verdicts;
}
