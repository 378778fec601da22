import type { RunCommand } from '../../../../src-shared/commands/run';
import type { CommandOf } from '../../../core/engine';
import type { GlancedFloor, GlancedRoom } from '../../../presentation/glance';
import { WAYS_ON } from '../departure';

/** What the ways through a floor cost, in health. */
export interface Prices {
  /** Of going into a room that is not cleared. Negative for one that is worth a visit. */
  readonly entering: (room: GlancedRoom) => number;
  readonly backtracking: number;
}

function isSettled({ state }: GlancedRoom): boolean {
  return state === 'here' || state === 'cleared';
}

/** For each room, the rooms that have an open door into it. */
function approachesOf({ rooms, links }: GlancedFloor): Map<GlancedRoom, GlancedRoom[]> {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const approaches = new Map(rooms.map((room): [GlancedRoom, GlancedRoom[]] => [room, []]));
  for (const link of links) {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    if (link.shut || !from || !to) continue;
    approaches.get(to)?.push(from);
    if (!link.oneWay) approaches.get(from)?.push(to);
  }
  return approaches;
}

/** The least that it costs to reach a way down from each room. It never counts on a gain that lies further on. */
function costsToExit(approaches: Map<GlancedRoom, GlancedRoom[]>, prices: Prices): Map<GlancedRoom, number> {
  const queue = [...approaches.keys()].filter((room) => !isSettled(room) && WAYS_ON.includes(room.sign.type));
  const costs = new Map(queue.map((room) => [room, 0]));
  for (const room of queue) {
    const onward = costs.get(room) ?? 0;
    for (const from of approaches.get(room) ?? []) {
      const turningBack = isSettled(from) ? 0 : prices.backtracking;
      const cost = onward + (isSettled(room) ? turningBack : Math.max(0, prices.entering(room)));
      if (cost >= (costs.get(from) ?? Infinity)) continue;
      costs.set(from, cost);
      queue.push(from);
    }
  }
  return costs;
}

export interface Route {
  readonly command: RunCommand;
  /** How many rooms could have been entered next, this one among them. */
  readonly openings: number;
  /** How much more the next best of them would cost. */
  readonly margin: number;
}

/** The next step to the best room beside those already cleared. With no known way to the exit, it explores. */
export function planRoute(
  map: GlancedFloor,
  ways: readonly CommandOf<'move' | 'backtrack'>[],
  prices: Prices,
): Route | undefined {
  const wayTo = new Map(ways.map((way) => [way.roomId, way]));
  const approaches = approachesOf(map);
  const costs = costsToExit(approaches, prices);
  const steps = map.rooms.flatMap((room) => {
    if (isSettled(room)) return [];
    const direct = wayTo.get(room.id);
    const command =
      direct ??
      approaches
        .get(room)
        ?.map(({ id }) => wayTo.get(id))
        .find((way) => way?.type === 'backtrack');
    if (!command) return [];
    const cost = prices.entering(room) + (direct ? 0 : prices.backtracking);
    return [{ command, cost, onward: costs.get(room) }];
  });

  const isExitKnown = steps.some(({ onward }) => onward !== undefined);
  const [best, next] = steps
    .map(({ command, cost, onward = Infinity }) => ({ command, cost: cost + (isExitKnown ? onward : 0) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  return (
    best && { command: best.command, openings: steps.length, margin: (next?.cost ?? Infinity) - best.cost }
  );
}
