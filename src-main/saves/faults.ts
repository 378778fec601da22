import { describeDiskError } from './disk-errors';
import type { ReadFault } from './envelope';

/** Something about the saves that the player must be told. */
export interface SaveFault {
  readonly id: string;
  readonly severity: 'warning' | 'error';
  readonly text: string;
}

/** A file that could not be opened, and where it is kept if it was moved aside. */
export interface Casualty extends ReadFault {
  readonly path: string;
  readonly keptAt?: string;
}

function account({ path, reason, keptAt }: Casualty): string {
  return keptAt === undefined ? `${path} ${reason}.` : `${path} ${reason}. It is kept as ${keptAt}.`;
}

export function fellBackFault(subject: string, casualty: Casualty): SaveFault {
  const text = `Your ${subject} was restored from its previous copy, one step earlier. ${account(casualty)}`;
  return { id: `save-restored:${subject}`, severity: 'warning', text };
}

export function lostFault(subject: string, loss: string, casualties: readonly Casualty[]): SaveFault {
  return {
    id: `save-lost:${subject}`,
    severity: 'error',
    text: [loss, ...casualties.map(account)].join(' '),
  };
}

export function refusedFault(casualty: Casualty): SaveFault {
  const remedy = casualty.kind === 'newer' ? 'Update the game' : 'Put that right and restart the game';
  const text = `Nothing you do now will be saved. ${account(casualty)} It has been left untouched. ${remedy} to continue from it.`;
  return { id: 'save-refused', severity: 'error', text };
}

export function overtakenFault(folder: string): SaveFault {
  const text = `Nothing you do here will be saved, because another Dreadward now saves to ${folder}. Close this one.`;
  return { id: 'save-overtaken', severity: 'error', text };
}

export function writeFault(folder: string, error: unknown): SaveFault {
  const text = `The game could not save to ${folder}: ${describeDiskError(error)}. Your last save is intact. The game keeps trying; if you quit before this notice goes, you lose what you did since.`;
  return { id: 'save-failed', severity: 'error', text };
}

export function contentLostFault(casualty: Casualty, upshot: string): SaveFault {
  const text = `Your run could not go on, because the copy of its packs is lost. ${upshot} ${account(casualty)}`;
  return { id: 'save-content-lost', severity: 'error', text };
}
