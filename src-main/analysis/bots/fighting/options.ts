import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Situation } from '../../../core/engine';
import { EvenLuck, MIDDLE_ROLLS, type Rolls, sampled } from '../search/even-luck';
import { type FightGraph, type Node, SAMPLES_OF_A_TURN } from '../search/fight-graph';
import { healthsIn, type PlayedTurn, playTurn } from '../search/turn';

const BAD_ROLLS: Rolls = { hero: 0.1, foes: 0.99 };
const GOOD_ROLLS: Rolls = { hero: 0.9, foes: 0.1 };
/** A figure is taken to stray from its middle by no more than this share. */
const SPREAD = 0.5;

interface Result {
  readonly turn: PlayedTurn;
  readonly chance: number;
  readonly next: Node | null;
}

/** A command, played on the fight exactly as it is shown. */
export interface Option {
  readonly command: RunCommand;
  readonly results: readonly Result[];
}

/** Whether other rolls could change who lives through the turn. */
function isClose(shown: Situation, { loss, healths }: PlayedTurn): boolean {
  const couldFall = (before: number, index: number): boolean =>
    before > 0 && (before - (healths[index] ?? 0)) * (1 + SPREAD) >= before;
  return loss * (1 + SPREAD) >= shown.run.hero.health || healthsIn(shown).some(couldFall);
}

export function tryOut(shown: Situation, command: RunCommand, graph: FightGraph): Option {
  const playWith = (rolls: Rolls): PlayedTurn[] =>
    sampled(
      SAMPLES_OF_A_TURN,
      (sample) => new EvenLuck(rolls, sample),
      (luck) => playTurn(shown, command, luck),
    );
  const middle = playWith(MIDDLE_ROLLS);
  const plays = middle.some((turn) => isClose(shown, turn))
    ? [middle, playWith(BAD_ROLLS), playWith(GOOD_ROLLS)]
    : [middle];
  const results = plays.flatMap((turns) =>
    turns.map((turn) => ({
      turn,
      chance: 1 / turns.length / plays.length,
      next: turn.after && graph.nodeOf(turn.after),
    })),
  );
  return { command, results };
}
