import { describeDiskError } from './disk-errors';
import type { ReadFault } from './envelope';

/** Something about the saves that the player must be told. */
export interface SaveNotice {
  readonly id: string;
  readonly severity: 'warning' | 'error';
  readonly text: string;
}

/** A file that could not be opened, and where it is kept if it was moved aside. */
export interface SaveFailure extends ReadFault {
  readonly path: string;
  readonly keptAt?: string;
}

function account({ path, reason, keptAt }: SaveFailure): string {
  return keptAt === undefined ? `${path} ${reason}.` : `${path} ${reason}. It is kept as ${keptAt}.`;
}

export function fellBackNotice(subject: string, failure: SaveFailure): SaveNotice {
  const text = `Your ${subject} was restored from its previous copy, one step earlier. ${account(failure)}`;
  return { id: `save-restored:${subject}`, severity: 'warning', text };
}

export function lostNotice(subject: string, loss: string, failures: readonly SaveFailure[]): SaveNotice {
  return {
    id: `save-lost:${subject}`,
    severity: 'error',
    text: [loss, ...failures.map(account)].join(' '),
  };
}

export function refusedNotice(failure: SaveFailure): SaveNotice {
  const remedy = failure.kind === 'newer' ? 'Update the game' : 'Put that right and restart the game';
  const text = `Nothing you do now will be saved. ${account(failure)} It has been left untouched. ${remedy} to continue from it.`;
  return { id: 'save-refused', severity: 'error', text };
}

export function overtakenNotice(folder: string): SaveNotice {
  const text = `Nothing you do here will be saved, because another Dreadward now saves to ${folder}. Close this one.`;
  return { id: 'save-overtaken', severity: 'error', text };
}

export function writeNotice(folder: string, error: unknown): SaveNotice {
  const text = `The game could not save to ${folder}: ${describeDiskError(error)}. Your last save is intact. The game keeps trying; if you quit before this notice goes, you lose what you did since.`;
  return { id: 'save-failed', severity: 'error', text };
}

export function contentLostNotice(failure: SaveFailure, upshot: string): SaveNotice {
  const text = `Your run could not go on, because the copy of its packs is lost. ${upshot} ${account(failure)}`;
  return { id: 'save-content-lost', severity: 'error', text };
}
