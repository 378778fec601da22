import type { RunCommand } from '../../../src-shared/commands/run';
import type { Rank, Rarity } from '../../../src-shared/vocabulary';
import { fightOf } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import { doorLiesOf, type RunState, type StepOutcome } from '../../core/engine';
import { type FloorNumber, sum } from '../../core/foundation';
import { possessions } from '../../core/hero';
import { currentFloorOf, doorsOf, dungeonOf, roomOn } from '../../core/places/dungeon';
import { signOf } from '../../presentation/dungeon/signs';
import { causeName } from '../../presentation/journal/causes';
import { capitalised } from '../../presentation/wording';

export type Outcome = 'won' | 'extracted' | 'died' | 'stuck';

export interface Arrival {
  readonly dread: number;
  readonly health: number;
  readonly gold: number;
}

export interface Killer {
  /** A monster's, an event's or an item's full id, or a word such as `trap`. */
  readonly id: string;
  readonly name: string;
}

/** Of doors, intents and phantoms together. */
export interface LieCount {
  readonly met: number;
  readonly caught: number;
  readonly wrongCalls: number;
}

/** What is kept of one run. Every figure is whole, so that sums do not depend on their order. */
export interface RunRecord {
  readonly seed: string;
  readonly outcome: Outcome;
  /** How the hero came to each floor, from the first. */
  readonly arrivals: readonly Arrival[];
  readonly floor: FloorNumber;
  readonly killer: Killer | null;
  readonly commands: number;
  readonly peakDread: number;
  readonly metLieAtFork: boolean;
  readonly lies: LieCount;
  /** Those that were fought to a death. */
  readonly fights: readonly { readonly rank: Rank; readonly turns: number }[];
  /** The turns of all fights, and how many went on each skill. */
  readonly turns: number;
  readonly skillUses: Readonly<Record<string, number>>;
  readonly banked: {
    readonly gold: number;
    readonly itemValue: number;
    readonly rarities: readonly Rarity[];
  };
}

/** The commands that take a turn of a fight. */
const TURNS: readonly RunCommand['type'][] = ['skill', 'use', 'flee', 'wait'];

function killerOf({ ending }: RunState, content: ContentRegistry): Killer | null {
  if (!ending?.cause) return null;
  const { cause, killerId } = ending;
  if (killerId !== null) return { id: killerId, name: content.get('monster', killerId).name };
  return { id: 'id' in cause ? cause.id : cause.kind, name: capitalised(causeName(cause, content)) };
}

function outcomeOf({ ending }: RunState): Outcome {
  if (!ending) return 'stuck';
  return ending.outcome === 'abandoned' ? 'died' : ending.outcome;
}

function liesOf(run: RunState, content: ContentRegistry): LieCount {
  const doors = doorLiesOf({ run, content });
  const lies = [...doors.lies, ...(run.dread.fightLies ?? [])];
  return {
    met: lies.length,
    caught: lies.filter(({ fate }) => fate === 'caught').length,
    wrongCalls: doors.wrongCalls + (run.dread.wrongFightCalls ?? 0),
  };
}

/** Whether two or more new rooms lie open, and one of them is disguised. */
function isAtLyingFork(run: RunState, content: ContentRegistry): boolean {
  if (run.place?.kind !== 'dungeon') return false;
  const doors = doorsOf({ run, content }).filter(({ connection }) => !connection.chances);
  const newRooms = [...new Set(doors.map(({ roomId }) => roomId))]
    .map((roomId) => roomOn(currentFloorOf(dungeonOf(run)), roomId))
    .filter(({ state }) => state === 'unexplored');
  return (
    newRooms.length > 1 &&
    newRooms.some((room) => !['hidden', 'unknown', room.type].includes(signOf({ run, content }, room).type))
  );
}

/** Watches a run from outside. Unlike the bot, it sees the truth. */
export class RunObserver {
  private readonly arrivals: Arrival[] = [];
  private readonly fights: RunRecord['fights'][number][] = [];
  private metLieAtFork = false;
  private turns = 0;
  private readonly skillUses: Record<string, number> = {};

  constructor(
    private run: RunState,
    private readonly content: ContentRegistry,
  ) {
    this.noteArrival();
  }

  /** Takes what came of each command. */
  see({ run: next, events }: StepOutcome, command: RunCommand): void {
    const fight = fightOf(this.run);
    if (fight && TURNS.includes(command.type)) this.turns++;
    if (command.type === 'skill')
      this.skillUses[command.skillId] = (this.skillUses[command.skillId] ?? 0) + 1;
    const hasMoved = next.tally.route !== this.run.tally.route;
    const isWon = events.some((event) => event.type === 'COMBAT_ENDED' && event.result === 'victory');
    if (fight && (isWon || next.ending)) this.fights.push({ rank: fight.rank, turns: fight.turn });
    const hasChosen = hasMoved || events.some(({ type }) => type === 'DOOR_TESTED');
    if (hasChosen) this.metLieAtFork ||= isAtLyingFork(this.run, this.content);
    this.run = next;
    if (hasMoved) this.noteArrival();
  }

  record(): RunRecord {
    const { run, content, arrivals, fights, metLieAtFork, turns, skillUses } = this;
    const outcome = outcomeOf(run);
    const survived = outcome === 'won' || outcome === 'extracted';
    const items = survived
      ? possessions(run.hero).map(({ templateId }) => content.get('item', templateId))
      : [];
    return {
      seed: run.seed,
      outcome,
      arrivals,
      floor: arrivals.length,
      killer: killerOf(run, content),
      commands: run.steps,
      peakDread: run.tally.peakDread,
      metLieAtFork,
      lies: liesOf(run, content),
      fights,
      turns,
      skillUses,
      banked: {
        gold: survived ? run.hero.gold : 0,
        itemValue: sum(items.map(({ value }) => value)),
        rarities: items.map(({ rarity }) => rarity),
      },
    };
  }

  private noteArrival(): void {
    const { hero, dread, tally } = this.run;
    const floor = tally.route.at(-1)?.floor ?? 1;
    // One league of the Wilds can be several floors more dangerous than the last.
    while (floor > this.arrivals.length)
      this.arrivals.push({ dread: dread.level, health: hero.health, gold: hero.gold });
  }
}
