import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Glance, GlancedWay } from '../../../presentation/glance';

/** A way that may lead anywhere is tried so often, before it is taken to hold nothing new. */
const TRIES = 4;

interface Visit {
  readonly ways: readonly GlancedWay[];
  /** The flags and keys that the hero had then. With others, the room may have other ways. */
  readonly passes: string;
}

interface Trail {
  tries: number;
  readonly ledTo: Set<string>;
}

function passesIn({ shown: { run } }: Glance): string {
  return [run.hero.keys.length, ...run.flags].join();
}

/** Finds its way on foot and from memory, where the map is of no help. */
export class Wanderer {
  readonly #visits = new Map<string, Visit>();
  readonly #trails = new Map<string, Trail>();
  #taken: Trail | undefined;

  /** Must be told of the safe ways out of each room that the hero leaves. */
  note(view: Glance, roomId: string, ways: readonly GlancedWay[]): void {
    this.#taken?.ledTo.add(roomId);
    this.#taken = undefined;
    this.#visits.set(roomId, { ways, passes: passesIn(view) });
  }

  /** The first step toward the nearest room that is new, or else toward one that may have changed. */
  nextStep(view: Glance, roomId: string): RunCommand | undefined {
    const passes = passesIn(view);
    const way =
      this.#firstStep(roomId, (id) => !this.#visits.has(id)) ??
      this.#firstStep(roomId, (id) => this.#visits.get(id)?.passes !== passes);
    if (way?.roomId === null) {
      this.#taken = this.#trailOf(roomId, way);
      this.#taken.tries++;
    }
    return way?.command;
  }

  #trailOf(roomId: string, { command }: GlancedWay): Trail {
    const key = JSON.stringify([roomId, command]);
    const trail = this.#trails.get(key) ?? { tries: 0, ledTo: new Set() };
    this.#trails.set(key, trail);
    return trail;
  }

  #firstStep(from: string, isGoal: (roomId: string) => boolean): GlancedWay | undefined {
    const firstSteps = new Map<string, GlancedWay | undefined>([[from, undefined]]);
    let gamble: GlancedWay | undefined;
    for (const [roomId, first] of firstSteps) {
      for (const way of this.#visits.get(roomId)?.ways ?? []) {
        const trail =
          way.roomId === null ? this.#trailOf(roomId, way) : { tries: TRIES, ledTo: [way.roomId] };
        if (trail.tries < TRIES) gamble ??= first ?? way;
        for (const next of trail.ledTo) {
          if (isGoal(next)) return first ?? way;
          if (!firstSteps.has(next)) firstSteps.set(next, first ?? way);
        }
      }
    }
    return gamble;
  }
}
