import { type RoomType, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';
import { type ShownDoor, typesBehind } from '../../../core/dread';
import { sum } from '../../../core/foundation';
import type { Glance } from '../../../presentation/glance';

/** The chance of each type that a room may be. */
export type Odds = ReadonlyMap<RoomType, number>;

/** How often a sign that the witnesses leave in doubt is true. */
const DOUBTFUL_SIGN_HOLDS = 0.6;
const ROUNDS_OF_FITTING = 12;

function scaled(odds: Odds, factorOf: (type: RoomType) => number): Odds {
  const weights = [...odds].map(([type, chance]) => ({ type, weight: chance * factorOf(type) }));
  const total = sum(weights.map(({ weight }) => weight));
  return total === 0 ? odds : new Map(weights.map(({ type, weight }) => [type, weight / total]));
}

function evenOdds(types: readonly RoomType[]): Odds {
  return new Map(types.map((type) => [type, 1 / types.length]));
}

/** By the door's own witnesses alone. */
function oddsAt(door: ShownDoor): Odds {
  const types = typesBehind(door);
  return scaled(evenOdds(types), (type) =>
    type === door.sign ? DOUBTFUL_SIGN_HOLDS : (1 - DOUBTFUL_SIGN_HOLDS) / Math.max(1, types.length - 1),
  );
}

/** How many rooms of each type the floor holds that have not been entered. */
function roomsLeft(view: Glance): Map<RoomType, number> {
  const entered = view.floor().rooms.filter(({ state }) => state !== 'unexplored');
  return new Map(
    view
      .tally()
      .map(({ type, total }) => [type, total - entered.filter(({ sign }) => sign.type === type).length]),
  );
}

/** What lies behind each door that has been seen, by its witnesses, leaning each toward what the tally has left. */
export function reckonOdds(view: Glance): Map<string, Odds> {
  let doors = view.doors().map((door) => ({ id: door.id, odds: oddsAt(door) }));
  if (view.room && doors.some(({ odds }) => odds.size > 1)) {
    const left = roomsLeft(view);
    const counted = doors.filter(({ odds }) => WITNESSED_TYPES.some((type) => odds.has(type)));
    const unseen = Math.max(0, sum([...left.values()]) - counted.length);
    let ofUnseen = evenOdds(WITNESSED_TYPES);
    for (let round = 0; round < ROUNDS_OF_FITTING; round++) {
      const [before, unseenBefore] = [doors, ofUnseen];
      const factorOf = (type: RoomType): number => {
        const expected =
          sum(before.map(({ odds }) => odds.get(type) ?? 0)) + unseen * (unseenBefore.get(type) ?? 0);
        return expected === 0 ? 0 : (left.get(type) ?? expected) / expected;
      };
      doors = before.map(({ id, odds }) => ({ id, odds: scaled(odds, factorOf) }));
      ofUnseen = scaled(unseenBefore, factorOf);
    }
  }
  return new Map(doors.map(({ id, odds }) => [id, odds]));
}
