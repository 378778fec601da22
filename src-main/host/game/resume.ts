import { bank, findDestination, newProfile, type Profile, reconcile } from '../../core/camp';
import { ok, type Result } from '../../core/foundation';
import type { PackLoad } from '../../packs';
import {
  type SaveFailure,
  contentLostNotice,
  type Expedition,
  type SaveStore,
  type Snapshot,
} from '../../saves';
import { snapshotFor } from './expeditions';
import { registryOf, type SessionState, type SessionContext } from './state';

/** A snapshot that is lost can be taken again, so long as the packs have not changed. */
function findSnapshot(
  store: SaveStore,
  expedition: Expedition,
  packs: PackLoad,
): Result<Snapshot, SaveFailure> {
  const stored = store.readSnapshot(expedition.contentHash);
  if (stored.success || !findDestination(packs.registry, expedition.run.dungeonId)) return stored;
  const retaken = snapshotFor(expedition.recording.setup, packs);
  return retaken.hash === expedition.contentHash ? ok(retaken) : stored;
}

/** Where the saves left off. */
export function resume(store: SaveStore, { packs, freshSeed }: SessionContext): SessionState {
  const profile = store.opened?.profile ?? newProfile(freshSeed(), packs.registry);
  const inCamp = (camp: Profile): SessionState => ({
    profile: reconcile(camp, packs),
    active: null,
    playtest: null,
  });
  const expedition = store.opened?.expedition;
  if (!expedition) return inCamp(profile);

  const found = findSnapshot(store, expedition, packs);
  if (!found.success) {
    const { practice, ending, hero } = expedition.run;
    const hasStakes = !practice && !ending;
    const upshot = hasStakes ? 'All you carried is in your stash.' : 'Nothing in camp has changed.';
    store.report(contentLostNotice(found.error, upshot));
    // The player is not to blame for a lost file, so the hero comes home with everything and pays no fee.
    return inCamp(hasStakes ? bank(profile, hero, (itemId) => itemId) : profile);
  }
  const active = { expedition, snapshot: found.value, content: registryOf(found.value) };
  return { ...inCamp(profile), active };
}
