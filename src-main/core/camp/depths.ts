import { type ContentRegistry, depthLevels } from '../content';
import { entryOf } from './ledger';
import type { Profile } from './profile';

/** The greatest depth at which a dungeon has been won, or null if it never has. */
export function depthWonIn(profile: Profile, dungeonId: string): number | null {
  const record = entryOf(profile.dungeons, dungeonId);
  return record && record.victories > 0 ? (record.depthWon ?? 0) : null;
}

/** Those beyond depth 0: all as far as the deepest win, and the next. */
export function openDepths(profile: Profile, dungeonId: string, content: ContentRegistry): number[] {
  const won = depthWonIn(profile, dungeonId);
  if (won === null || !content.find('dungeon', dungeonId)) return [];
  return depthLevels(content).filter((_, index, levels) => (levels[index - 1] ?? 0) <= won);
}
