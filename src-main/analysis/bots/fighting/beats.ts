import { type Fight, repertoireOf } from '../../../core/combatant';
import type { MonsterTemplate, Skill } from '../../../core/content';
import { sum } from '../../../core/foundation';

/** A beat that may come next, by its place in the list. */
export interface Sequel {
  readonly beat: number;
  readonly odds: number;
}

/** One turn of a monster's pattern. A move with a wind-up is two beats, and its landing follows it in the list. */
export interface Beat {
  readonly move: Skill;
  readonly preparing: boolean;
  /** What follows once the move has been made, or broken. */
  readonly sequels: readonly Sequel[];
}

/** The pattern of a monster's present phase, as someone who has fought it before knows it. */
export function beatsOf(monster: MonsterTemplate, fight: Pick<Fight, 'phase'>): Beat[] {
  const { moves, order } = repertoireOf(monster, fight);
  const totalWeight = sum(moves.map(({ weight }) => weight));
  let beatCount = 0;
  const openings = moves.map((move): Sequel => {
    const beat = beatCount;
    beatCount += move.windUp ? 2 : 1;
    return { beat, odds: totalWeight > 0 ? move.weight / totalWeight : 1 / moves.length };
  });

  return moves.flatMap((move, index) => {
    const sequels = order === 'cycle' ? [{ beat: openings[index + 1]?.beat ?? 0, odds: 1 }] : openings;
    const landing = { move, preparing: false, sequels };
    return move.windUp ? [{ ...landing, preparing: true }, landing] : [landing];
  });
}
