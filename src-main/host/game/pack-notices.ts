import type { Notice } from '../../../src-shared/views/game';
import { isError, type PackLoad } from '../../packs';

const MOST_NAMES = 3;

function describeFaulty(names: readonly string[]): string {
  // A reload that breaks the base game or the tuning leaves the last good content in play.
  if (names.length === 0) return 'The latest change to the game’s own files has not been taken up.';
  const others = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
  return `${new Intl.ListFormat('en-GB').format([...names.slice(0, MOST_NAMES), ...others])} ${names.length === 1 ? 'was' : 'were'} not loaded.`;
}

/** One notice, however many packs are at fault. */
export function packNotices({ packs, problems }: PackLoad): Notice[] {
  if (!problems.some(isError)) return [];
  const names = packs.filter(({ status }) => status === 'faulty').map(({ name }) => name);
  return [
    { id: 'packs-faulty', severity: 'warning', text: `${describeFaulty(names)} The Mods screen says why.` },
  ];
}
