import type { RunCommand } from '../../../src-shared/commands/run';
import type { Scenery } from '../../core/content';
import {
  barriersOf,
  type FloorState,
  holdsFight,
  livingMonsterOf,
  moveThrough,
  planFloor,
  type RoomConnection,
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
import { surelyKills } from './lethal';

/** One thing that the hero can do in a room. */
export interface Deed extends Needs {
  readonly room: RoomInstanceState;
  /** Where it leaves the hero. */
  readonly to: RoomInstanceState;
  readonly door?: RoomConnection;
  readonly command: RunCommand;
  readonly text: string;
  /** The room's monster must die first. Fights count as won, so that only adds its spoils to the gains. */
  readonly afterFight: boolean;
  readonly gains: readonly Fact[];
  readonly losses: readonly Fact[];
}

export const KILL = { text: 'win the fight', command: { type: 'attack' } } as const;

export function deedsOn(floor: FloorState, source: Source): Deed[] {
  const { authoredRooms } = planFloor(source.template, floor.floorNumber, source.registry);
  return Object.values(floor.rooms).flatMap((room) => {
    const scenery = authoredRooms[room.layoutIndex]?.scenery ?? [];
    const spoils = sureSpoils(room, source);
    return [
      ...room.connections.map((door) => walkThrough(door, room, floor, source)),
      ...killIn(room),
      ...searchOf(room, source),
      ...scenery.flatMap((each) => handlingOf(each, room, source)),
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
    isUndecided: false,
    gains: [],
    losses: [],
  };
}

function walkThrough(door: RoomConnection, room: RoomInstanceState, floor: FloorState, source: Source): Deed {
  const barriers = barriersOf(room, door);
  const locks = barriers.flatMap((barrier): Fact[] => {
    if (barrier.kind === 'locked') return [`key ${barrier.key}`];
    return barrier.kind === 'flag' ? [`flag ${barrier.flag}`] : [];
  });
  return {
    room,
    text: door.direction ?? `"${door.label ?? ''}"`,
    command: moveThrough(door),
    to: roomOn(floor, door.targetRoomId),
    door,
    afterFight: holdsFight(room) || barriers.some(({ kind }) => kind === 'guarded'),
    ...needsOf(locks, door.if, source),
    gains: [],
    losses: [],
  };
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

function handlingOf({ id, name, use }: Scenery, room: RoomInstanceState, source: Source): Deed[] {
  const required = use && factsRequired(use.requires, source);
  if (!required) return [];
  const survival: Fact[] = surelyKills(use.effects, source) ? ['survival'] : [];
  const deed = deedIn(room, `use ${name}`, { type: 'scenery', sceneryId: id, action: 'use' });
  return [
    {
      ...deed,
      ...needsOf([...survival, ...deed.needs, ...required], use.requires.if, source),
      gains: sureGains(use.effects, source),
      losses: possibleLosses(use.effects, source),
    },
  ];
}
