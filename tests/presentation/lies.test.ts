import { describe, expect, it } from 'vitest';
import { currentFloorOf, dungeonPlaceOf } from '../../src-main/core/places/dungeon';
import { presentRunEnd } from '../../src-main/presentation';
import { presentFoes } from '../../src-main/presentation/foe';
import type { FloorMap } from '../../src-shared/views/floor-map';
import { arenaContent, duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { Play } from '../support/play';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));
const roomsOf = (play: Play) => currentFloorOf(dungeonPlaceOf(play.run).dungeon).rooms;
const mapOf = (play: Play) => (play.view.map as FloorMap).rooms;
const liesIn = (play: Play) =>
  mapOf(play).filter(({ id, sign }) => !['hidden', 'unknown', roomsOf(play)[id].type].includes(sign.type));

describe('no view carries the truth', () => {
  const content = shippedContent();

  it('of the seed, until a run with stakes is over', () => {
    const play = new Play(content, { dungeonId: 'base:ossuary', seed: 'a telltale seed' });
    expect(JSON.stringify(play.view)).not.toContain('telltale');
    expect(presentRunEnd(play.do({ type: 'abandon' }).run, content).seed).toBe('a telltale seed');
  });
});

describe('previews', () => {
  const lens = {
    id: 'lens',
    name: 'Lens',
    type: 'consumable' as const,
    effects: [{ type: 'reveal' as const, rooms: 1 }],
  };
  const content = arenaContent({
    foe: { hp: 1 },
    items: [lens],
    dungeon: {
      floors: [{ floor: 1, combatRooms: 2, treasureRooms: 2, eventRooms: 2 }],
      dread: { perRoom: 0, uneasy: { wrong: 1, hidden: 0 } },
    },
  });
  const start = (dread: number, seed = 'test') =>
    new Play(content, { dungeonId: 'arena', seed, dread, loadout: [{ id: 'lens', templateId: 'lens' }] });
  const signsOf = (play: Play) =>
    mapOf(play)
      .filter(({ state }) => state === 'unexplored')
      .map(({ sign }) => sign);

  it('exist only for rooms that the hero has stood next to, and for the stairs', () => {
    const known = signsOf(start(0)).filter(({ type }) => type !== 'unknown');
    expect(known).toHaveLength(2);
    expect(known.map(({ type }) => type)).toContain('stairwell');
  });

  it('lie by the tier at first sight, so that no label flips', () => {
    expect(liesIn(start(0).with({ dread: 50 }))).toHaveLength(0);
    expect(liesIn(start(50).with({ dread: 0 }))).toEqual([
      expect.objectContaining({ sign: liesIn(start(50))[0].sign }),
    ]);
  });

  it('hide by the present tier, and at 100 the stairs are as blank as any room', () => {
    const play = start(0).with({ dread: 100 });
    expect(signsOf(play).filter(({ type }) => type !== 'unknown')).toEqual([
      expect.objectContaining({ mark: '[?????]' }),
    ]);
    expect(signsOf(play.with({ dread: 0 })).map(({ type }) => type)).not.toContain('hidden');
  });

  it('say the same on the arch, the button and the map', () => {
    const play = start(50);
    const [{ sign }] = liesIn(play);
    expect(play.view.scene.doors.map((door) => door.sign)).toEqual([sign]);
    expect(play.button('door/').label).toContain(sign.label);
  });

  it('never disguise the stairs, nor pass a room off as them', () => {
    for (const seed of seeds(10)) {
      const play = start(50, seed);
      while (play.view.scene.set !== 'stairwell') {
        const stairs = mapOf(play).filter(({ sign }) => sign.type === 'stairwell');
        expect(stairs.map(({ id }) => roomsOf(play)[id].type)).toEqual(['stairwell']);
        play.press('door/').strikeUntilOver();
      }
    }
  });

  it('are cleared by bought truth, for a while', () => {
    const play = start(50).press('Use Lens');
    expect(liesIn(play)).toHaveLength(0);
    expect(liesIn(play.press('door/'))).toHaveLength(1);
  });

  it('are called lies by the journal once the room is entered', () => {
    const play = start(50);
    const line = `The door promised ${liesIn(play)[0].sign.label}. It lied.`;
    expect(play.journal).not.toContain(line);
    expect(play.press('door/').journal).toContain(line);
    expect(start(0).press('door/').journal.join()).not.toContain('lied');
  });

  it('are set beside the truth in the reckoning', () => {
    const play = start(50);
    const [lie] = liesIn(play);
    const { type } = roomsOf(play)[lie.id];
    const [floor] = presentRunEnd(play.press('door/').do({ type: 'abandon' }).run, content).reckoning;
    const typeOn = (map: unknown) => (map as FloorMap).rooms.find(({ id }) => id === lie.id)?.sign.type;
    expect([typeOn(floor.told), typeOn(floor.truth)]).toEqual([lie.sign.type, type]);
    expect(floor.deceits).toContainEqual({
      roomId: lie.id,
      kind: 'door',
      fate: 'walkedInto',
      text: expect.stringContaining(`Dread promised ${lie.sign.label}.`),
      flaw: expect.stringMatching(/^(Sound|Air): /),
    });
  });
});

describe('in a fight', () => {
  const moves = [
    { id: 'jab', name: 'Jab', damage: 1 },
    { id: 'slam', name: 'Slam', damage: 20, hits: 2 },
    { id: 'unused', name: 'Unused', weight: 0 },
  ];
  const { content } = duel({ hp: 100, moves });
  const fightsAt = (dread: number, count: number) =>
    seeds(count).map((seed) => new Play(content, { dungeonId: 'arena', seed, dread: dread - 4 }).walkOn());
  const falseAmong = (plays: Play[]) =>
    plays.filter((play) => presentFoes(play)[0].intent.moveId !== play.foe?.plan?.skillId);

  it('health is exact while Calm, and rough from Uneasy', () => {
    expect(fightsAt(49, 1)[0].view.foes[0].health.text).toBe('100 / 100');
    const shown = fightsAt(50, 40).map(({ view }) => view.foes[0].health);
    expect(shown.every((health) => /^\d+–\d+$/.test(health.text) && health.shown >= 80)).toBe(true);
  });

  it('rough health errs both ways, and its bar does not tell by how much', () => {
    const shown = fightsAt(50, 40).map(({ view }) => view.foes[0].health);
    expect(shown.some((health) => health.shown < 100) && shown.some((health) => health.shown > 100)).toBe(
      true,
    );
    expect(new Set(shown.map((health) => health.fraction))).toEqual(new Set([1]));
  });

  it('intents are false from Shaken, at the rate of wrong rooms', () => {
    expect(falseAmong(fightsAt(69, 200))).toHaveLength(0);
    expect(falseAmong(fightsAt(85, 800)).length / 800).toBeCloseTo(0.2, 1);
  });

  it('a false intent is a move that could have been true', () => {
    const shown = falseAmong(fightsAt(85, 100)).map(({ view }) => view.foes[0].intent.moveId);
    expect(new Set(shown)).toEqual(new Set(['jab', 'slam']));
  });

  it('a false intent is told by every button, just as a true one is', () => {
    const plays = fightsAt(85, 60).map((play) => play.with({ health: 30 }));
    const [deceived] = falseAmong(plays).filter((play) => play.foe?.plan?.skillId === 'slam');
    const honest = plays.find(
      (play) => play.foe?.plan?.skillId === 'jab' && play.view.foes[0].intent.moveId === 'jab',
    );
    expect(deceived.view.choices).toEqual(honest?.view.choices);
  });

  it('Dread never changes what a key does', () => {
    const [calm, terrified] = [4, 90].map((dread) =>
      fightsAt(dread, 20).map((play) => play.press('guard').run.hero.health),
    );
    expect(terrified).toEqual(calm);
  });
});
