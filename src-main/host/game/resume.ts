import { type Message, msg, packText, phrase } from '../../../src-shared/words';
import { deposit, findDestination, newProfile, type RunRecord, settleFromRecord } from '../../core/camp';
import { ok, type Result } from '../../core/foundation';
import type { PackLoad } from '../../packs';
import {
  endOfReplay,
  type Expedition,
  failureLines,
  mustBeLeftAlone,
  type SaveFailure,
  type SaveNotice,
  type SaveStore,
  type Snapshot,
  takeSnapshot,
} from '../../saves';
import { settled, snapshotFor } from './expeditions';
import { registryOf, type SessionContext, type SessionState, type WaitingRun } from './state';

export interface Resumed {
  readonly state: SessionState;
  readonly notice: SaveNotice | null;
}

/** A snapshot that is lost can be taken again, so long as the packs have not changed. */
function findSnapshot(
  store: SaveStore,
  expedition: Expedition,
  packs: PackLoad,
): Result<Snapshot, SaveFailure> {
  const stored = store.readSnapshot(expedition.contentHash);
  if (stored.success || mustBeLeftAlone(stored.error)) return stored;
  const { setup } = expedition.recording;
  const isInstalled =
    findDestination(packs.registry, setup.dungeonId) &&
    [...setup.loadout, ...(setup.shade?.items ?? [])].every(({ templateId }) =>
      packs.registry.find('item', templateId),
    );
  const retaken = isInstalled ? snapshotFor(setup, packs) : null;
  return retaken?.hash === expedition.contentHash ? ok(retaken) : stored;
}

/** The save is from before the run ended. Its replay holds the very ending that the history has. */
function catchUpWithHistory(
  store: SaveStore,
  inCamp: SessionState,
  { expedition, record }: { readonly expedition: Expedition; readonly record: RunRecord },
  context: SessionContext,
): Resumed {
  const told = (...upshot: Message[]): SaveNotice => ({
    id: 'save-ending-stands',
    severity: 'warning',
    lines: [
      phrase(
        'Your save was from before your run in {place} ended. The history has that ending, and it stands.',
        { place: packText(record.dungeonName, record.dungeonId) },
      ),
      ...upshot,
    ],
  });
  const replay = store.history.readReplay(record.id);
  const run = replay && endOfReplay(replay);
  if (!run) {
    const profile = settleFromRecord(inCamp.profile, record, expedition.brought, context.packs);
    return {
      state: { ...inCamp, profile },
      notice: told(
        replay
          ? msg('Its replay is of older rules, so the items found cannot be told.')
          : msg('Without its replay, the items found cannot be told.'),
      ),
    };
  }
  const snapshot = takeSnapshot(replay.content);
  const ended = { ...expedition, contentHash: snapshot.hash, run, recording: replay.recording };
  const active = { expedition: ended, snapshot, content: registryOf(snapshot) };
  return { state: settled(inCamp, active, { ...context, now: record.endedAt }), notice: told() };
}

/** Where the saves left off. */
export function resume(store: SaveStore, context: SessionContext): Resumed {
  const profile = store.game?.profile ?? newProfile(context.freshSeed(), context.packs.registry);
  const inCamp: SessionState = { profile, active: null, waiting: null, playtest: null };
  const expedition = store.game?.expedition;
  if (!expedition) return { state: inCamp, notice: null };

  const record = expedition.result ? undefined : store.history.recordOf(expedition.recording.id);
  if (record) return catchUpWithHistory(store, inCamp, { expedition, record }, context);

  const found = findSnapshot(store, expedition, context.packs);
  if (found.success) {
    const active = { expedition, snapshot: found.value, content: registryOf(found.value) };
    return { state: { ...inCamp, active }, notice: null };
  }
  if (!expedition.result)
    return { state: { ...inCamp, waiting: { expedition, failure: found.error } }, notice: null };
  const lines = [
    msg('The end of your last run cannot be shown. Your camp is as that run left it.'),
    ...failureLines(found.error),
  ];
  return { state: inCamp, notice: { id: 'save-content-lost', severity: 'warning', lines } };
}

/** As if the hero had never set out. Banking what they found would make a deleted file a way out with no fee. */
export function giveUp(state: SessionState, { expedition }: WaitingRun): SessionState {
  return { ...state, profile: expedition.brought.reduce(deposit, state.profile), waiting: null };
}
