import type { RunState } from '../../engine';
import type { ItemInstance } from '../../hero';
import { type CurrentChunk, isAtHand, wildsPlaceOf, withVisit } from './current-chunk';

export function itemsAtHand({ place, visit }: CurrentChunk): ItemInstance[] {
  return visit.dropped.filter(({ at }) => isAtHand(place.at, at)).map(({ item }) => item);
}

export function withDropped(run: RunState, items: readonly ItemInstance[]): RunState {
  const { at } = wildsPlaceOf(run);
  return withVisit(run, ({ dropped }) => ({ dropped: [...dropped, ...items.map((item) => ({ at, item }))] }));
}

export function withoutDropped(run: RunState, { id }: ItemInstance): RunState {
  return withVisit(run, ({ dropped }) => ({ dropped: dropped.filter(({ item }) => item.id !== id) }));
}
