import { admitPacks } from './admit';
import { EntryStore } from './merging/store';
import type { TracedTuning } from './merging/tuning-files';
import { ProblemLog } from './problems/problem';
import { neededBy, type Roster } from './roster';

type Packs = Pick<Roster, 'enabled' | 'installed'>;

/**
 * The pack that declares a conflict gives way, but not to one that is left out anyway. All are judged before any
 * is logged, so that their order does not matter.
 */
export function reportConflicts(packs: Packs, tuning: TracedTuning): void {
  const declared = new Set(packs.enabled.flatMap(({ manifest }) => manifest.conflicts));
  const rivals = packs.enabled.map(({ manifest }) => manifest.id).filter((id) => declared.has(id));
  const sound = new Set(rivals.filter((id) => loadsByItself(id, packs, tuning)));

  for (const { manifest, manifestDocument, log } of packs.enabled) {
    manifest.conflicts.forEach((other, index) => {
      if (other === manifest.id || !sound.has(other)) return;
      const message = `"${manifest.id}" cannot be loaded together with "${other}". Turn one of them off.`;
      log.error('conflict', message, manifestDocument.valueAt(['conflicts', index]));
    });
  }
}

/** A trial with only what the pack needs, since two packs in conflict may well break each other. It logs nothing. */
function loadsByItself(id: string, { enabled, installed }: Packs, tuning: TracedTuning): boolean {
  const trial = neededBy([id], enabled)
    .filter(({ log }) => !log.hasErrors)
    .map((pack) => ({ ...pack, log: new ProblemLog() }));
  return admitPacks({ enabled: trial, installed, store: new EntryStore(tuning) }).has(id);
}
