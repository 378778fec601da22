import { describe, expect, it } from 'vitest';
import { startRun, step } from '../../../../src-main/core/engine';
import { createRoomStateManager, roomOn } from '../../../../src-main/core/places/dungeon';
import { shippedContent } from '../../../support/content';
import {
  CRYPT,
  dungeonWith,
  exit,
  explore,
  fixtureContent,
  generate,
  roomNamed,
  roomsOf,
  STAIRS,
  valueOf,
} from '../../../support/dungeons';

const DEN = dungeonWith([
  {
    rooms: [
      { id: 'shrine', event: 'shrine', exits: [exit('east', 'den')] },
      { id: 'den', monster: 'ghoul', exits: [exit('east', 'stairs')] },
      STAIRS,
    ],
  },
]);

describe('room state', () => {
  const rooms = createRoomStateManager();
  const dungeon = generate(CRYPT);
  const { id } = roomsOf(dungeon.floors[3]).find((room) => room.type === 'combat');
  const entered = rooms.enterRoom(dungeon, id);
  const cleared = rooms.clearRoom(entered, id);

  it('goes from unexplored to entered to cleared, on any floor', () => {
    expect([dungeon, entered, cleared].map((each) => rooms.getRoomById(each, id).state)).toEqual([
      'unexplored',
      'entered',
      'cleared',
    ]);
  });

  it('never goes back, and does not change twice', () => {
    expect(rooms.enterRoom(cleared, id)).toBe(cleared);
    expect(rooms.enterRoom(entered, id)).toBe(entered);
    expect(rooms.clearRoom(cleared, id)).toBe(cleared);
  });

  it('leaves no fight in a cleared room, and no loot in one still held', () => {
    expect(rooms.getRoomById(entered, id).contents).toMatchObject({ defeated: false, loot: [] });
    expect(rooms.getRoomById(cleared, id).contents).toMatchObject({ defeated: true });
  });

  it("updates one room's contents and nothing else", () => {
    const updated = rooms.updateRoomContents(dungeon, id, (contents) => ({ ...contents, wounds: 3 }));
    expect(rooms.getRoomById(updated, id).contents.wounds).toBe(3);
    expect(rooms.updateRoomContents(updated, id, (contents) => ({ ...contents, wounds: 0 }))).toEqual(
      dungeon,
    );
  });

  it('lists a floor in layout order, and knows nothing of what is not there', () => {
    expect(rooms.getRoomsOnFloor(dungeon, 2).map((room) => room.layoutIndex)).toEqual([0, 1, 2, 3, 4]);
    expect(rooms.getRoomsOnFloor(dungeon, 6)).toEqual([]);
    expect(rooms.getRoomById(dungeon, 'toString')).toBeUndefined();
    expect(rooms.clearRoom(dungeon, 'nowhere')).toBe(dungeon);
  });
});

describe('subscriptions', () => {
  it('clear a room on victory, keep its loot, and say so once', () => {
    const hero = explore(generate(DEN));
    hero.move('den');
    const loot = [{ id: 'drop', type: 'item', templateId: 'base:coin', collected: false }];
    hero.endFight({ loot });
    hero.endFight();

    expect(hero.room()).toMatchObject({
      state: 'cleared',
      contents: { defeated: true, loot, lootCollected: false },
    });
    expect(
      hero.bus.events.filter((event) => event.type === 'ROOM_CLEARED' && event.roomType === 'combat'),
    ).toHaveLength(1);
  });

  it('ignore a fight with something that came to the hero', () => {
    const hero = explore(generate(DEN));
    hero.move('den');
    hero.endFight({ roomId: null });
    expect(hero.room().contents.defeated).toBe(false);
  });

  it('complete an event once, for every later visit', () => {
    const hero = explore(generate(DEN));
    const resolved = { type: 'EVENT_RESOLVED', roomId: hero.room().id, eventId: 'base:shrine' };
    hero.hear({ ...resolved, choiceId: 'look' });
    hero.hear({ ...resolved, choiceId: 'again' });
    hero.move('den');
    hero.flee();
    expect(hero.room().contents).toMatchObject({ completed: true, choiceMade: 'look' });
  });

  it.each([
    { type: 'EXTRACTION_COMPLETED', goldPaid: 0, itemPaid: null },
    { type: 'PLAYER_KILLED', cause: { kind: 'trap' } },
  ])('discard the dungeon on $type', (event) => {
    const hero = explore(generate(DEN));
    hero.hear(event);
    expect(hero.dungeon).toBeNull();
  });
});

describe('a whole dungeon', () => {
  it('can be cleared floor by floor, with a backtrack on each', () => {
    const hero = explore(generate(CRYPT));
    for (let floor = 1; floor < 5; floor++) {
      hero.walkTo(3);
      valueOf(hero.backtrack(0));
      valueOf(hero.backtrack(3));
      hero.walkTo(4);
      valueOf(hero.descend());
    }
    hero.walkTo(7);
    hero.endFight({ rank: 'boss' });

    const states = Object.values(hero.dungeon.floors)
      .flatMap(roomsOf)
      .map((room) => room.state);
    expect(states).toEqual(Array(28).fill('cleared'));
    expect(hero.bus.events.filter((event) => event.type === 'ROOM_CLEARED')).toHaveLength(28);
    expect(hero.bus.events.filter((event) => event.firstVisit)).toHaveLength(28);
  });

  it('starts a fight on entry in a real run, and clears the room and rolls loot on victory', () => {
    const content = fixtureContent({
      dungeon: [DEN],
      hero: [{ id: 'delver', name: 'Delver', health: 50, skills: ['base:strike'] }],
      skill: [{ id: 'strike', name: 'Strike' }],
      stat: shippedContent()
        .all('stat')
        .map((stat) => ({ ...stat, id: stat.id.replace('base:', '') })),
    });
    const { run } = startRun({ dungeonId: 'base:test', seed: '1', practice: true, loadout: [] }, content);
    const roomId = roomNamed(run.place.dungeon, 'den').id;

    const met = valueOf(step(run, { type: 'move', roomId }, content));
    expect(met.events).toContainEqual(
      expect.objectContaining({ type: 'COMBAT_STARTED', monsterId: 'base:ghoul' }),
    );

    const won = valueOf(step(met.run, { type: 'skill', skillId: 'base:strike' }, content));
    expect(won.events).toContainEqual(expect.objectContaining({ type: 'ROOM_CLEARED', roomId }));
    expect(roomOn(won.run.place.dungeon.floors[1], roomId)).toMatchObject({
      state: 'cleared',
      contents: { defeated: true, loot: [{ type: 'gold', gold: 5, collected: true }], lootCollected: true },
    });
  });
});
