import type { JournalLine } from '../../../src-shared/views/run';
import type { ContentRegistry } from '../../core/content';
import type { SeededRNG } from '../../core/foundation';
import { capitalised } from '../wording';

export type Remark = Pick<JournalLine, 'text' | 'tone'>;

export interface Narrator {
  readonly content: ContentRegistry;
  /** The dungeon, or the Wilds, of the run. */
  readonly dungeonId: string;
  /** The same for one event each time that it is told. */
  readonly rng: SeededRNG;
  /** The event came as a fight began. A phantom may have shuffled the row since, so a foe's number in it is void. */
  readonly isFightOpening: boolean;
  roomName(roomId: string): string | null;
}

const remarkIn =
  (tone: Remark['tone']) =>
  (text: string): Remark => ({ text: capitalised(text), tone });

export const plain = remarkIn('plain');
export const harm = remarkIn('harm');
export const gain = remarkIn('gain');
