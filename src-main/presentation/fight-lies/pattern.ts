import { commaList, orList, t } from '../../../src-shared/words';
import type { Repertoire } from '../../core/combatant';
import { moveName } from '../wording';

/** Null for a monster with one move. It never says how far the monster has come, which would tell its true intent. */
export function describePattern({ moves, order }: Repertoire): string | null {
  if (new Set(moves).size < 2) return null;
  return order === 'cycle'
    ? t('In turn: {moves}', { moves: commaList(moves.map(moveName)) })
    : t('By chance: {moves}', { moves: orList([...new Set(moves)].map(moveName)) });
}
