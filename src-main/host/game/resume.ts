import { bank, findDestination, newProfile, type Profile, reconcile } from '../../core/camp';
import { ok, type Result } from '../../core/foundation';
import type { PackLoad } from '../../packs';
import { type Casualty, contentLostFault, type Expedition, type SaveStore, type Snapshot } from '../../saves';
import { snapshotFor } from './expeditions';
import { registryOf, type Sitting, type World } from './sitting';

/** A snapshot that is lost can be taken again, so long as the packs have not changed. */
function findSnapshot(store: SaveStore, expedition: Expedition, packs: PackLoad): Result<Snapshot, Casualty> {
  const stored = store.readSnapshot(expedition.contentHash);
  if (stored.success || !findDestination(packs.registry, expedition.run.dungeonId)) return stored;
  const retaken = snapshotFor(expedition.recording.setup, packs);
  return retaken.hash === expedition.contentHash ? ok(retaken) : stored;
}

/** The player is not to blame for a lost file, so the hero comes home with everything and pays no fee. */
function callOff(profile: Profile, { run }: Expedition): Profile {
  return run.practice || run.ending ? profile : bank(profile, run.hero, (itemId) => itemId);
}

/** Where the saves left off. */
export function resume(store: SaveStore, { packs, freshSeed }: World): Sitting {
  const profile = store.opened?.profile ?? newProfile(freshSeed(), packs.registry);
  const inCamp = (camp: Profile): Sitting => ({
    profile: reconcile(camp, packs),
    underway: null,
    trial: null,
  });
  const expedition = store.opened?.expedition;
  if (!expedition) return inCamp(profile);

  const found = findSnapshot(store, expedition, packs);
  if (!found.success) {
    store.report(contentLostFault(found.error));
    return inCamp(callOff(profile, expedition));
  }
  const underway = { expedition, snapshot: found.value, content: registryOf(found.value) };
  return { ...inCamp(profile), underway };
}
