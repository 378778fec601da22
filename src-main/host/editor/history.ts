import type { Message } from '../../../src-shared/words';
import type { FileChange } from '../../packs/editing';

/** Thousands of edits of a large floor. Past this the oldest steps are forgotten. */
const MOST_BYTES = 256 * 1024 * 1024;

export interface Step {
  readonly label: Message;
  /** What was last written for it, be that the step or its undoing. */
  readonly changes: readonly FileChange[];
  /** Its entry's handle before those changes, and after them. */
  readonly handles: readonly [before: string | undefined, after: string | undefined];
}

export type Way = 'undo' | 'redo';

export class History {
  readonly #steps: Record<Way, Step[]> = { undo: [], redo: [] };

  next(way: Way): Step | undefined {
    return this.#steps[way].at(-1);
  }

  record(step: Step): void {
    const { undo, redo } = this.#steps;
    redo.length = 0;
    undo.push(step);
    let bytes = undo.reduce((sum, each) => sum + sizeOf(each), 0);
    while (bytes > MOST_BYTES && undo.length > 1) bytes -= sizeOf(undo.shift());
  }

  /** The next step that way has been taken, and `back` would take it back. */
  turn(way: Way, back: Step): void {
    this.drop(way);
    this.#steps[way === 'undo' ? 'redo' : 'undo'].push(back);
  }

  drop(way: Way): void {
    this.#steps[way].pop();
  }
}

/** One step's `after` is most often the next one's `before`, and is held once. */
function sizeOf(step: Step | undefined): number {
  return step?.changes.reduce((sum, { before, after }) => sum + ((before ?? after)?.length ?? 0), 0) ?? 0;
}
