import type { Notice } from '../../src-shared/views/game';
import { andList, commaList, type Message, msg, phrase, t } from '../../src-shared/words';
import { followedBy } from '../presentation/wording';
import { causeOfDiskError } from './disk-errors';
import type { SaveFailure } from './kept-files';
import { listFiles } from './list-files';
import { DataFolderInUseError } from './lock';

/** Something about the saves that the player must be told. It may stand for longer than the language does. */
export interface SaveNotice extends Omit<Notice, 'text'> {
  readonly lines: readonly Message[];
}

function textOf(lines: readonly Message[]): string {
  return lines.map((line) => t(line)).reduce(followedBy);
}

export function presentNotice({ id, severity, lines }: SaveNotice): Notice {
  return { id, severity, text: textOf(lines) };
}

export function failureLines({ reason, keptAt }: SaveFailure): Message[] {
  return keptAt === undefined ? [reason] : [reason, phrase('It is kept as {file}.', { file: keptAt })];
}

export function describeFailure(failure: SaveFailure): string {
  return textOf(failureLines(failure));
}

const SUBJECTS = {
  game: {
    restored: msg('Your saved game was restored from its previous copy, one step earlier.'),
    lost: msg('Your saved game could not be opened.'),
  },
  history: {
    restored: msg('Your run history was restored from its previous copy, one step earlier.'),
    lost: msg('Your run history could not be opened.'),
  },
};

export function fellBackNotice(subject: keyof typeof SUBJECTS, failure: SaveFailure): SaveNotice {
  const lines = [SUBJECTS[subject].restored, ...failureLines(failure)];
  return { id: `save-restored:${subject}`, severity: 'warning', lines };
}

export function lostNotice(subject: keyof typeof SUBJECTS, failures: readonly SaveFailure[]): SaveNotice {
  const lines = [SUBJECTS[subject].lost, ...failures.flatMap(failureLines)];
  return { id: `save-lost:${subject}`, severity: 'error', lines };
}

export function salvagedNotice(failures: readonly SaveFailure[]): SaveNotice {
  const kept = msg(
    'Your run could not be opened. Your camp is safe, and what you took from the stash is back in it.',
  );
  return { id: 'save-salvaged', severity: 'error', lines: [kept, ...failures.flatMap(failureLines)] };
}

export function obstacleNotice(failure: SaveFailure): SaveNotice {
  const lines = [
    msg('Nothing you do now will be saved.'),
    ...failureLines(failure),
    msg('It has been left untouched.'),
    failure.kind === 'newer'
      ? msg('Update the game to continue from it.')
      : msg('The game keeps trying, and opens it as soon as it can.'),
  ];
  return { id: 'save-refused', severity: 'error', lines };
}

export function writeFailure(folder: string, error: unknown): Message {
  const cause =
    error instanceof DataFolderInUseError ? msg('another Dreadward is using it') : causeOfDiskError(error);
  return phrase('The game could not save to {folder}: {cause}.', { folder, cause });
}

export function writeNotice(cause: Message): SaveNotice {
  const lines = [cause, msg('Your last save is intact, and the game keeps trying.')];
  return { id: 'save-failed', severity: 'error', lines };
}

export function setAsideNotice(paths: readonly string[]): SaveNotice {
  const lines = [phrase('What you did not choose is kept as {files}.', { files: andList(paths) })];
  return { id: 'save-set-aside', severity: 'info', lines };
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
  const lines = [
    phrase('{folder} holds what may be a cloud service’s conflict copies: {files}.', {
      folder,
      files: commaList(names),
    }),
    msg(
      'The game leaves them alone. To be offered one, rename it to game.json or history.json while the game is running.',
    ),
  ];
  return [{ id: 'save-conflict-copies', severity: 'warning', lines }];
}
