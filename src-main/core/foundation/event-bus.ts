import type { EventDraft, EventOf, EventType, GameEvent } from './events';
import type { Timestamp } from './vocabulary';

export type Update<State> = (state: State) => State;

/** A subscriber keeps no state. It answers an event with a pure update, or with nothing. */
export type Subscriber<Type extends EventType, State> = (event: EventOf<Type>) => Update<State> | undefined;

export interface EventEmitter {
  /** Stamps the event, tells its subscribers, and returns it. */
  emit(draft: EventDraft): GameEvent;
}

export interface EventBus<State = unknown> extends EventEmitter {
  /** Returns the function that ends the subscription. */
  subscribe<Type extends EventType>(type: Type, subscriber: Subscriber<Type, State>): () => void;
}

export interface DrainableBus<State> extends EventBus<State> {
  /** Every event so far, in order. */
  readonly events: readonly GameEvent[];
  /** Applies the waiting updates in order, with those of any event that they emit. */
  drain(state: State): State;
}

interface Listener<State> {
  readonly type: EventType;
  /** Is called only with events of that type. */
  hear(event: GameEvent): Update<State> | undefined;
}

export function createEventBus<State = unknown>(clock: () => Timestamp): DrainableBus<State> {
  const events: GameEvent[] = [];
  const waiting: Update<State>[] = [];
  let listeners: Listener<State>[] = [];

  return {
    events,
    emit(draft) {
      const event = { timestamp: clock(), ...draft };
      events.push(event);
      const { type } = event;
      for (const listener of listeners) {
        const update = listener.type === type ? listener.hear(event) : undefined;
        if (update) waiting.push(update);
      }
      return event;
    },
    subscribe(type, subscriber) {
      const listener: Listener<State> = { type, hear: subscriber };
      listeners.push(listener);
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    drain(state) {
      let current = state;
      for (let update = waiting.shift(); update; update = waiting.shift()) current = update(current);
      return current;
    },
  };
}

/** The same bus, for subscribers that know only a part of the state. */
export function narrowBus<Whole, Part>(
  bus: EventBus<Whole>,
  lift: (update: Update<Part>) => Update<Whole>,
): EventBus<Part> {
  return {
    emit: (draft) => bus.emit(draft),
    subscribe: (type, subscriber) =>
      bus.subscribe(type, (event) => {
        const update = subscriber(event);
        return update && lift(update);
      }),
  };
}
