import { describe, expect, it } from 'vitest';
import type { FloorMap } from '../../src-shared/views/floor-map';
import { type ArenaOptions, corridor } from '../support/arena';
import type { Play } from '../support/play';

const choiceOf = (play: Play, id: string) => play.view.choices.find((choice) => choice.id === id)!;
const onMap = (play: Play, name: string) =>
  (play.view.map as FloorMap).rooms.find(({ description }) => description.startsWith(name))!;
const roomBehind = (play: Play, door: string) =>
  (play.view.map as FloorMap).rooms.find(({ id }) => id === play.button(door).command.roomId)!;

describe('leaving things behind', () => {
  it('is warned of at the stairs, down or out, whichever room they lie in', () => {
    const play = corridor([{ items: ['draught', 'gem'] }]).press('door/east', 'door/east');
    const warning = 'You would leave behind: Gem, Draught.';
    expect([play.button('descend').warning, choiceOf(play, 'extract').warning]).toEqual([warning, warning]);
  });

  it('is not warned of once they are taken, nor for the kit', () => {
    const play = corridor([{ items: ['gem'] }]).press('door/east', 'take/', 'drop/kit', 'door/east');
    expect([play.button('descend/').warning, choiceOf(play, 'extract').warning]).toEqual([null, null]);
  });

  it('is warned of for a boss’s trophy that the bag had no room for', () => {
    const play = corridor([{ monster: 'foe' }], {
      foe: { type: 'boss', hp: 6, loot: 'cache' },
      bring: ['pick', 'pick', 'pick'],
    });
    play.press('door/east').strikeUntilOver().press('door/east');
    expect(choiceOf(play, 'extract').warning).toBe('You would leave behind: Gem.');
  });
});

describe('a one-way door', () => {
  it('warns on the map as it does on its button', () => {
    const play = corridor([{ exits: [{ direction: 'east', to: 'r2', oneWay: true }] }, {}]);
    expect(roomBehind(play, 'door/east').warning).toBeNull();
    play.press('door/east');
    expect(play.button('door/east').warning).toBe('One way: you cannot come back by this door.');
    expect(roomBehind(play, 'door/east').warning).toBe(play.button('door/east').warning);
  });

  it('warns where it lies on the way back to a room', () => {
    const play = corridor([
      { name: 'Ledge', exits: [{ direction: 'east', to: 'r2', oneWay: true }] },
      { exits: [{ direction: 'east', to: 'r3' }] },
      {
        name: 'Pool',
        exits: [
          { direction: 'east', to: 'r4' },
          { direction: 'up', to: 'r0', oneWay: true },
        ],
      },
    ]).press('door/east', 'door/east', 'door/east', 'door/up');
    expect(onMap(play, 'Ledge').warning).toBeNull();
    expect(onMap(play, 'Pool').warning).toBe('One way: you cannot come back by a door on the way.');
  });
});

describe('using a thing to no purpose', () => {
  it('is warned of for a draught at full health, and not once the hero is hurt', () => {
    const play = corridor([], { bring: ['draught'] });
    expect(play.button('use/').warning).toBe('You are unhurt: this would waste it.');
    expect(play.with({ health: 49 }).button('use/').warning).toBeNull();
  });

  it.each([
    [[{ type: 'dread', amount: -10 }], 'You feel no Dread: this would waste it.'],
    [[{ type: 'cure' }], 'Nothing ails you: this would waste it.'],
    [[{ type: 'cure' }, { type: 'gold', amount: 5 }], null],
  ])('with the effects %j says %j', (effects, warning) => {
    const items = [{ id: 'tonic', name: 'Tonic', type: 'consumable', effects }] as ArenaOptions['items'];
    expect(corridor([], { items, bring: ['tonic'] }).button('use/').warning).toBe(warning);
  });
});

describe('gear that gives health', () => {
  const items: ArenaOptions['items'] = [
    { id: 'heart', name: 'Heart', type: 'armor', modifiers: { maxHealth: 10 } },
    { id: 'shirt', name: 'Shirt', type: 'armor' },
  ];
  const wearingIt = () => corridor([], { items, bring: ['heart', 'shirt'] });

  it.each(['unequip/armor', 'drop/heart', 'equip/shirt'])('says what %s would cost', (id) => {
    const play = wearingIt();
    expect(play.button(id).warning).toContain('Your health would fall from 60 to 50');
    expect(play.press(id).view.hero.health).toBe(50);
  });

  it('comes off with no warning where no health would be lost', () => {
    expect(wearingIt().with({ health: 50 }).button('unequip/armor').warning).toBeNull();
  });
});

it('a chest whose trap would bring Dread to the top says that it can wake the Watcher', () => {
  const play = corridor([{ chest: 'standard' }]).press('door/east');
  expect(play.with({ dread: 89 }).button('chest/open').warning).toBeNull();
  expect(play.with({ dread: 90 }).button('chest/open').warning).toBe('This can wake the Watcher.');
});
