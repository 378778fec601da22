import type { RoomSign } from '../../../src-shared/views/floor-map';
import type { Art, Tone } from '../../../src-shared/views/parts';
import type { RoomType } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import type { ContentRegistry } from '../../core/content';
import { atFirstSight } from '../../core/dread';
import {
  dungeonPlaceOf,
  lookoutOf,
  type RoomInstanceState,
  showFromOutside,
  type ShownSign,
  showRoom,
  truePreview,
} from '../../core/places/dungeon';
import { emblem } from '../art';
import type { ViewContext } from '../view-context';
import { hiddenMark } from '../wording';

interface Signage {
  readonly label: Message;
  readonly art: string;
  readonly tone: Tone;
}

export const SIGNAGE: Readonly<Record<RoomType, Signage>> = {
  combat: { label: msg('a fight'), art: 'crossed-swords', tone: 'danger' },
  treasure: { label: msg('treasure'), art: 'chest', tone: 'treasure' },
  event: { label: msg('something strange'), art: 'candles', tone: 'mystery' },
  rest: { label: msg('shelter'), art: 'campfire', tone: 'shelter' },
  passage: { label: msg('a passage'), art: 'footsteps', tone: 'plain' },
  stairwell: { label: msg('the stairs'), art: '3d-stairs', tone: 'plain' },
  threshold: { label: msg('the threshold'), art: 'crossed-chains', tone: 'dread' },
  boss: { label: msg('the lair'), art: 'crowned-skull', tone: 'danger' },
};

const ELITE: Signage = { label: msg('a hard fight'), art: 'horned-skull', tone: 'danger' };

const BOSS_AT_LARGE: Signage = { label: msg('a fight to the death'), art: 'crowned-skull', tone: 'danger' };

function unknownSign(): RoomSign {
  return { type: 'unknown', danger: null, label: t('unseen'), art: null, mark: null, tone: 'muted' };
}

/** For a door that leads to one of several rooms. */
export function chanceSign(): RoomSign & { readonly art: Art } {
  return { ...unknownSign(), label: t('a shifting way'), art: emblem('compass'), tone: 'mystery' };
}

const DANGERS: Readonly<Record<NonNullable<RoomSign['danger']>, Message>> = {
  low: msg('Danger: low'),
  medium: msg('Danger: medium'),
  high: msg('Danger: high'),
};

export function describeDanger({ danger }: RoomSign): string | null {
  return danger && t(DANGERS[danger]);
}

export function signFor(shown: ShownSign, dread: number): RoomSign {
  if (shown.type === 'hidden') {
    const mark = hiddenMark(dread);
    return { type: 'hidden', danger: null, label: mark, art: null, mark, tone: 'dread' };
  }
  const { enemyTypeHint = 'basic', dangerLevel: danger } = shown.preview;
  const byRank = { basic: SIGNAGE.combat, elite: ELITE, boss: BOSS_AT_LARGE };
  const { label, art, tone } = shown.type === 'combat' ? byRank[enemyTypeHint] : SIGNAGE[shown.type];
  const sign = { type: shown.type, danger, label: t(label), art: emblem(art), mark: null, tone };
  return enemyTypeHint === 'boss' ? { ...sign, toTheDeath: true } : sign;
}

export function trueSign(room: RoomInstanceState, content: ContentRegistry): RoomSign {
  return signFor({ type: room.type, preview: truePreview(room, content) }, 0);
}

/** What the player was first told of a room, or null if they never had sight of it from outside. */
export function firstSign(context: ViewContext, room: RoomInstanceState): RoomSign | null {
  const sighting = dungeonPlaceOf(context.run).sightings[room.id];
  if (!sighting) return null;
  return signFor(
    showRoom(room, atFirstSight(sighting), { ...lookoutOf(context), dread: sighting.dread }),
    sighting.dread,
  );
}

export function signFromOutside(context: ViewContext, room: RoomInstanceState, dread: number): RoomSign {
  const shown = showFromOutside(context, room, dread);
  return shown ? signFor(shown, dread) : unknownSign();
}

export function signOf(context: ViewContext, room: RoomInstanceState): RoomSign {
  return room.state === 'unexplored'
    ? signFromOutside(context, room, context.run.dread.level)
    : trueSign(room, context.content);
}
