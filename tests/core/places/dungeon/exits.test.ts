import { describe, expect, it } from 'vitest';
import { CONTENT_SCHEMAS } from '../../../../src-main/core/content';
import { forecast } from '../../../../src-main/core/engine';
import { currentRoomOf } from '../../../../src-main/core/places/dungeon';
import { runViewSchema } from '../../../../src-shared/views/run';
import { DIRECTIONS } from '../../../../src-shared/vocabulary';
import { exit, roomNamed, roomsOf, seeds, STAIRS } from '../../../support/dungeons';
import { Play } from '../../../support/play';
import { begin, hall, harm, lever, sets } from './drawn';

const whereIs = (play: Play) => currentRoomOf(play.run.place.dungeon).authoredId;
const idOf = (play: Play, room: string) => roomNamed(play.run.place.dungeon, room).id;
const waysOut = (play: Play) =>
  play.view.choices
    .filter(({ id }) => id.startsWith('door/'))
    .map(({ label }) => label.split(' · ').slice(0, -1).join(' '));
const onMap = (play: Play) =>
  play.view.map.rooms.map(({ id }) => play.run.place.dungeon.floors[1].rooms[id].authoredId);
const backtrack = (play: Play, room: string) =>
  play.refusalOf({ type: 'backtrack', roomId: idOf(play, room) });

describe('an exit', () => {
  it('leads in any direction, and each door has an arch and its witnesses', () => {
    const play = begin([
      hall(...DIRECTIONS.map((direction) => exit(direction, direction)), {
        label: 'Climb the rope',
        to: 'stairs',
      }),
      ...DIRECTIONS.map((id) => ({ id, chest: 'standard' })),
      STAIRS,
    ]);
    const { doors } = runViewSchema.parse(play.view).scene;
    expect(
      doors
        .filter(({ witnesses }) => witnesses)
        .map(({ direction }) => direction)
        .sort(),
    ).toEqual([...DIRECTIONS].sort());
    expect(waysOut(play.press('door/northeast'))).toEqual(['Southwest']);
    expect(waysOut(play.press('door/southwest', 'door/in'))).toEqual(['Out']);
    expect(waysOut(play.press('door/out', 'Climb the rope'))).toEqual(['Climb the rope']);
  });

  it('comes back by another direction, from whichever ends it is stated', () => {
    const bent = exit('north', 'stairs', { back: 'west', backLabel: 'Duck' });
    for (const stairs of [STAIRS, { ...STAIRS, exits: [exit('west', 'hall')] }])
      expect(waysOut(begin([hall(bent), stairs]).press('door/north'))).toEqual(['West Duck']);
  });

  it('may be one of two to a room, each with its own lock, and the room is doubted once', () => {
    const play = begin([
      hall(exit('north', 'den', { flag: 'open' }), exit('up', 'den')),
      { id: 'den', chest: 'standard', seems: 'rest' },
      STAIRS,
    ]);
    expect(play.button('door/north').unavailable).not.toBeNull();
    expect([play.view.doubts.length, play.view.map.links.length]).toEqual([1, 2]);
    play.press('door/up');
    expect([play.button('door/south').unavailable !== null, play.button('door/down').unavailable]).toEqual([
      true,
      null,
    ]);
  });

  it('may lead to its own room, which takes a turn and is not called one-way', () => {
    const play = begin([hall(exit('north', 'hall'), exit('east', 'stairs')), STAIRS], {
      dread: { perTurn: 3 },
    });
    expect(waysOut(play)).toEqual(['East', 'North']);
    expect(play.button('door/north')).toMatchObject({ dread: 3, warning: null });
    expect([whereIs(play.press('door/north')), play.run.dread.level]).toEqual(['hall', 3]);
  });

  it('may lead to one of several rooms by weight, and its button answers for them all', () => {
    const to = [{ room: 'stairs', weight: 3 }, { room: 'pit' }];
    const rooms = [hall({ direction: 'down', to }), { id: 'pit', onEnter: [harm(-999)] }, STAIRS];
    const play = begin(rooms);
    expect(play.view.scene.doors).toMatchObject([{ roomId: null, witnesses: null }]);
    expect(play.button('door/down').warning).toMatch(/One way.*can kill you/);
    const { command } = play.button('door/down');
    expect(forecast(play.run, command, play.content).death).toBe('maybe');
    const deaths = seeds(100).filter(
      (seed) => new Play(play.content, { dungeonId: 'arena', seed: String(seed) }).walkOn().run.ending,
    );
    expect(deaths.length).toBeGreaterThan(12);
    expect(deaths.length).toBeLessThan(38);
  });

  it('is nowhere in the view while it is hidden, nor is what lies only behind it', () => {
    const play = begin([
      {
        ...hall(exit('east', 'stairs'), exit('west', 'vault', { hiddenUntil: "flag('found')" })),
        scenery: [lever({ effects: [sets('found')] })],
      },
      { id: 'vault', exits: [exit('west', 'safe')] },
      { id: 'safe' },
      STAIRS,
    ]);
    for (const room of ['vault', 'safe']) expect(JSON.stringify(play.view)).not.toContain(idOf(play, room));
    expect(play.refusalOf({ type: 'move', roomId: idOf(play, 'vault') })).toBe('ROOM_NOT_ADJACENT');
    expect(onMap(play.press('Pull'))).toEqual(['hall', 'vault', 'safe', 'stairs']);
    expect(whereIs(play.press('door/west'))).toBe('vault');
  });

  it('has effects from its own side, which its button tells, and which no step back skips', () => {
    const play = begin([
      hall(exit('east', 'stairs', { text: 'Thorns.', effects: [harm(-4), { type: 'gold', amount: 2 }] })),
      STAIRS,
    ]);
    const { health } = play.run.hero;
    expect(play.says('door/east')).toMatch(/\+2 gold.*lose 4 health/i);
    play.press('door/east', 'door/west');
    expect([play.run.hero.health, play.journal]).toEqual([health - 4, expect.arrayContaining(['Thorns.'])]);
    expect(backtrack(play, 'stairs')).toBe('PATH_BLOCKED');
    expect(play.with({ health: 4 }).button('door/east').warning).toBe('This can kill you.');
    expect(play.press('door/east').run.ending).toMatchObject({ outcome: 'died', cause: { kind: 'passing' } });
  });

  it('warns where passing shuts it', () => {
    const play = begin([
      hall(exit('down', 'stairs', { if: "!flag('slam')", effects: [sets('slam')] })),
      STAIRS,
    ]);
    expect(play.button('door/down').warning).toBe('The way may shut behind you.');
  });

  it.each([
    [[{ to: 'stairs' }], [], 'needs a "direction"'],
    [[exit('up', 'stairs', { oneWay: true, back: 'in' })], [], 'no door leads back'],
    [[{ direction: 'up', to: [{ room: 'attic' }] }], [], 'has no room "attic"'],
    [[exit('up', 'stairs'), exit('up', 'stairs')], [], 'already such an exit'],
    [[exit('north', 'stairs')], [exit('west', 'hall')], 'add "back": "north"'],
    [[exit('north', 'stairs')], [exit('south', 'hall', { oneWay: true })], 'one-way from one end only'],
  ])('is refused as %j against %j', (near, far, message) => {
    const rooms = [hall(...near), { ...STAIRS, exits: far }];
    const { error } = CONTENT_SCHEMAS.dungeon.safeParse({
      id: 'a',
      name: 'A',
      floors: [{ floor: 1, rooms }],
    });
    expect(error.issues.map((issue) => issue.message)).toEqual([expect.stringContaining(message)]);
  });
});

describe('a room', () => {
  it('acts on the first entry and on each, and is not hurried through', () => {
    const well = {
      id: 'well',
      onFirstEnter: [harm(-5)],
      onEnter: [harm(-1)],
      exits: [exit('east', 'stairs')],
    };
    const play = begin([hall(exit('east', 'well')), well, STAIRS]);
    const { health } = play.run.hero;
    expect(play.says('door/east')).toMatch(/lose 6 health/i);
    play.press('door/east', 'door/east');
    expect(backtrack(play, 'hall')).toBe('PATH_BLOCKED');
    const tile = play.view.map.rooms.find(({ id }) => id === idOf(play, 'well'));
    expect(tile.description).toContain('lose 1 health');
    expect(play.do(tile.command).run.hero.health).toBe(health - 7);
  });

  it('is described by the state of play', () => {
    const descriptions = [{ if: "flag('lit')", text: 'Bright.' }];
    const play = begin([
      { ...STAIRS, description: 'Dim.', descriptions, scenery: [lever({ effects: [sets('lit')] })] },
    ]);
    expect([play.view.scene.prose, play.press('Pull').view.scene.prose]).toEqual(['Dim.', 'Bright.']);
  });

  it('stands where `at` puts it, and the rest find their places around it', () => {
    const play = begin([
      hall(exit('northeast', 'den'), exit('west', 'stairs')),
      { id: 'den', at: [7, -2] },
      { ...STAIRS, at: [7, -2] },
    ]);
    const [start, den, stairs] = roomsOf(play.run.place.dungeon.floors[1]).map(({ cell }) => cell);
    expect([start, den]).toEqual([
      { x: 6, y: -1 },
      { x: 7, y: -2 },
    ]);
    expect(stairs).not.toEqual(den);
  });

  it('keeps its place whatever one-way shortcut is added', () => {
    const cellsWith = (shortcuts: object[]) => {
      const row = seeds(4).map((place) => ({
        id: `r${place}`,
        exits: [exit(place === 2 ? 'down' : 'east', place < 4 ? `r${place + 1}` : 'stairs')],
      }));
      const play = begin([hall(...shortcuts, exit('east', 'r1')), ...row, STAIRS]);
      return roomsOf(play.run.place.dungeon.floors[1]).map(({ cell }) => cell);
    };
    const plain = cellsWith([]);
    for (const direction of DIRECTIONS)
      expect(cellsWith([exit(direction, 'r4', { oneWay: true })]), direction).toEqual(plain);
  });
});

describe('scenery', () => {
  const uses = [
    { id: 'once', label: 'Once', effects: [{ type: 'gold', amount: 10 }] },
    { id: 'again', label: 'Again', repeat: true, effects: [{ type: 'gold', amount: [1, 1000] }] },
    { id: 'enter', label: 'Enter', to: 'stairs' },
  ];
  const start = () => begin([{ id: 'hall', scenery: [{ id: 'mirror', name: 'Mirror', uses }] }, STAIRS]);

  it('has several uses, and one that repeats rolls afresh', () => {
    const play = start().press('Once');
    expect(() => play.button('Once')).toThrow();
    const gains = seeds(3).map(
      () => play.press('Again').events.find(({ type }) => type === 'GOLD_CHANGED').amount,
    );
    expect(new Set(gains).size).toBe(3);
  });

  it('moves the hero, and warns that no door leads back', () => {
    const play = start();
    expect([onMap(play), play.button('Enter').warning]).toEqual([
      ['hall'],
      'No open door leads straight back.',
    ]);
    expect(whereIs(play.press('Enter'))).toBe('stairs');
  });
});

it('an item scores when it is brought out of the run that found it', () => {
  const play = begin(
    [{ ...STAIRS, items: ['idol'] }],
    {},
    { loadout: [{ id: 'brought_0', templateId: 'idol' }] },
  ).press('take/');
  expect(play.run.hero.score).toBe(0);
  expect(play.do({ type: 'extract' }).run.hero.score).toBe(7);
});

it.each([
  [{}, 3, null],
  [{ backtrack: false }, 3, 'PATH_BLOCKED'],
  [{ map: false }, 0, 'PATH_BLOCKED'],
])('a dungeon with %j maps %i rooms', (fields, mapped, refusal) => {
  const play = begin(
    [hall(exit('east', 'den')), { id: 'den', exits: [exit('east', 'stairs')] }, STAIRS],
    fields,
  ).press('door/east', 'door/east');
  expect([onMap(play).length, backtrack(play, 'hall')]).toEqual([mapped, refusal]);
  expect(whereIs(play.press('door/west', 'door/west'))).toBe('hall');
});
