import { depart, type PackVersion, settleRun } from '../../core/camp';
import { ok } from '../../core/foundation';
import { type RunSetup, startRun, step } from '../../core/run';
import { type PackLoad, packOf, reachableEntries } from '../../packs';
import { beginRecording, type RecordedCommand, type Snapshot, takeSnapshot, withStep } from '../../saves';
import { registryOf, type Sitting, type TurnResult, type Underway, type World } from './sitting';

export function snapshotFor({ dungeonId, loadout }: RunSetup, { registry }: PackLoad): Snapshot {
  const roots = [dungeonId, ...loadout.map(({ templateId }) => templateId)];
  return takeSnapshot({ entries: reachableEntries(registry, roots), tuning: registry.tuning });
}

function packsIn(snapshot: Snapshot, load: PackLoad): PackVersion[] {
  const entries = Object.values(snapshot.entries).flat();
  const used = new Set(entries.map(({ id }) => packOf(id)));
  return load.packs
    .filter(({ id, status }) => status === 'loaded' && used.has(id))
    .map(({ id, version }) => ({ id, version }));
}

/** A run's ending and what it does to the profile make one sitting, and so one write. */
function settled(sitting: Sitting, underway: Underway, world: World): Sitting {
  const { run, recording } = underway.expedition;
  if (!run.ending) return { ...sitting, underway };

  const { id, startedAt, packs, setup } = recording;
  const finished = {
    id,
    startedAt,
    endedAt: world.now,
    packs,
    setup,
    run,
    ending: run.ending,
    content: underway.content,
  };
  const { profile, ...result } = settleRun(sitting.profile, finished, world.packs);
  return { ...sitting, profile, underway: { ...underway, expedition: { ...underway.expedition, result } } };
}

/** With a seed of the player's choosing, the run is practice. */
export function beginExpedition(
  sitting: Sitting,
  { dungeonId, seed }: { readonly dungeonId: string; readonly seed?: string },
  world: World,
): TurnResult {
  const journey = { dungeonId, seed: seed ?? world.freshSeed(), practice: seed !== undefined };
  const departure = depart(sitting.profile, journey, world.packs.registry);
  if (!departure.success) return departure;

  const { profile, setup } = departure.value;
  const snapshot = snapshotFor(setup, world.packs);
  const content = registryOf(snapshot);
  const { run, events } = startRun(setup, content);
  const recording = beginRecording(
    { startedAt: world.now, packs: packsIn(snapshot, world.packs), setup },
    run,
  );
  const expedition = { contentHash: snapshot.hash, run, recording, result: null };
  return ok({ sitting: settled({ ...sitting, profile }, { expedition, snapshot, content }, world), events });
}

export function advanceExpedition(
  sitting: Sitting,
  underway: Underway,
  command: RecordedCommand,
  world: World,
): TurnResult {
  const stepped = step(underway.expedition.run, command, underway.content);
  if (!stepped.success) return stepped;

  const { run, events } = stepped.value;
  const expedition = {
    ...underway.expedition,
    run,
    recording: withStep(underway.expedition.recording, command, run),
  };
  return ok({ sitting: settled(sitting, { ...underway, expedition }, world), events });
}
