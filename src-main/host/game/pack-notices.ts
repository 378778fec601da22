import type { Notice } from '../../../src-shared/views/game';
import type { PackLoad } from '../../packs';

/** One notice however many packs are at fault. The Mods screen has the rest. */
export function packNotices({ packs, problems }: PackLoad): Notice[] {
  const firstError = problems.find(({ severity }) => severity === 'error');
  if (!firstError) return [];

  const names = packs.filter(({ status }) => status === 'faulty').map(({ name }) => name);
  const lead =
    names.length > 1 ? `${names.length} packs were not loaded` : `${names[0] ?? 'A pack'} was not loaded`;
  const text = `${lead}. ${firstError.message}${/[.?]$/.test(firstError.message) ? '' : '.'} The Mods screen says where.`;
  return [{ id: `packs-faulty:${names.join()}`, severity: 'warning', text }];
}
