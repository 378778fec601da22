import type { Point } from '../../../../src-shared/commands/wilds';
import type { ContentRegistry } from '../../content';
import type { RunState, Step } from '../../engine';
import type { FloorNumber } from '../../foundation';
import { type Chunk, type Landmark, rollsStronghold } from './land/chunk';
import { floorAtDanger } from './land/danger';
import { contains, pointKey, squareAround } from './land/geometry';
import { openWorld, type World } from './land/world';
import type { ChunkMemory } from './memory';
import type { Visit, WildsPlace } from './state';

/** The chunk that the hero is in: as generated, with what has changed in it for good and for this expedition. */
export interface CurrentChunk {
  readonly place: WildsPlace;
  readonly world: World;
  readonly chunk: Chunk;
  readonly floor: FloorNumber;
  readonly memory: ChunkMemory;
  readonly visit: Visit;
}

const UNSEEN: ChunkMemory = { seen: '', spent: [] };

/** For rules that run only in the Wilds. */
export function wildsPlaceOf({ place }: RunState): WildsPlace {
  if (place?.kind !== 'wilds') throw new Error('The run is not in the Wilds');
  return place;
}

export function worldOf({ memory, wildsId }: WildsPlace, content: ContentRegistry): World {
  return openWorld(memory.seed, wildsId, content);
}

export function currentChunkOf(run: RunState, content: ContentRegistry): CurrentChunk {
  const place = wildsPlaceOf(run);
  const world = worldOf(place, content);
  const chunk = world.chunkAt(place.chunk);
  const floor = floorAtDanger(chunk.danger, world.wilds);
  return { place, world, chunk, floor, memory: memoryOf(place, place.chunk), visit: visitOf(run) };
}

export function memoryOf({ memory }: WildsPlace, chunk: Point): ChunkMemory {
  return memory.chunks[pointKey(chunk)] ?? UNSEEN;
}

/** By this expedition or an earlier one. */
export function hasEntered({ memory }: WildsPlace, chunk: Point): boolean {
  return pointKey(chunk) in memory.chunks;
}

/** For a sighting or a visit. Only the ground can tell whether a stronghold that was rolled is there. */
export function landmarkToKeep(world: World, chunk: Point): { readonly landmark?: Landmark } {
  return rollsStronghold(world, chunk) ? { landmark: world.landmarkOf(chunk) } : {};
}

export function landmarkAt(place: WildsPlace, chunk: Point, content: ContentRegistry): Landmark {
  const key = pointKey(chunk);
  const kept = place.sightings[key]?.landmark ?? place.visits[key]?.landmark;
  return kept ?? worldOf(place, content).landmarkOf(chunk);
}

/** On the same tile or the next, diagonals included. No wall is thin enough to reach through. */
export function isAtHand(from: Point, point: Point): boolean {
  return contains(squareAround(from, 1), point);
}

export function withPlace(run: RunState, change: Partial<WildsPlace>): RunState {
  return { ...run, place: { ...wildsPlaceOf(run), ...change } };
}

export function withVisit(run: RunState, change: (visit: Visit) => Partial<Visit>): RunState {
  const { visits, chunk } = wildsPlaceOf(run);
  const visit = visitOf(run);
  return withPlace(run, { visits: { ...visits, [pointKey(chunk)]: { ...visit, ...change(visit) } } });
}

export function remember(step: Step, change: Partial<ChunkMemory>): void {
  const place = wildsPlaceOf(step.run);
  const chunks = {
    ...place.memory.chunks,
    [pointKey(place.chunk)]: { ...memoryOf(place, place.chunk), ...change },
  };
  step.run = withPlace(step.run, { memory: { ...place.memory, chunks } });
}

/** Records that something in this chunk has been looted, answered, unlocked, woken or sighted for good. */
export function spend(step: Step, id: string): void {
  const place = wildsPlaceOf(step.run);
  const { spent } = memoryOf(place, place.chunk);
  if (!spent.includes(id)) remember(step, { spent: [...spent, id] });
}

function visitOf(run: RunState): Visit {
  const { visits, chunk } = wildsPlaceOf(run);
  return (
    visits[pointKey(chunk)] ?? {
      dread: run.dread.level,
      hasKey: false,
      features: {},
      fought: {},
      dropped: [],
    }
  );
}
