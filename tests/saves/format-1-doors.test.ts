import { expect, it } from 'vitest';
import { dungeonPlaceOf, shownDoorsOf } from '../../src-main/core/places/dungeon';
import { shippedContent } from '../support/content';
import { Play } from '../support/play';

/** As format 1 kept it: each room of the floor first seen at 90 Dread, and nothing of what it told. */
function sightedInFormat1(seed: string) {
  const play = new Play(shippedContent(), { dungeonId: 'underground:underground', seed, dread: 90 });
  const place = dungeonPlaceOf(play.run);
  const floor = place.dungeon.floors[1];
  // A run keeps the content that it began with, and that release had no maze.
  const rooms = Object.fromEntries(Object.entries(floor.rooms).filter(([, { unmapped }]) => !unmapped));
  const dungeon = { ...place.dungeon, floors: { ...place.dungeon.floors, 1: { ...floor, rooms } } };
  const sightings = Object.fromEntries(
    Object.keys(rooms).map((id) => [id, { dread: 90, unmasked: false, visit: 0 }]),
  );
  play.run = { ...play.run, place: { ...place, dungeon, sightings } };
  return { play, rooms };
}

// What the release that wrote format 1 showed for these seeds.
it.each([
  ['0', { cellar: 'treasure', narrow_passage: 'combat', troll_room: 'passage' }],
  ['1', { cellar: 'combat', narrow_passage: 'combat', round_room: 'treasure' }],
  ['2', { grating_room: 'passage' }],
])('a run of format 1 still tells the lies that it told, those of passages too (seed %s)', (seed, told) => {
  const { play, rooms } = sightedInFormat1(seed);
  const lies = shownDoorsOf(play).filter(({ id, sign }) => sign !== 'hidden' && sign !== rooms[id].type);
  expect(Object.fromEntries(lies.map(({ id, sign }) => [rooms[id].authoredId, sign]))).toEqual(told);
});
