import type { ContentRegistry, DungeonTemplate } from '../content';
import { type Profile, withHintSeen } from './profile';

/** Kept among the hints that have been read. */
const PROLOGUE_SEEN = 'prologue';

export function isPrologue(dungeonId: string, content: ContentRegistry): boolean {
  return content.find('dungeon', dungeonId)?.prologue ?? false;
}

export function prologues(content: ContentRegistry): DungeonTemplate[] {
  return content.all('dungeon').filter(({ prologue }) => prologue);
}

/** Until the player has begun a prologue, or finished a run without one. */
export function isNewcomer({ totals, hintsSeen }: Profile): boolean {
  return totals.runs === 0 && !hintsSeen.includes(PROLOGUE_SEEN);
}

export function withPrologueSeen(profile: Profile): Profile {
  return withHintSeen(profile, PROLOGUE_SEEN);
}
