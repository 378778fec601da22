import type { Proof } from '../../../src-shared/views/parts';
import { isError, type PackLoad, type PackReport, packOf, type Problem } from '../../packs';

/** Something that the solver found in a dungeon, with the ids of the packs that answer for it. */
export interface DungeonProblem extends Problem {
  readonly dungeonId: string;
  readonly packIds: readonly string[];
}

export interface LibraryLoad extends PackLoad {
  /** Counts the loads, so that two views can tell whether they are of the same one. */
  readonly loadNumber: number;
  /** What the solver found in the dungeons of the player's packs, or null while it is at work. */
  readonly dungeonProblems: readonly DungeonProblem[] | null;
}

/** The game's own packs were proved before it was released. */
export function needsProof({ origin, status }: PackReport): boolean {
  return status === 'loaded' && (origin === 'user' || origin === 'workshop');
}

export function proofFrom(found: readonly Problem[] | undefined): Proof {
  if (!found) return 'pending';
  if (found.some(isError)) return 'failed';
  return found.some(({ code }) => code === 'unproved') ? 'unproved' : 'proved';
}

/** Nothing is said of one of the game's own dungeons unless a pack has broken it. */
export function proofOfDungeon(id: string, { packs, dungeonProblems }: LibraryLoad): Proof | null {
  const proof = proofFrom(dungeonProblems?.filter(({ dungeonId }) => dungeonId === id));
  const isPlayers = packs.some((pack) => pack.id === packOf(id) && needsProof(pack));
  return isPlayers || proof === 'failed' ? proof : null;
}
