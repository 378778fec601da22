import type { Notice } from '../../../src-shared/views/game';
import { andList, packText, t } from '../../../src-shared/words';
import { isError, type PackLoad } from '../../packs';
import { manifestOwner } from '../../packs/languages';
import { sentences } from '../../presentation/wording';

const MOST_NAMES = 3;

function describeFaulty(names: readonly string[]): string {
  // A reload that breaks the base game or the tuning leaves the last good content in play.
  if (names.length === 0) return t('The latest change to the game’s own files has not been taken up.');
  const others = names.length > MOST_NAMES ? [t('{count} more', { count: names.length - MOST_NAMES })] : [];
  return t('{count, plural, one {{packs} was} other {{packs} were}} not loaded.', {
    count: names.length,
    packs: andList([...names.slice(0, MOST_NAMES), ...others]),
  });
}

/** One notice, however many packs are at fault. */
export function packNotices({ packs, problems }: PackLoad): Notice[] {
  if (!problems.some(isError)) return [];
  const names = packs
    .filter(({ status }) => status === 'faulty')
    .map(({ id, name }) => packText(name, manifestOwner(id)));
  return [
    {
      id: 'packs-faulty',
      severity: 'warning',
      text: sentences(describeFaulty(names), t('The Mods screen says why.')),
    },
  ];
}
