import type { ItemInstance } from '../../items';
import type { RunState } from '../state';
import { isAtHand, type Locale, wildsPlaceOf, withVisit } from './whereabouts';

export function itemsAtHand({ place, visit }: Locale): ItemInstance[] {
  return visit.dropped.filter(({ at }) => isAtHand(place.at, at)).map(({ item }) => item);
}

export function withDropped(run: RunState, items: readonly ItemInstance[]): RunState {
  const { at } = wildsPlaceOf(run);
  return withVisit(run, ({ dropped }) => ({ dropped: [...dropped, ...items.map((item) => ({ at, item }))] }));
}

export function withoutDropped(run: RunState, { id }: ItemInstance): RunState {
  return withVisit(run, ({ dropped }) => ({ dropped: dropped.filter(({ item }) => item.id !== id) }));
}
