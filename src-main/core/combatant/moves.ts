import type { ContentRegistry, MonsterPhase, MonsterTemplate, Skill } from '../content';
import type { Situation } from '../engine';
import { foeOf, type Who } from './roster';
import { monsterOf, moveOf, movesOf } from './skills';
import type { Fight, Foe } from './state';

export function phaseOf(monster: MonsterTemplate, { phase }: Pick<Foe, 'phase'>): MonsterPhase | undefined {
  return phase === null ? undefined : monster.phases[phase];
}

export interface Repertoire {
  readonly moves: readonly Skill[];
  readonly order: 'cycle' | 'weighted';
}

/** The moves that a foe draws on in its present phase. */
export function repertoireOf(situation: Situation, who: Who): Repertoire {
  const monster = monsterOf(situation, who);
  return repertoireIn(phaseOf(monster, foeOf(situation, who)), monster, situation.content);
}

export function repertoireIn(
  phase: MonsterPhase | undefined,
  monster: MonsterTemplate,
  content: ContentRegistry,
): Repertoire {
  const named = (ids: readonly string[]): Skill[] => ids.map((id) => moveOf(monster, id, content));
  const cycle = phase?.cycle ?? (phase?.moves ? undefined : monster.cycle);
  if (cycle) return { moves: named(cycle), order: 'cycle' };

  const moves = phase?.moves ? named(phase.moves) : movesOf(monster);
  const weighted = moves.filter(({ weight }) => weight !== 0);
  return { moves: weighted.length > 0 ? weighted : moves, order: 'weighted' };
}

/** How many turns the fight has run past the free ones, this one included. */
export function overtimeTurns({ turn, rank }: Fight, content: ContentRegistry): number {
  const { fromTurn, bossFromTurn } = content.tuning.combat.overtime;
  return Math.max(0, turn - (rank === 'boss' ? bossFromTurn : fromTurn) + 1);
}
