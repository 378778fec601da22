import type { RunCommand } from '../../../src-shared/commands/run';
import { type AuthoredRoom, type Effect, type Scenery, usesOf } from '../../core/content';
import {
  barriersOf,
  commandToUse,
  destinationsOf,
  type FloorState,
  holdsFight,
  livingMonsterOf,
  moveThrough,
  planFloor,
  type RoomConnection,
  roomDrawnAs,
  type RoomInstanceState,
  roomOn,
} from '../../core/places/dungeon';
import {
  type Fact,
  factsOfItem,
  factsRequired,
  possibleLosses,
  type Source,
  sureChestFacts,
  sureGains,
  sureSpoils,
} from './facts';
import { type Needs, needsOf } from './conditions';
import { perilOf } from './lethal';
import { entryEffectsOf } from './reading';

/** One thing that the hero can do in a room. */
export interface Deed extends Needs {
  readonly room: RoomInstanceState;
  /** Where it leaves the hero. */
  readonly to: RoomInstanceState;
  /** Scenery that moves the hero counts as a one-way door. */
  readonly door?: RoomConnection;
  readonly command: RunCommand;
  readonly text: string;
  /** The room's monster must die first. Fights count as won, so that only adds its spoils to the gains. */
  readonly afterFight: boolean;
  readonly gains: readonly Fact[];
  readonly losses: readonly Fact[];
}

export const KILL = { text: 'win the fight', command: { type: 'attack' } } as const;

interface Setting {
  readonly floor: FloorState;
  readonly authoredRooms: readonly AuthoredRoom[];
  readonly source: Source;
}

export function deedsOn(floor: FloorState, source: Source): Deed[] {
  const { authoredRooms } = planFloor(source.template, floor.floorNumber, source.registry);
  const setting = { floor, authoredRooms, source };
  return Object.values(floor.rooms).flatMap((room) => {
    const scenery = authoredRooms[room.layoutIndex]?.scenery ?? [];
    const spoils = sureSpoils(room, source);
    return [
      ...room.connections.flatMap((door) => walksThrough(door, room, setting)),
      ...killIn(room),
      ...searchOf(room, source),
      ...scenery.flatMap((each) => handlingsOf(each, room, setting)),
    ].map((deed) =>
      deed.afterFight && spoils.length > 0 ? { ...deed, gains: [...deed.gains, ...spoils] } : deed,
    );
  });
}

function deedIn(room: RoomInstanceState, text: string, command: RunCommand): Deed {
  const needs: Fact[] = room.dark ? ['light'] : [];
  return {
    room,
    to: room,
    text,
    command,
    afterFight: holdsFight(room),
    needs,
    conditions: [],
    isUndecided: false,
    gains: [],
    losses: [],
  };
}

/** With what it needs of the hero's life. */
function survived(deed: Deed, effects: readonly Effect[], { authoredRooms, source }: Setting): Deed {
  const onEntry = deed.door ? entryEffectsOf(authoredRooms[deed.to.layoutIndex]) : [];
  const peril = perilOf([...effects, ...onEntry], source);
  if (peril === 'sure') return { ...deed, needs: ['survival', ...deed.needs] };
  return peril === 'unknown' ? { ...deed, isUndecided: true } : deed;
}

/** A door of chance is a deed for each room that it may lead to, since some play is led there. */
function walksThrough(door: RoomConnection, room: RoomInstanceState, setting: Setting): Deed[] {
  const barriers = barriersOf(room, door);
  const locks = barriers.flatMap((barrier): Fact[] => {
    if (barrier.kind === 'locked') return [`key ${barrier.key}`];
    return barrier.kind === 'flag' ? [`flag ${barrier.flag}`] : [];
  });
  const way = door.direction ?? `"${door.label ?? ''}"`;
  return destinationsOf(door).map((roomId) => {
    const to = roomOn(setting.floor, roomId);
    const deed = {
      room,
      text: door.chances ? `${way} (by chance to "${to.authoredId ?? ''}")` : way,
      command: moveThrough(door),
      to,
      door,
      afterFight: holdsFight(room) || barriers.some(({ kind }) => kind === 'guarded'),
      ...needsOf(locks, [door.if, door.hiddenUntil], setting.source),
      gains: [],
      losses: [],
    };
    return survived(deed, door.effects ?? [], setting);
  });
}

function killIn(room: RoomInstanceState): Deed[] {
  const kill = deedIn(room, KILL.text, KILL.command);
  return livingMonsterOf(room) ? [{ ...kill, afterFight: true, needs: [] }] : [];
}

function searchOf(room: RoomInstanceState, source: Source): Deed[] {
  const deeds = room.items.map(({ id, templateId }) => ({
    ...deedIn(room, `take ${source.registry.get('item', templateId).name}`, { type: 'take', itemId: id }),
    gains: factsOfItem(templateId, source),
  }));
  if (room.contents.type !== 'treasure') return deeds;

  const { chestType } = room.contents;
  const action = chestType === 'locked' ? 'force' : 'open';
  const opening = deedIn(room, `${action} the chest`, { type: 'chest', action });
  return [...deeds, { ...opening, gains: sureChestFacts(chestType, source) }];
}

function handlingsOf(scenery: Scenery, room: RoomInstanceState, setting: Setting): Deed[] {
  const { floor, source } = setting;
  return usesOf(scenery).flatMap((use) => {
    const required = factsRequired(use.requires, source);
    if (!required) return [];
    const text = `use ${scenery.name}${use.id === undefined ? '' : ` ("${use.label}")`}`;
    const deed = deedIn(room, text, commandToUse(scenery, use));
    const to = use.to === undefined ? null : roomDrawnAs(floor, use.to);
    const handling: Deed = {
      ...deed,
      ...(to && { to, door: { targetRoomId: to.id, direction: null, oneWay: true } }),
      ...needsOf([...deed.needs, ...required], [use.requires.if], source),
      gains: sureGains(use.effects, source),
      losses: possibleLosses(use.effects, source),
    };
    return survived(handling, use.effects, setting);
  });
}
