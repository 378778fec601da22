import type { Scene } from '../../../src-shared/views/scene';
import { andList, msg, packText, t } from '../../../src-shared/words';
import { fightOf, HERO, maxHealthOf } from '../../core/combatant';
import { seesTruly } from '../../core/dread';
import {
  authoredRoomOf,
  currentFloorOf,
  currentRoomOf,
  DEFAULT_WARNING,
  destinationsOf,
  dungeonOf,
  featureInSight,
  isUnlit,
  livingMonsterOf,
  type RoomInstanceState,
  roomOn,
  sceneryInSight,
  shadeIn,
} from '../../core/places/dungeon';
import { emblem, monsterArt, presentArt } from '../art';
import { scrawlsFor } from '../dread';
import { featureFigureId, featureFocus, featureProse } from '../feature';
import { glowOf } from '../glow';
import { presentLook } from '../look';
import { shadeInScene } from '../shade';
import type { ViewContext } from '../view-context';
import { sentences } from '../wording';
import { archesOf } from './doors';
import { roomDescription, roomName, themeIdOf } from './prose';
import { describeWayOutBelow } from './stairs';

const DARKNESS = msg('It is pitch dark. Without a light you can find the doors, and nothing else.');

function focusOf(context: ViewContext, room: RoomInstanceState): Scene['focus'] {
  const { run, content } = context;
  const resident = livingMonsterOf(room);
  if (resident) {
    const monster = content.get('monster', resident.templateId);
    return {
      figureId: monster.id,
      art: monsterArt(monster),
      tone: 'danger',
      label: monster.name,
      spent: false,
    };
  }
  if (room.type === 'stairwell' && !authoredRoomOf(dungeonOf(run), room, content)?.extractOnly)
    return { figureId: null, art: emblem('3d-stairs'), tone: 'plain', label: t('The stairs'), spent: false };
  const feature = featureInSight(run, room, content);
  if (feature) return { ...featureFocus(context, feature), figureId: featureFigureId(context, feature) };
  const scenery = sceneryInSight(run, room, content).find(({ art, figure }) => art ?? figure);
  return scenery
    ? {
        figureId: scenery.figure ?? null,
        art: presentArt(scenery.art, 'magnifying-glass'),
        tone: 'plain',
        label: scenery.name,
        spent: false,
      }
    : null;
}

/** The threshold's plain word on whether the hero is fit for what lies beyond. */
function readiness({ run, content }: ViewContext): string {
  const { hero, dread } = run;
  const maxHealth = maxHealthOf({ run, content }, HERO);
  const supplies = hero.bag.filter(
    ({ templateId }) => content.get('item', templateId).type === 'consumable',
  ).length;
  const worries = [
    hero.health * 3 < maxHealth * 2 && t('you are hurt'),
    supplies === 0 && t('you have nothing left to use'),
    dread.level >= content.tuning.dread.tierStarts.shaken &&
      !seesTruly({ run, content }, 'trueIntents') &&
      t('you cannot trust your eyes'),
  ].filter((worry) => worry !== false);
  return sentences(
    t(
      '{health} of {maxHealth} health, {supplies, plural, one {# item} other {# items}} to use, {dread} Dread.',
      { health: hero.health, maxHealth, supplies, dread: dread.level },
    ),
    worries.length > 0
      ? t('Think twice: {worries}.', { worries: andList(worries) })
      : t('You are as ready as you will be.'),
  );
}

function proseOf(context: ViewContext, room: RoomInstanceState): string {
  const { contents } = room;
  if (isUnlit(context.run, room, context.content)) return t(DARKNESS);
  if (contents.type === 'threshold' && contents.bossReady)
    return sentences(
      contents.warningText === DEFAULT_WARNING.text
        ? t(DEFAULT_WARNING)
        : packText(contents.warningText, context.run.dungeonId),
      readiness(context),
    );
  const feature = featureInSight(context.run, room, context.content);
  const story = feature && featureProse(context, feature);
  // An author's own words for a room are never crowded out by its event's.
  if (story && room.authoredId === undefined) return story;
  return sentences(roomDescription(context, room), story, describeWayOutBelow(context));
}

function isMonsterNear({ run }: ViewContext, room: RoomInstanceState): boolean {
  const floor = currentFloorOf(dungeonOf(run));
  const neighbours = room.connections.flatMap(destinationsOf).map((id) => roomOn(floor, id));
  return (
    fightOf(run) !== null ||
    [room, ...neighbours].some((each) => livingMonsterOf(each) ?? shadeIn(run, each.id))
  );
}

export function presentScene(context: ViewContext): Scene {
  const { run, content } = context;
  const room = currentRoomOf(dungeonOf(run));
  const themeId = themeIdOf(context, room);
  const authored = authoredRoomOf(dungeonOf(run), room, content);
  const look = content.get('theme', authored?.theme ?? themeId);
  return {
    key: room.id,
    set: authored?.extractOnly ? 'exit' : room.type,
    ...presentLook(context, look.id),
    backdropId: authored?.backdrop ?? look.rooms[room.type].backdrop ?? look.backdrop ?? null,
    title: roomName(context, room),
    prose: proseOf(context, room),
    doors: archesOf(context),
    focus: focusOf(context, room),
    ...shadeInScene(context),
    dark: isUnlit(run, room, content),
    glow: isMonsterNear(context, room) ? glowOf(context) : null,
    whispers: scrawlsFor(context, room.id, themeId),
  };
}
