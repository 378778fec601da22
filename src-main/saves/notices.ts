import { describeDiskError } from './disk-errors';
import type { SaveFailure } from './kept-files';
import { listFiles } from './list-files';
import { DataFolderInUseError } from './lock';

/** Something about the saves that the player must be told. */
export interface SaveNotice {
  readonly id: string;
  readonly severity: 'info' | 'warning' | 'error';
  readonly text: string;
}

export function describeFailure({ path, reason, keptAt }: SaveFailure): string {
  return keptAt === undefined ? `${path} ${reason}.` : `${path} ${reason}. It is kept as ${keptAt}.`;
}

export function fellBackNotice(subject: string, failure: SaveFailure): SaveNotice {
  const text = `Your ${subject} was restored from its previous copy, one step earlier. ${describeFailure(failure)}`;
  return { id: `save-restored:${subject}`, severity: 'warning', text };
}

export function lostNotice(subject: string, failures: readonly SaveFailure[]): SaveNotice {
  const text = [`Your ${subject} could not be opened.`, ...failures.map(describeFailure)].join(' ');
  return { id: `save-lost:${subject}`, severity: 'error', text };
}

export function salvagedNotice(failures: readonly SaveFailure[]): SaveNotice {
  const kept =
    'Your run could not be opened. Your camp is safe, and what you took from the stash is back in it.';
  return { id: 'save-salvaged', severity: 'error', text: [kept, ...failures.map(describeFailure)].join(' ') };
}

export function obstacleNotice(failure: SaveFailure): SaveNotice {
  const remedy =
    failure.kind === 'newer'
      ? 'Update the game to continue from it.'
      : 'The game keeps trying, and opens it as soon as it can.';
  const text = `Nothing you do now will be saved. ${describeFailure(failure)} It has been left untouched. ${remedy}`;
  return { id: 'save-refused', severity: 'error', text };
}

export function describeWriteError(folder: string, error: unknown): string {
  const cause =
    error instanceof DataFolderInUseError ? 'another Dreadward is using it' : describeDiskError(error);
  return `The game could not save to ${folder}: ${cause}.`;
}

export function writeNotice(cause: string): SaveNotice {
  const text = `${cause} Your last save is intact, and the game keeps trying.`;
  return { id: 'save-failed', severity: 'error', text };
}

export function setAsideNotice(paths: readonly string[]): SaveNotice {
  const text = `What you did not choose is kept as ${paths.join(' and ')}.`;
  return { id: 'save-set-aside', severity: 'info', text };
}

/** Each service has its own way to name one, but all keep the start of the name and its extension. */
const CONFLICT_COPY = /^(?:game|history)(?!(?:\.previous)?\.json$).*\.json$/;

export function conflictCopyNotices(folder: string): SaveNotice[] {
  let names: string[];
  try {
    names = listFiles(folder).filter((name) => CONFLICT_COPY.test(name));
  } catch {
    // The saves cannot be read either, and that has its own notice.
    return [];
  }
  if (names.length === 0) return [];
  const text =
    `${folder} holds what may be a cloud service’s conflict copies: ${names.join(', ')}. The game leaves them alone. ` +
    'To be offered one, rename it to game.json or history.json while the game is running.';
  return [{ id: 'save-conflict-copies', severity: 'warning', text }];
}
