import type { MonsterMove, MonsterPhase, MonsterTemplate } from '../content/schemas/monster';
import type { SeededRNG } from '../foundation';
import type { Fight } from './fight';

const PLAIN_ATTACK: MonsterMove = {
  id: 'attack',
  name: 'Attack',
  hits: 1,
  weight: 1,
  windUp: false,
  pierce: false,
  block: 0,
  riposte: 0,
  effects: [],
  lines: [],
};

export function movesOf(monster: MonsterTemplate): readonly MonsterMove[] {
  return monster.moves.length > 0 ? monster.moves : [PLAIN_ATTACK];
}

export function moveOf(monster: MonsterTemplate, moveId: string): MonsterMove {
  return monster.moves.find((move) => move.id === moveId) ?? PLAIN_ATTACK;
}

export function phaseOf(monster: MonsterTemplate, fight: Pick<Fight, 'phase'>): MonsterPhase | undefined {
  return fight.phase === null ? undefined : monster.phases[fight.phase];
}

/** The deepest phase that its wounds have brought on. Healing never takes one back. */
export function phaseDue(
  monster: MonsterTemplate,
  fight: Pick<Fight, 'phase' | 'health' | 'maxHealth'>,
): number | null {
  let due = fight.phase;
  monster.phases.forEach(({ below }, index) => {
    const isDeeper = below < (phaseOf(monster, { phase: due })?.below ?? Infinity);
    if (isDeeper && fight.health <= fight.maxHealth * below) due = index;
  });
  return due;
}

interface Repertoire {
  readonly moves: readonly MonsterMove[];
  readonly order: 'cycle' | 'weighted';
}

/** The moves that a monster draws on in its present phase. */
export function repertoireOf(monster: MonsterTemplate, fight: Pick<Fight, 'phase'>): Repertoire {
  const phase = phaseOf(monster, fight);
  const named = (ids: readonly string[]): MonsterMove[] => ids.map((id) => moveOf(monster, id));
  if (phase?.cycle) return { moves: named(phase.cycle), order: 'cycle' };
  if (phase?.moves) return { moves: named(phase.moves), order: 'weighted' };
  if (monster.cycle) return { moves: named(monster.cycle), order: 'cycle' };
  return { moves: movesOf(monster), order: 'weighted' };
}

type Plan = Pick<Fight, 'moveId' | 'preparing' | 'movesBegun'>;

export function planMove(
  monster: MonsterTemplate,
  fight: Pick<Fight, 'phase' | 'movesBegun'>,
  rng: SeededRNG,
): Plan {
  const { moves, order } = repertoireOf(monster, fight);
  const inCycle = order === 'cycle' ? moves[fight.movesBegun % moves.length] : undefined;
  const move = inCycle ?? rng.weighted(moves, ({ weight }) => weight);
  return { moveId: move.id, preparing: move.windUp, movesBegun: fight.movesBegun + 1 };
}
