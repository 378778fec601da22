import type { CampCommand } from '../../../src-shared/commands/camp';
import {
  depart,
  isPrologue,
  type PackVersion,
  reconcile,
  settleRun,
  takeStored,
  withPrologueSeen,
} from '../../core/camp';
import { depthTerms } from '../../core/content';
import { type RunSetup, startRun, step } from '../../core/engine';
import { ok } from '../../core/foundation';
import { type PackLoad, packOf, reachableEntries } from '../../packs';
import { beginRecording, type RecordedCommand, type Snapshot, takeSnapshot, withStep } from '../../saves';
import { refused } from '../refused';
import {
  registryOf,
  type SessionState,
  type TransitionResult,
  type ActiveRun,
  type SessionContext,
} from './state';

export function snapshotFor(setup: RunSetup, { registry }: PackLoad): Snapshot {
  const { dungeonId, heroId, loadout, shade, provisions, blessings = [] } = setup;
  const roots = [
    dungeonId,
    ...[heroId, shade?.heroId].filter((id) => id !== undefined),
    ...[...loadout, ...(shade?.items ?? [])].map(({ templateId }) => templateId),
    ...(provisions?.itemIds ?? []),
    ...blessings,
    ...depthTerms(setup, registry).rules.map(({ id }) => id),
  ];
  return takeSnapshot({ entries: reachableEntries(registry, roots), tuning: registry.tuning });
}

function packsIn(snapshot: Snapshot, load: PackLoad): PackVersion[] {
  const entries = Object.values(snapshot.entries).flat();
  const used = new Set(entries.map(({ id }) => packOf(id)));
  return load.packs
    .filter(({ id, status }) => status === 'loaded' && used.has(id))
    .map(({ id, version }) => ({ id, version }));
}

/** A run's ending and what it does to the profile make one state, and so one write. */
export function settled(state: SessionState, active: ActiveRun, context: SessionContext): SessionState {
  const { run, recording, brought } = active.expedition;
  if (!run.ending) return { ...state, active };

  const { id, startedAt, packs, setup } = recording;
  const finished = {
    id,
    startedAt,
    endedAt: context.now,
    packs,
    setup,
    brought,
    run,
    ending: run.ending,
    content: active.content,
  };
  const { profile, ...result } = settleRun(state.profile, finished, context.packs);
  return { ...state, profile, active: { ...active, expedition: { ...active.expedition, result } } };
}

/** With a seed of the player's choosing, the run is practice. */
export function beginExpedition(
  state: SessionState,
  { dungeonId, seed, depth, outing }: Omit<Extract<CampCommand, { type: 'startRun' }>, 'type'>,
  context: SessionContext,
): TransitionResult {
  const journey = {
    dungeonId,
    depth,
    outing,
    seed: seed ?? context.freshSeed(),
    practice: seed !== undefined,
  };
  const departure = depart(reconcile(state.profile, context.packs), journey, context.packs.registry);
  if (!departure.success) return refused(departure.error);

  const setup = departure.value;
  const packed = setup.loadout.map(({ templateId }) => templateId);
  const { profile: lighter, taken: brought } = takeStored(state.profile, packed, context.packs.currentId);
  const stayed = isPrologue(setup.dungeonId, context.packs.registry)
    ? withPrologueSeen(state.profile)
    : state.profile;
  const profile = setup.practice ? stayed : { ...lighter, loadout: [] };
  const snapshot = snapshotFor(setup, context.packs);
  const content = registryOf(snapshot);
  const { run, events } = startRun(setup, content);
  const recording = beginRecording(
    { startedAt: context.now, packs: packsIn(snapshot, context.packs), setup },
    run,
  );
  const expedition = { contentHash: snapshot.hash, brought, run, recording, result: null };
  return ok({ state: settled({ ...state, profile }, { expedition, snapshot, content }, context), events });
}

export function advanceExpedition(
  state: SessionState,
  active: ActiveRun,
  command: RecordedCommand,
  context: SessionContext,
): TransitionResult {
  const stepped = step(active.expedition.run, command, active.content);
  if (!stepped.success) return refused(stepped.error);

  const { run, events } = stepped.value;
  const expedition = {
    ...active.expedition,
    run,
    recording: withStep(active.expedition.recording, command, run),
  };
  return ok({ state: settled(state, { ...active, expedition }, context), events });
}
