import { describe, expect, it } from 'vitest';
import { isWitnessed } from '../../src-main/core/dread';
import type { RunState } from '../../src-main/core/engine';
import { currentFloorOf, dungeonPlaceOf, type RoomInstanceState } from '../../src-main/core/places/dungeon';
import { updateRoom } from '../../src-main/core/places/dungeon/rooms';
import { hintFor, presentRun } from '../../src-main/presentation';
import { runViewSchema } from '../../src-shared/views/run';
import { corridor } from '../support/arena';
import { shippedContent } from '../support/content';
import { sampleSize } from '../support/long';
import { Play } from '../support/play';

const FALSE_CHEST = { monster: 'foe', seems: 'treasure' } as const;

const start = (rooms, dread = 20) => corridor(rooms, { setup: { dread } });
const take = (play: Play, kind: string) =>
  play.do(play.view.doubts[0].options.find(({ id }) => id.startsWith(kind)).command);

/** The same run, had two rooms of the floor held each other's contents. The tally and what was told are the same. */
function swapped(
  run: RunState,
  seen: RoomInstanceState,
  unseen: RoomInstanceState,
  danger: string,
): RunState {
  const place = dungeonPlaceOf(run);
  const holding =
    ({ type, contents }: RoomInstanceState) =>
    (room: RoomInstanceState) => ({ ...room, type, contents });
  const dungeon = updateRoom(updateRoom(place.dungeon, seen.id, holding(unseen)), unseen.id, holding(seen));
  const sighting = place.sightings[seen.id];
  const told = { ...sighting.told, isElite: danger === 'high' };
  return {
    ...run,
    place: { ...place, dungeon, sightings: { ...place.sightings, [seen.id]: { ...sighting, told } } },
  };
}

it('two states that show the same evidence give the same view, to the byte', () => {
  const content = shippedContent();
  const kinds = new Set<string>();
  for (let seed = 0; seed < sampleSize(12, 200); seed++) {
    const dungeonId = seed % 3 === 0 ? 'base:ossuary' : 'base:silvered_halls';
    const play = new Play(content, { dungeonId, seed: String(seed), dread: [90, 60, 90, 75][seed % 4] });
    const { dungeon, sightings, entries } = dungeonPlaceOf(play.run);
    const { rooms } = currentFloorOf(dungeon);
    const unseen = Object.values(rooms).filter(
      ({ id, type }) => isWitnessed(type) && !sightings[id] && !entries[id],
    );
    const oneOfEach = [...new Map(unseen.map((room) => [room.type, room])).values()];
    for (const { roomId, sign } of play.view.scene.doors.filter(({ witnesses }) => witnesses)) {
      // A true sign of a fight tells its rank, which is other evidence.
      for (const other of oneOfEach.filter(({ type }) => type !== 'combat' || sign.type !== 'combat')) {
        const twin = swapped(play.run, rooms[roomId], other, sign.danger);
        expect(JSON.stringify(presentRun(twin, play.events, content))).toBe(JSON.stringify(play.view));
        kinds.add(
          sign.type === 'hidden'
            ? 'hidden'
            : `${sign.type === rooms[roomId].type} to ${sign.type === other.type}`,
        );
      }
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['hidden', 'true to false', 'false to true', 'false to false']),
  );
});

describe('a door', () => {
  it('gives the eye, a screen reader and the map the same two phrases, with their pairs spelt out', () => {
    const play = start([FALSE_CHEST]);
    const [{ witnesses, roomId }] = runViewSchema.parse(play.view).scene.doors;
    const onMap = play.view.map.rooms.find(({ id }) => id === roomId).description;
    for (const { text, meaning } of Object.values(witnesses)) {
      expect(meaning).toMatch(/^a fight or (something strange|shelter)$/);
      expect(play.button('door/east').evidence).toContain(`${text} (${meaning})`);
      expect(onMap).toContain(`${text} (${meaning})`);
    }
    expect(play.view.doubts[0].witnesses).toEqual(witnesses);
  });

  it('speaks in its theme’s own words, of which each shipped dungeon’s has twelve', () => {
    const content = shippedContent();
    for (const { id, witnesses } of content.all('theme').filter((theme) => theme.id.startsWith('base:')))
      expect(new Set(Object.values(witnesses).flatMap(Object.values)).size, id).toBe(12);
    const { scene } = new Play(content, { dungeonId: 'base:silvered_halls' }).view;
    const { sound } = content.get('theme', 'base:silvered_halls_theme').witnesses;
    expect(Object.values(sound)).toContain(scene.doors[0].witnesses.sound.text);
  });

  it('is explained the first time that one witness alone is against it, or that its sign is hidden', () => {
    const play = start([FALSE_CHEST]);
    const [door] = play.view.scene.doors;
    const hintAt = (change) => {
      const scene = { ...play.view.scene, doors: [{ ...door, ...change }] };
      return hintFor({ ...play.view, scene }, ['calls'], play).id;
    };
    const air = { ...door.witnesses.air, pair: ['combat', 'treasure'] };
    expect(hintAt({})).toBe('doors');
    expect(hintAt({ witnesses: { ...door.witnesses, air } })).toBe('one-witness');
    expect(hintAt({ sign: { ...door.sign, type: 'hidden' } })).toBe('hidden-sign');
  });

  it('keeps its place among the choices, whether or not it can be doubted', () => {
    const idsOf = (play: Play) => play.view.choices.map(({ id }) => id);
    const [plain, doubted] = [start([{ chest: 'standard' }]), start([FALSE_CHEST])];
    expect([plain, doubted].map(({ view }) => view.doubts.length)).toEqual([0, 1]);
    expect(idsOf(doubted)).toEqual(idsOf(plain));
  });

  it('tells both ends of a call, and warns of the Watcher even at a sign that is plainly false', () => {
    const [call, look] = start([FALSE_CHEST]).with({ dread: 92 }).view.doubts[0].options;
    expect(call).toMatchObject({
      detail: 'Right: −3 Dread, and a reward. Wrong: +8 Dread.',
      warning: 'This can wake the Watcher.',
    });
    expect(look).toMatchObject({ dread: 4, warning: null });
  });

  it('shatters when its lie is caught, and the journal and the reckoning say so', () => {
    const play = take(start([FALSE_CHEST]), 'call');
    const { verdict, cues, scene, journal } = play.view;
    expect(verdict).toMatchObject({
      result: 'caught',
      told: { label: 'treasure' },
      truth: { label: 'a fight' },
    });
    expect(cues).toContainEqual({ kind: 'shatter' });
    expect(scene.doors[0].settled).toMatchObject({ label: 'Caught', broken: { type: 'treasure' } });
    expect(journal.at(-1)).toMatchObject({
      text: expect.stringContaining('It promised treasure.'),
      dread: -3,
    });
    expect(play.walkOn().journal.join()).not.toContain('It lied');

    const { reckoning, figures } = play.giveUp();
    expect(reckoning[0].deceits).toMatchObject([
      { fate: 'caught', flaw: expect.stringMatching(/Sound: .* Air: /) },
    ]);
    expect(figures).toContainEqual({ label: 'Lies caught', value: '1 of 1' });
  });

  it('has a false sound or air in the reckoning too', () => {
    const dungeon = { dread: { calm: { wrong: 0.5, hidden: 0 } } };
    const kinds = Array.from({ length: 12 }, (_, seed) => {
      const play = corridor([{ monster: 'foe' }], { dungeon, setup: { seed: String(seed) } });
      const [{ sign, witnesses }] = play.view.scene.doors;
      const isBelied = Object.values(witnesses).some(({ pair }) => !pair.includes('combat'));
      const expected = sign.type === 'combat' ? (isBelied ? ['witness'] : []) : ['door'];
      expect(play.giveUp().reckoning[0].deceits.map(({ kind }) => kind)).toEqual(expected);
      return expected.join();
    });
    expect(new Set(kinds).size).toBe(3);
  });
});

it('the gauge says what fear pays now, and at the next tier', () => {
  const { dread } = new Play(shippedContent(), { dungeonId: 'base:ossuary', dread: 50 }).view;
  expect(dread.pay).toBe('49%');
  expect(dread.explanation).toContain(
    'Fear pays: 49% chance that an item is better than common. 15% of fights',
  );
  expect(dread.explanation).toContain(
    'Shaken, from 70: 57% chance that an item is better than common. 19% of',
  );
});
