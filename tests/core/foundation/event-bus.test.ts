import { describe, expect, it } from 'vitest';
import { createEventBus, narrowBus } from '../../../src-main/core/foundation';

describe('the event bus', () => {
  it('stamps events by the clock that it is given', () => {
    const bus = createEventBus(() => 42);
    expect(bus.emit({ type: 'GOLD_CHANGED', amount: 1 })).toEqual({
      type: 'GOLD_CHANGED',
      amount: 1,
      timestamp: 42,
    });
  });

  it('applies updates only when drained, in order, with those of events that they emit', () => {
    const bus = createEventBus<string[]>(() => 0);
    bus.subscribe('GOLD_CHANGED', ({ amount }) => (seen) => {
      if (amount === 1) bus.emit({ type: 'NARRATED', text: 'echo' });
      return [...seen, `gold ${amount}`];
    });
    bus.subscribe('NARRATED', ({ text }) => (seen) => [...seen, text]);
    bus.emit({ type: 'GOLD_CHANGED', amount: 1 });
    bus.emit({ type: 'GOLD_CHANGED', amount: 2 });

    expect(bus.drain([])).toEqual(['gold 1', 'gold 2', 'echo']);
    expect(bus.drain([])).toEqual([]);
  });

  it('stops telling a subscriber that has left', () => {
    const bus = createEventBus<number>(() => 0);
    const leave = bus.subscribe(
      'GOLD_CHANGED',
      ({ amount }) =>
        (gold) =>
          gold + amount,
    );
    bus.emit({ type: 'GOLD_CHANGED', amount: 1 });
    leave();
    bus.emit({ type: 'GOLD_CHANGED', amount: 10 });
    expect(bus.drain(0)).toBe(1);
  });

  it('lets a subscriber know only its part of the state', () => {
    const bus = createEventBus<{ gold: number; name: string }>(() => 0);
    const purse = narrowBus<{ gold: number; name: string }, number>(bus, (update) => (hero) => ({
      ...hero,
      gold: update(hero.gold),
    }));
    purse.subscribe(
      'GOLD_CHANGED',
      ({ amount }) =>
        (gold) =>
          gold + amount,
    );
    purse.emit({ type: 'GOLD_CHANGED', amount: 3 });
    expect(bus.drain({ gold: 1, name: 'Ash' })).toEqual({ gold: 4, name: 'Ash' });
  });
});
