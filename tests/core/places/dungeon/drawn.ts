import { arenaContent } from '../../../support/arena';
import { Play } from '../../../support/play';

/** A run on one floor of these rooms. */
export function begin(rooms: object[], dungeon = {}, setup = {}) {
  const floors = [{ floor: 1, rooms }];
  const content = arenaContent({ items: [IDOL], dungeon: { floors, ...dungeon } });
  return new Play(content, { dungeonId: 'arena', ...setup });
}

const IDOL = { id: 'idol', name: 'Idol', type: 'valuable', score: 7 } as const;
export const hall = (...exits: object[]) => ({ id: 'hall', exits });
export const harm = (amount: unknown, fields = {}) => ({ type: 'health', amount, ...fields });
export const sets = (flag: string) => ({ type: 'flag', flag });
export const lever = (use: object) => ({ id: 'lever', name: 'Lever', use: { label: 'Pull', ...use } });
