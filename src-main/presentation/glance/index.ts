import type { RunCommand } from '../../../src-shared/commands/run';
import type { FloorMap } from '../../../src-shared/views/floor-map';
import type { RoomType } from '../../../src-shared/vocabulary';
import { heroArmor, maxStamina, weaponDamage } from '../../core/combat';
import { type Fight, fightOf, type Hero, maxHealthOf } from '../../core/combatant';
import type { ContentRegistry, EventTemplate } from '../../core/content';
import type { RunState } from '../../core/engine';
import type { FloorNumber, Range } from '../../core/foundation';
import type { ItemInstance } from '../../core/hero';
import { currentRoomOf, dungeonOf } from '../../core/places/dungeon';
import { presentMap } from '../dungeon/map';
import { shownDamage } from '../foe';
import { perceiveFight } from '../perceived-fight';
import type { ViewContext } from '../view-context';
import { choiceCommands, eventOnOffer, itemCommands, itemsOnOffer, useCommands } from './commands';

export interface GlancedFoe {
  /** As it is shown, lies and all. It has the shape of a fight, so that the rules' arithmetic works on it. */
  readonly fight: Fight;
  /** Of each hit of the move that it is shown to intend, after armour. */
  readonly hit: Range;
}

function glanceAtFoe(context: ViewContext, trueFight: Fight): GlancedFoe {
  const seen = perceiveFight(context, trueFight);
  const fight: Fight = {
    kind: 'fight',
    id: seen.id,
    monsterId: seen.monsterId,
    rank: seen.rank,
    lairId: null,
    instanceId: seen.id,
    might: seen.might,
    health: seen.health,
    maxHealth: seen.maxHealth,
    statuses: seen.statuses,
    phase: seen.phase,
    // The true count would give away a false intent.
    movesBegun: 0,
    moveId: seen.moveId,
    preparing: seen.preparing,
    turn: seen.turn,
    stamina: seen.stamina,
    opening: seen.opening,
  };
  return { fight, hit: shownDamage(context, fight) };
}

/**
 * What a run's view tells of a dungeon, as figures and without the words, which cost most of a simulation's time.
 * It is all that a bot is given. Each method does its work only when it is called.
 */
export class Glance {
  /** The hero's own numbers are always true. */
  readonly hero: Hero;
  readonly dread: number;
  readonly hasTrueSight: boolean;
  readonly floor: FloorNumber;
  readonly roomId: string;
  readonly roomType: RoomType;
  readonly foe: GlancedFoe | null;
  readonly #telling: ViewContext;

  constructor(run: RunState, content: ContentRegistry) {
    const room = currentRoomOf(dungeonOf(run));
    const fight = fightOf(run);
    this.#telling = { run, content };
    this.hero = run.hero;
    this.dread = run.dread.level;
    this.hasTrueSight = run.dread.truthRooms > 0;
    this.floor = room.floor;
    this.roomId = room.id;
    this.roomType = room.type;
    this.foe = fight && glanceAtFoe(this.#telling, fight);
  }

  figures(): HeroFigures {
    const { run, content } = this.#telling;
    return {
      maxHealth: maxHealthOf(run.hero, content),
      maxStamina: maxStamina(run.hero, content),
      damage: weaponDamage(run, content),
      armor: heroArmor(run, content),
    };
  }

  choices(): RunCommand[] {
    return choiceCommands(this.#telling);
  }

  itemActions(): RunCommand[] {
    return itemCommands(this.#telling);
  }

  /** Those of `itemActions` that use up one of these items. */
  usesOf(items: readonly ItemInstance[]): RunCommand[] {
    return useCommands(this.#telling, items);
  }

  event(): EventTemplate | null {
    return eventOnOffer(this.#telling);
  }

  ground(): readonly ItemInstance[] {
    return itemsOnOffer(this.#telling);
  }

  map(): FloorMap {
    return presentMap(this.#telling);
  }
}

export interface HeroFigures {
  readonly maxHealth: number;
  readonly maxStamina: number;
  readonly damage: Range;
  readonly armor: number;
}
