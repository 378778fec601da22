import type { RoomSign } from '../../../src-shared/views/floor-map';
import type { Tone } from '../../../src-shared/views/parts';
import type { ContentRegistry } from '../../core/content/registry';
import { firstSighting, seesTruly } from '../../core/dread';
import { floorOf, type RoomInstanceState } from '../../core/dungeon';
import type { RoomType } from '../../core/foundation';
import { originOf } from '../../core/run';
import { dungeonPlaceOf } from '../../core/run/dungeon/whereabouts';
import { emblem } from '../art';
import { hiddenMark } from '../deceit';
import type { Telling } from '../telling';
import { type Lookout, type ShownRoom, showRoom, truePreview } from './previews';

interface Signage {
  readonly label: string;
  readonly art: string;
  readonly tone: Tone;
}

export const SIGNAGE: Readonly<Record<RoomType, Signage>> = {
  combat: { label: 'a fight', art: 'crossed-swords', tone: 'danger' },
  treasure: { label: 'treasure', art: 'chest', tone: 'treasure' },
  event: { label: 'something strange', art: 'candles', tone: 'mystery' },
  rest: { label: 'shelter', art: 'campfire', tone: 'shelter' },
  passage: { label: 'a passage', art: 'footsteps', tone: 'plain' },
  stairwell: { label: 'the stairs', art: '3d-stairs', tone: 'plain' },
  threshold: { label: 'the threshold', art: 'crossed-chains', tone: 'dread' },
  boss: { label: 'the lair', art: 'crowned-skull', tone: 'danger' },
};

const ELITE: Signage = { label: 'a hard fight', art: 'horned-skull', tone: 'danger' };

const BOSS_AT_LARGE: Signage = { label: 'a fight to the death', art: 'crowned-skull', tone: 'danger' };

const UNKNOWN: RoomSign = {
  type: 'unknown',
  danger: null,
  label: 'unseen',
  art: null,
  mark: null,
  tone: 'muted',
};

export function signFor(shown: ShownRoom, dread: number): RoomSign {
  if (shown.type === 'hidden') {
    const mark = hiddenMark(dread);
    return { type: 'hidden', danger: null, label: mark, art: null, mark, tone: 'dread' };
  }
  const { enemyTypeHint = 'basic', dangerLevel: danger } = shown.preview;
  const byRank = { basic: SIGNAGE.combat, elite: ELITE, boss: BOSS_AT_LARGE };
  const { label, art, tone } = shown.type === 'combat' ? byRank[enemyTypeHint] : SIGNAGE[shown.type];
  const sign = { type: shown.type, danger, label, art: emblem(art), mark: null, tone };
  return enemyTypeHint === 'boss' ? { ...sign, toTheDeath: true } : sign;
}

export function trueSign(room: RoomInstanceState, content: ContentRegistry): RoomSign {
  return signFor({ type: room.type, preview: truePreview(room, content) }, 0);
}

function lookoutOf({ run, content }: Telling, dread: number): Lookout {
  return { seed: run.seed, dread, origin: originOf(run, content), place: dungeonPlaceOf(run), content };
}

/** What the player was first told of a room, or null if they never had sight of it from outside. */
export function firstSign(telling: Telling, room: RoomInstanceState): RoomSign | null {
  const sighting = dungeonPlaceOf(telling.run).sightings[room.id];
  if (!sighting) return null;
  return signFor(showRoom(room, firstSighting(sighting), lookoutOf(telling, sighting.dread)), sighting.dread);
}

/** What the player was told, or is told, of a room from outside it. */
export function signFromOutside(telling: Telling, room: RoomInstanceState, dread: number): RoomSign {
  const { run, content } = telling;
  const place = dungeonPlaceOf(run);
  const lookout = lookoutOf(telling, dread);
  const sighting = place.sightings[room.id];
  if (sighting) return signFor(showRoom(room, sighting, lookout), dread);
  if (room.id !== floorOf(place.dungeon, room.floor).exitRoomId) return UNKNOWN;

  // The map marks the floor's exit from afar. Hidden, it must be as blank as its neighbours, or the mark would name it.
  const shown = showRoom(
    room,
    { dread, visit: 0, unmasked: seesTruly(run, 'truePreviews', content) },
    lookout,
  );
  return shown.type === 'hidden' ? UNKNOWN : signFor(shown, dread);
}

export function signOf(telling: Telling, room: RoomInstanceState): RoomSign {
  return room.state === 'unexplored'
    ? signFromOutside(telling, room, telling.run.dread.level)
    : trueSign(room, telling.content);
}
