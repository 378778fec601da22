import { describeError } from '../../../src-shared/describe-error';
import { LIMITS } from '../limits';

export type ProblemCode =
  | 'conflict'
  | 'cycle'
  | 'dependency'
  | 'disabled'
  | 'dropped-id'
  | 'duplicate-id'
  | 'duplicate-key'
  | 'duplicate-pack'
  | 'empty-pool'
  | 'encoding'
  | 'file-case'
  | 'format'
  | 'game-version'
  | 'ignored-file'
  | 'inherited'
  | 'invalid-value'
  | 'missing-field'
  | 'no-effect'
  | 'not-a-pack'
  | 'out-of-bounds'
  | 'overridden'
  | 'room-count'
  | 'syntax'
  | 'too-large'
  | 'translation'
  | 'unknown-art'
  | 'unknown-sound'
  | 'unknown-field'
  | 'unknown-id'
  | 'ambiguous-id'
  | 'unreadable'
  | 'unsafe-path'
  | 'unsolvable'
  | 'dead-end'
  | 'unreachable-room'
  | 'unproved';

export type Severity = 'error' | 'warning';

/** Lines and columns count from 1. A fault of a whole file is at 1:1, with no excerpt. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The line, or the part of a long one around the place. `caret` is an index into `text`. */
  readonly excerpt?: { readonly text: string; readonly caret: number };
}

export interface Problem extends Location {
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
}

export function wholeFile(file: string): Location {
  return { file, line: 1, column: 1 };
}

export function placeOf({ file, line, column }: Location): string {
  return `${file}:${line}:${column}`;
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** Stops the reading of one file or archive. */
export class FileFault extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }
}

/** Places and suggestions are costly, so they may be left until the log has room for them. */
type Lazy<Value> = Value | (() => Value);

/** The problems of one pack, each said once. */
export class ProblemLog {
  readonly #problems = new Map<string, Problem>();
  readonly #reported = { error: 0, warning: 0 };

  get problems(): Problem[] {
    return [...this.#problems.values()];
  }

  get hasErrors(): boolean {
    return this.#reported.error > 0;
  }

  /** Whether a further error would go unlisted. */
  get isFull(): boolean {
    return this.#reported.error >= LIMITS.problems;
  }

  error(code: ProblemCode, message: Lazy<string>, location: Lazy<Location>): void {
    this.#add('error', code, message, location);
  }

  warning(code: ProblemCode, message: Lazy<string>, location: Lazy<Location>): void {
    this.#add('warning', code, message, location);
  }

  /** Does some reading, and logs a fault of the file or of the disk in place of throwing it. */
  attempt<Value>(file: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (cause) {
      this.fault(file, cause);
      return undefined;
    }
  }

  fault(file: string, cause: unknown): void {
    const reason = describeError(cause);
    if (cause instanceof FileFault) this.error(cause.code, reason, wholeFile(file));
    else this.error('unreadable', `This cannot be read: ${reason}`, wholeFile(file));
  }

  #add(severity: Severity, code: ProblemCode, message: Lazy<string>, location: Lazy<Location>): void {
    const count = ++this.#reported[severity];
    if (count > LIMITS.problems) return;

    const place = typeof location === 'function' ? location() : location;
    const text = typeof message === 'function' ? message() : message;
    const ending = count === LIMITS.problems ? ` (Further ${severity}s of this pack are not listed.)` : '';
    const problem = { severity, code, message: text + ending, ...place };
    this.#problems.set(`${placeOf(place)} ${problem.message}`, problem);
  }
}
