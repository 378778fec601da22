import { describe, expect, it } from 'vitest';
import { corridor } from '../../support/arena';

const goTo = (event: string, fields = {}) => ({ type: 'event', event, ...fields });
const event = (id: string, ...choices: object[]) => ({
  id,
  name: id,
  choices: choices.map((choice, index) => ({ id: `c${index}`, label: `Choice ${index}`, ...choice })),
});
const leadsTo = (id: string) => ({ effects: [goTo(id)] });

/** Held in the event `a`, which a room's event has led to. */
function heldIn(events: ReturnType<typeof event>[], foe = {}) {
  const play = corridor([{ event: 'door' }], { events: [event('door', leadsTo('a')), ...events], foe });
  return play.press('door/east', 'Choice 0');
}

describe('an event that an effect led to', () => {
  it.each([
    ['leads only to itself', [event('a', leadsTo('a'))]],
    ['goes round with another', [event('a', leadsTo('b')), event('b', leadsTo('a'), leadsTo('b'))]],
    ['loops by every outcome', [event('a', { outcomes: [leadsTo('a'), { weight: 0 }] })]],
    ['ends only at a price too high', [event('a', leadsTo('a'), { requires: { gold: 5 } })]],
    ['calls itself beside one that ends', [event('a', { effects: [goTo('b'), goTo('a')] }), event('b', {})]],
  ])('can be left where it %s', (_, events) => {
    expect(heldIn(events).press('Turn away').run.encounter).toBeNull();
  });

  it('can be left where its monster calls it again', () => {
    const moves = [{ id: 'call', name: 'Call', effects: [goTo('a')] }];
    const play = heldIn([event('a', { effects: [{ type: 'fight', monster: 'foe' }] })], { moves });
    expect(play.refusalOf({ type: 'leaveEvent' })).toBeNull();
  });

  it.each([
    ['has a choice that ends it', [event('a', leadsTo('a'), {})]],
    ['ends further on', [event('a', leadsTo('b')), event('b', leadsTo('a'), {})]],
    ['ends by chance', [event('a', { effects: [goTo('a', { chance: 0.5 })] })]],
    ['only leads into a loop', [event('a', leadsTo('b')), event('b', leadsTo('b'))]],
  ])('must be answered where it %s', (_, events) => {
    expect(heldIn(events).refusalOf({ type: 'leaveEvent' })).toBe('EVENT_IN_PROGRESS');
  });
});

it('lets the hero turn away after 50 events in a row, where a trigger makes the loop', () => {
  const choices = [{ id: 'listen', label: 'Listen', effects: [{ type: 'dread', amount: -1 }] }];
  const triggers = [{ on: 'dreadChanging', if: 'amount < 0', effects: [{ type: 'event', event: 'echo' }] }];
  const play = corridor([{ event: 'echo' }], {
    events: [{ id: 'echo', name: 'Echo', choices }],
    dungeon: { triggers },
  }).press('door/east');

  for (let count = 0; count < 50; count++) play.do({ type: 'choose', choiceId: 'listen' });
  expect(play.refusalOf({ type: 'leaveEvent' })).toBe('EVENT_IN_PROGRESS');
  play.do({ type: 'choose', choiceId: 'listen' }).do({ type: 'leaveEvent' });
  expect(play.run).toMatchObject({ encounter: null, eventsInARow: 0 });
});
