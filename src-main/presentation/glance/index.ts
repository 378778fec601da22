import type { RunCommand } from '../../../src-shared/commands/run';
import type { MapLink, MapRoom } from '../../../src-shared/views/floor-map';
import type { RoomType, Stance } from '../../../src-shared/vocabulary';
import { isPhantom, stanceOf, standingFoes, type Who } from '../../core/combatant';
import type { ContentRegistry, EventTemplate } from '../../core/content';
import { gazeOf, showDoor, type ShownDoor, withShownFight } from '../../core/dread';
import {
  type CommandOf,
  forecast,
  offersOf,
  placed,
  refusalOf,
  type RunState,
  type Situation,
} from '../../core/engine';
import { eventOnOffer } from '../../core/features';
import type { ItemInstance } from '../../core/hero';
import {
  chartedRoomsOf,
  currentFloorOf,
  currentRoomOf,
  doorsOf,
  dungeonOf,
  moveThrough,
  passesOf,
  shownDoorsOf,
  tallyOf,
  type TallyRow,
  useNamedBy,
} from '../../core/places/dungeon';
import { isEntered, linksOf } from '../dungeon/links';
import { signOf } from '../dungeon/signs';
import type { ViewContext } from '../view-context';
import { type GlancedLand, glanceAtLand } from './land';

export type { GlancedLand, Sight } from './land';

export type GlancedRoom = Pick<MapRoom, 'id' | 'state' | 'sign'>;

/** What can give a fight's lie away. */
export interface GlancedFoe {
  readonly number: Who;
  /** How it stands, which is always true. */
  readonly stance: Stance | null;
  /** The stance of the move that it shows. */
  readonly intentStance: Stance | null;
  readonly castsShadow: boolean;
}

/** An open way out of a room. */
export interface GlancedWay {
  readonly command: CommandOf<'move' | 'scenery'>;
  /** Null where only taking it will tell: a door of chance, or scenery that moves the hero. */
  readonly roomId: string | null;
}

export interface GlancedFloor {
  readonly rooms: readonly GlancedRoom[];
  readonly links: readonly MapLink[];
}

/**
 * What a run's view tells, lies included, without the words and forecasts that are most of a view's cost. It is all
 * that a bot is given. Each method does its work only when it is called.
 */
export class Glance {
  /** The run with its fight as it is shown, and with no seed and no place. */
  readonly shown: Situation;
  /** Null in the Wilds. */
  readonly room: { readonly id: string; readonly type: RoomType } | null;
  readonly #context: ViewContext;

  constructor(run: RunState, content: ContentRegistry) {
    this.#context = { run, content };
    this.shown = { run: { ...withShownFight(this.#context), seed: '', place: null, log: [] }, content };
    const room = run.place?.kind === 'dungeon' ? currentRoomOf(dungeonOf(run)) : null;
    this.room = room && { id: room.id, type: room.type };
  }

  /** The commands of one type that can be given now. */
  legal<Type extends RunCommand['type']>(type: Type): CommandOf<Type>[] {
    return offersOf(this.#context, type)
      .filter(({ refusal }) => refusal === null)
      .map(({ command }) => command);
  }

  allows(command: RunCommand): boolean {
    return refusalOf(this.#context, command) === null;
  }

  foes(): GlancedFoe[] {
    return standingFoes(this.shown).map((number) => ({
      number,
      stance: stanceOf(this.#context, number),
      intentStance: stanceOf(this.shown, number),
      castsShadow: !isPhantom(this.#context, number),
    }));
  }

  event(): EventTemplate | null {
    const here = placed(this.#context);
    return here && eventOnOffer(here);
  }

  /** What lies within reach. */
  ground(): readonly ItemInstance[] {
    const here = placed(this.#context);
    return here && !here.run.encounter ? here.rules.surroundings(here).ground : [];
  }

  /** Whether it is sure to kill, as its button's figures tell. Only an author's rooms hold such a door or lever. */
  isDeadly(command: CommandOf<'move' | 'scenery'>): boolean {
    const { run, content } = this.#context;
    return (
      currentRoomOf(dungeonOf(run)).authoredId !== undefined &&
      forecast(run, command, content).death === 'surely'
    );
  }

  /** Only in a dungeon. */
  ways(): GlancedWay[] {
    const doors = doorsOf(this.#context).map(({ roomId, connection }) => ({
      command: moveThrough(connection),
      roomId: connection.chances ? null : roomId,
    }));
    const scenery = this.legal('scenery').filter(
      (command) => useNamedBy(this.#context, command)?.to !== undefined,
    );
    return [
      ...doors.filter(({ command }) => this.allows(command)),
      ...scenery.map((command) => ({ command, roomId: null })),
    ];
  }

  /** Only in a dungeon. */
  floor(): GlancedFloor {
    const dungeon = dungeonOf(this.#context.run);
    const rooms = chartedRoomsOf(this.#context, currentFloorOf(dungeon));
    return {
      rooms: rooms.map((room) => ({
        id: room.id,
        state: room.id === dungeon.currentRoomId ? 'here' : room.state,
        sign: signOf(this.#context, room),
      })),
      links: linksOf(this.#context.run.dungeonId, rooms, passesOf(this.#context), isEntered),
    };
  }

  /** The evidence of each room of this floor that has been seen and not entered, or of each trail's landmark. */
  doors(): ShownDoor[] {
    if (this.room) return shownDoorsOf(this.#context);
    const here = placed(this.#context);
    return here?.rules.doorsAtHand(here).map((door) => showDoor(door, gazeOf(here))) ?? [];
  }

  /** The Wilds have none. */
  tally(): TallyRow[] {
    return this.room ? tallyOf(this.#context) : [];
  }

  /** Only in the Wilds. */
  land(): GlancedLand {
    return glanceAtLand(this.#context);
  }
}
