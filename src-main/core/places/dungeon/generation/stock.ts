import type { EventTemplate, Tuning } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import type { CountedType, FloorPlan } from '../floor-plan';
import { castMonsters } from './casting';
import { takeFrom } from './deck';
import type { Stock } from './room-contents';

export interface FloorStock extends Stock {
  /** The plan's counts, rolled, and raised to fit what it guarantees. */
  readonly counts: Readonly<Record<CountedType, number>>;
}

/** `eventsDealt` is shared by a dungeon's floors, so that a run repeats an event only when it must. */
export function stockFloor(
  plan: FloorPlan,
  eventsDealt: Set<EventTemplate>,
  tuning: Tuning,
  rng: SeededRNG,
): FloorStock {
  const monsters = castMonsters(plan, rng.roll(plan.counts.combat), tuning.dungeon.dreadEliteScaling, rng);
  const events = dealEvents(plan, rng.roll(plan.counts.event), eventsDealt, rng);
  return {
    plan,
    tuning: tuning.rooms,
    rng,
    counts: {
      combat: monsters.length,
      treasure: rng.roll(plan.counts.treasure),
      event: events.length,
      rest: rng.roll(plan.counts.rest),
    },
    nextMonster: () => takeFrom(monsters, rng),
    nextEventId: () => takeFrom(events, rng).id,
  };
}

function dealEvents(
  plan: FloorPlan,
  count: number,
  dealt: Set<EventTemplate>,
  rng: SeededRNG,
): EventTemplate[] {
  const events = [...plan.guaranteed.events];
  for (const event of events) dealt.add(event);

  while (events.length < count) {
    if (plan.eventPool.every((event) => dealt.has(event))) {
      for (const event of plan.eventPool) dealt.delete(event);
    }
    const event = rng.pick(plan.eventPool.filter((candidate) => !dealt.has(candidate)));
    dealt.add(event);
    events.push(event);
  }
  return events;
}
