import { describe, expect, it } from 'vitest';
import { doorLiesOf, offersOf } from '../../../src-main/core/engine';
import { dungeonPlaceOf, shownDoorsOf, tallyOf } from '../../../src-main/core/places/dungeon';
import { runStateSchema } from '../../../src-main/core/engine/state';
import { corridor, type CorridorOptions } from '../../support/arena';
import { Expedition } from '../../support/expedition';
import type { Play } from '../../support/play';

const FALSE_CHEST = { monster: 'foe', seems: 'treasure' } as const;
const FALSE_FIGHT = { seems: 'combat' } as const;

const start = (rooms, options: CorridorOptions = {}) =>
  corridor(rooms, { ...options, setup: { dread: 20, ...options.setup } });
const offered = (play: Play, type: 'callDoor' | 'keyhole') =>
  offersOf(play, type).map(({ command }) => command);
const call = (play: Play) => play.do(offered(play, 'callDoor')[0]);
const look = (play: Play) => play.do(offered(play, 'keyhole')[0]);
const dreadOf = (play: Play) => play.run.dread.level;
const doorOf = (play: Play) => shownDoorsOf(play)[0];
const toldOf = (play: Play) => Object.values(dungeonPlaceOf(play.run).sightings)[0].told;
const fatesOf = (play: Play) => doorLiesOf(play).lies.map(({ fate }) => fate);

describe('a call', () => {
  it('breaks a false sign, eases Dread, and can be made only once', () => {
    const play = start([FALSE_CHEST]);
    const [command] = offered(play, 'callDoor');
    expect(doorOf(play).sign).toBe('treasure');
    expect(doorOf(call(play))).toMatchObject({ sign: 'combat', brokenSign: 'treasure', settledBy: 'caught' });
    expect(dreadOf(play)).toBe(17);
    expect([play.refusalOf(command), offered(play, 'keyhole')]).toEqual(['NOT_HERE', []]);
    expect(runStateSchema.parse(JSON.parse(JSON.stringify(play.run)))).toEqual(play.run);
  });

  it('costs 10 Dread at a true sign, whose room then pays nothing', () => {
    const play = call(start([{ chest: 'standard' }, FALSE_CHEST]));
    expect([dreadOf(play), doorOf(play).settledBy, doorLiesOf(play).wrongCalls]).toEqual([
      30,
      'wrongCall',
      1,
    ]);
    expect(play.walkOn().press('chest/open').run.hero.gold).toBe(20);
  });

  it('is not offered where nothing can be false, nor at the stairs, nor for a room out of sight', () => {
    expect(offered(start([{ monster: 'foe' }]), 'callDoor')).toEqual([]);
    expect(offered(start([], { setup: { dread: 60 } }), 'callDoor')).toEqual([]);
    const play = start([{}, FALSE_CHEST]);
    const far = Object.values(dungeonPlaceOf(play.run).dungeon.floors[1].rooms)[2];
    for (const doorId of [far.id, 'constructor'])
      expect(play.refusalOf({ type: 'callDoor', doorId })).toBe('NOT_HERE');
  });

  it('eases at most 6 Dread on a floor', () => {
    const play = start(Array(3).fill({ type: 'rest', ...FALSE_FIGHT }), {
      dungeon: { dread: { perRoom: 0 } },
    });
    expect([1, 2, 3].map(() => dreadOf(call(play).walkOn()))).toEqual([17, 14, 14]);
  });

  it('fires lieCaught only when it is right', () => {
    const hero = { triggers: [{ on: 'lieCaught', effects: [{ type: 'gold', amount: 7 }] }] } as never;
    expect(call(start([FALSE_CHEST], { hero })).run.hero.gold).toBe(7);
    expect(call(start([{ monster: 'foe' }, FALSE_CHEST], { hero })).run.hero.gold).toBe(0);
  });

  it('fires wrongCall only when it is wrong', () => {
    const hero = { triggers: [{ on: 'wrongCall', effects: [{ type: 'gold', amount: 7 }] }] } as never;
    expect(call(start([FALSE_CHEST], { hero })).run.hero.gold).toBe(0);
    expect(call(start([{ monster: 'foe' }, FALSE_CHEST], { hero })).run.hero.gold).toBe(7);
  });
});

describe('a room whose lie was caught', () => {
  const afterEach = (room, play: (entered: Play) => number) =>
    [call, look].map((test) =>
      play(
        test(start([room]))
          .with({ health: 10 })
          .walkOn(),
      ),
    );

  it('has its foe lose the first move, and only that', () => {
    expect(afterEach(FALSE_CHEST, (play) => play.strikeOrGuard().run.hero.health)).toEqual([10, 2]);
    expect(
      call(start([FALSE_CHEST]))
        .walkOn()
        .strikeOrGuard()
        .strikeOrGuard().run.hero.health,
    ).toBe(42);
  });

  it('has more in its chest', () => {
    const room = { chest: 'standard', ...FALSE_FIGHT };
    expect(afterEach(room, (play) => play.press('chest/open').run.hero.gold)).toEqual([30, 20]);
  });

  it('gives a better rest', () => {
    const room = { type: 'rest', ...FALSE_FIGHT };
    expect(afterEach(room, (play) => play.press('rest/heal').run.hero.health)).toEqual([33, 25]);
  });

  it('adds a find to its event', () => {
    const room = { event: 'nothing', ...FALSE_FIGHT };
    expect(afterEach(room, (play) => play.do({ type: 'choose', choiceId: 'wait' }).run.hero.gold)).toEqual([
      20, 0,
    ]);
  });
});

describe('the keyhole', () => {
  it('shows the truth for 4 Dread, and ends the chance of a call', () => {
    const play = look(start([FALSE_CHEST]));
    expect([dreadOf(play), doorOf(play).sign, offered(play, 'callDoor')]).toEqual([24, 'combat', []]);
  });

  it('opens on a hidden room, but not at 100, where it would be free', () => {
    const dungeon = { dread: { terrified: { wrong: 0, hidden: 0.999 } } };
    const play = start([{ monster: 'foe' }], { dungeon, setup: { dread: 90 } });
    expect([doorOf(play).sign, offered(play, 'callDoor')]).toEqual(['hidden', []]);
    expect(offered(play.with({ dread: 100 }), 'keyhole')).toEqual([]);
    expect(doorOf(play).witnesses).toBeNull();
    expect(doorOf(look(play.with({ dread: 90 }))).sign).toBe('combat');
  });
});

describe('what was told', () => {
  const items: CorridorOptions['items'] = [
    { id: 'eye', name: 'Eye', type: 'trinket', modifiers: { truePreviews: 1 } },
    { id: 'ear', name: 'Ear', type: 'trinket', modifiers: { trueWitnesses: 1 } },
    { id: 'lens', name: 'Lens', type: 'trinket', modifiers: { keyholeCost: -9 } },
    { id: 'ring', name: 'Ring', type: 'trinket', modifiers: { armor: 1 } },
  ];
  const carrying = (templateId: string) =>
    start([FALSE_CHEST], { items }).with({ bag: [{ id: 'it', templateId }] });
  const putOn = (play: Play) => play.do({ type: 'equip', itemId: 'it' });
  const takeOff = (play: Play) => play.do({ type: 'unequip', slot: 'trinket' });

  it.each([
    ['eye', 30],
    ['ear', 30],
    ['lens', 30],
    ['ring', 20],
  ])('is not rewritten by swapping the %s on and off, and only sight costs Dread', (templateId, dread) => {
    const play = carrying(templateId);
    const told = toldOf(play);
    expect(dreadOf(putOn(takeOff(putOn(play))))).toBe(dread);
    expect(toldOf(play.with({ dread: 90 }).walkOn())).toEqual(told);
  });

  it('never has a free keyhole', () => {
    expect(dreadOf(look(putOn(carrying('lens'))))).toBe(26);
  });

  it('gives each lie its fate', () => {
    const fates = [call, look, (play: Play) => play.walkOn(), (play: Play) => play].flatMap((deed) =>
      fatesOf(deed(start([FALSE_CHEST])).do({ type: 'abandon' })),
    );
    expect(fates).toEqual(['caught', 'revealed', 'walkedInto', 'passedBy']);
    expect(fatesOf(putOn(carrying('eye')))).toEqual(['revealed']);
  });
});

it('the tally sets the true counts beside what is seen and what is claimed', () => {
  const play = start([FALSE_CHEST, { monster: 'foe' }, { chest: 'standard' }]);
  const counts = () => tallyOf(play).slice(0, 2);
  expect(counts()).toEqual([
    { type: 'combat', total: 2, seen: 0, claimed: 0 },
    { type: 'treasure', total: 1, seen: 0, claimed: 1 },
  ]);
  call(play);
  expect(counts()).toEqual([
    { type: 'combat', total: 2, seen: 1, claimed: 0 },
    { type: 'treasure', total: 1, seen: 0, claimed: 0 },
  ]);
});

describe('in the Wilds', () => {
  const everywhere = (landmark: string) =>
    new Expedition({
      dread: { start: 60, perRoom: 0, uneasy: { wrong: 1, hidden: 0 } },
      strongholdChance: 0,
      strongholdChancePerDepth: 0,
      trailMonsters: 0,
      trailMonstersPerDepth: 0,
      shelterChance: Number(landmark === 'shelter'),
      eventChance: 0,
      lairChance: 1,
    });

  it('each trail’s landmark can be called, for at most 6 Dread from one chunk', () => {
    const play = everywhere('shelter');
    expect([1, 2, 3, 4].map(() => dreadOf(call(play)))).toEqual([57, 54, 54, 54]);
    expect(offered(play, 'callDoor')).toEqual([]);
    expect(dreadOf(call(play.cross('east')))).toBe(51);
  });

  it('a lair that was caught is off balance', () => {
    const play = everywhere('lair').do({ type: 'callDoor', doorId: '1,0' }).cross('east');
    while (!play.fight) play.do({ type: 'followTrail', to: 'landmark' });
    expect(play.foe.statuses.map(({ id }) => id)).toContain('base:off_balance');
  });
});
