import type { RunCommand } from '../../../../src-shared/commands/run';
import { currentFight, type Foe, maxHealthOf, monsterOf, standingFoes } from '../../../core/combatant';
import type { ContentRegistry } from '../../../core/content';
import type { Situation } from '../../../core/engine';
import { EvenLuck, PlanningLuck, type Rolls, type Sample, sampled } from './even-luck';
import { backdropOf, keyOf, leftAlone, type Position, positionOf, staged } from './position';
import { healthLostIdly } from './idle';
import { actionsIn, aimOf, oneAimEach, playTurn, withIntents } from './turn';

export const SAMPLES_OF_A_TURN = 5;
const SAMPLES_OF_INTENTS = 7;
const SAMPLES_OF_A_GROUPS_INTENTS = 3;
/** A turn is played with each foe at the top of the band that its health is in. */
const HEALTH_BANDS = 2;
/** Past this many, all that has been learned is forgotten. It only costs time to learn again. */
const MOST_POSITIONS_KEPT = 40_000;

/** One way in which a command can go. */
export interface Outcome {
  readonly loss: number;
  readonly dread: number;
  /** Null once the fight is over. */
  readonly next: Node | null;
  /** The foes' healths that it was played with, and those that it left. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  readonly command: RunCommand;
  readonly sample: Sample;
  /** The same turn, by other healths that it has been played with. */
  refitted: Map<string, Outcome> | undefined;
}

export interface Node {
  readonly id: number;
  readonly position: Position;
  /** Of each foe, and 0 for one that is gone. */
  readonly maxHealths: readonly number[];
  /** For each foe, from the lowest, the healths at which a phase or a band begins. */
  readonly brinks: readonly (readonly number[])[];
  /** The positions that the foes' picks of moves lead to, with the chance of each. */
  intents: ReadonlyMap<Node, number> | undefined;
  /** For each foe, the health that its statuses will take with no more help. */
  ailing: readonly number[] | undefined;
  /** By the bands of the foes' health and the one aimed at: for each command, its equally likely outcomes. */
  readonly turns: Map<number, readonly (readonly Outcome[])[]>;
}

interface Library {
  readonly graphs: Map<string, FightGraph>;
  positions: number;
}

/**
 * What the real rules have been seen to do, for one outfit. It is filled in as it is asked, and each answer depends on
 * the question alone, so it makes no difference which fights came before.
 */
export class FightGraph {
  readonly #nodes = new Map<string, Node>();
  readonly #ailments = new Map<string, number>();

  constructor(
    private readonly backdrop: Situation,
    private readonly rolls: Rolls,
    private readonly library: Library,
  ) {}

  nodeOf(situation: Situation): Node {
    const position = positionOf(situation);
    const key = keyOf(position);
    let node = this.#nodes.get(key);
    if (!node) {
      const stage = staged(this.backdrop, position, []);
      const maxHealths = position.fight.foes.map(({ gone }, index) =>
        gone ? 0 : maxHealthOf(stage, index + 1),
      );
      const brinks = maxHealths.map((most, index) =>
        [1 / HEALTH_BANDS, ...monsterOf(stage, index + 1).phases.map(({ below }) => below)]
          .map((share) => Math.floor(most * share))
          .sort((a, b) => a - b),
      );
      node = {
        id: this.#nodes.size,
        position,
        maxHealths,
        brinks,
        intents: undefined,
        ailing: undefined,
        turns: new Map(),
      };
      this.#nodes.set(key, node);
      this.library.positions++;
    }
    return node;
  }

  intentsAt(node: Node): ReadonlyMap<Node, number> {
    return (node.intents ??= this.#pickIntents(node));
  }

  ailingAt(node: Node): readonly number[] {
    return (node.ailing ??= node.position.fight.foes.map((foe) => {
      if (foe.statuses.length === 0) return 0;
      return Math.max(0, this.#wasting(foe) - this.#wasting({ ...foe, statuses: [] }));
    }));
  }

  /** In the turns ahead, each skill is tried on the weakest foe alone. */
  turnsAt(node: Node, healths: readonly number[]): readonly (readonly Outcome[])[] {
    const bandOf = (most: number, index: number): number =>
      Math.min(HEALTH_BANDS, Math.ceil(((healths[index] ?? 0) * HEALTH_BANDS) / most));
    const weakest = healths.indexOf(Math.min(...healths.filter((health) => health > 0))) + 1;
    const key = node.maxHealths.reduce(
      (sofar, most, index) => (most === 0 ? sofar : sofar * (HEALTH_BANDS + 1) + bandOf(most, index)),
      weakest,
    );
    let turns = node.turns.get(key);
    if (!turns) {
      const before = node.maxHealths.map(
        (most, index) => most && Math.ceil((most * bandOf(most, index)) / HEALTH_BANDS),
      );
      const stage = staged(this.backdrop, node.position, before);
      turns = oneAimEach(actionsIn(stage), (command) => Number(aimOf(command) === weakest)).map((command) =>
        sampled(
          SAMPLES_OF_A_TURN,
          (sample) => new EvenLuck(this.rolls, sample),
          (luck, sample) => this.#play(stage, { before, command, sample }, luck),
        ),
      );
      node.turns.set(key, turns);
    }
    return turns;
  }

  /** The outcome as it is for foes with these healths: played again, if it would take one past a brink that it did not. */
  fitted(node: Node, outcome: Outcome, healths: readonly number[]): Outcome {
    const refit = (played: number, index: number): number => {
      const after = outcome.after[index] ?? 0;
      const realAfter = (healths[index] ?? 0) + after - played;
      if (after > 0 && realAfter <= 0) return 1;
      const brink = node.brinks[index]?.find((health) => realAfter <= health && health < after);
      return brink === undefined || after >= played ? played : brink + played - after;
    };
    if (outcome.before.every((played, index) => refit(played, index) === played)) return outcome;
    const before = outcome.before.map(refit);
    const key = before.join();
    let refitted = outcome.refitted?.get(key);
    if (!refitted) {
      const { command, sample } = outcome;
      const stage = staged(this.backdrop, node.position, before);
      refitted = this.#play(stage, { before, command, sample }, new EvenLuck(this.rolls, sample));
      (outcome.refitted ??= new Map()).set(key, refitted);
    }
    return refitted;
  }

  #wasting(foe: Foe): number {
    const position = leftAlone(foe);
    const key = keyOf(position);
    let lost = this.#ailments.get(key);
    if (lost === undefined)
      this.#ailments.set(key, (lost = healthLostIdly(this.backdrop, position, this.rolls)));
    return lost;
  }

  #play(
    stage: Situation,
    { before, command, sample }: Pick<Outcome, 'before' | 'command' | 'sample'>,
    luck: EvenLuck,
  ): Outcome {
    const { after, isFatal, loss, dread, healths } = playTurn(stage, command, luck);
    // Death ends the fight too, and must not pass for a cheap way out of a long one.
    const cost = isFatal ? 2 * loss : loss;
    const next = after && this.nodeOf(after);
    return { loss: cost, dread, next, before, after: healths, command, sample, refitted: undefined };
  }

  #pickIntents(node: Node): Map<Node, number> {
    if (node.position.fight.foes.every(({ plan, gone }) => plan ?? gone)) return new Map([[node, 1]]);
    const stage = staged(this.backdrop, node.position, node.maxHealths);
    const picks = sampled(
      standingFoes(stage).length > 1 ? SAMPLES_OF_A_GROUPS_INTENTS : SAMPLES_OF_INTENTS,
      (sample) => new PlanningLuck(this.rolls, sample),
      (luck) => withIntents(stage, luck),
    );
    const nodes = new Map<string, Node>();
    const chances = new Map<Node, number>();
    for (const pick of picks) {
      const moves = currentFight(pick)
        .foes.map(({ plan }) => plan?.skillId)
        .join();
      const planned = nodes.get(moves) ?? this.nodeOf(pick);
      nodes.set(moves, planned);
      chances.set(planned, (chances.get(planned) ?? 0) + 1 / picks.length);
    }
    return chances;
  }
}

// The same outfit meets the same monsters in run after run.
const libraries = new WeakMap<ContentRegistry, Library>();

export function graphFor(situation: Situation, rolls: Rolls): FightGraph {
  const { content } = situation;
  let library = libraries.get(content);
  if (!library || library.positions > MOST_POSITIONS_KEPT)
    libraries.set(content, (library = { graphs: new Map(), positions: 0 }));
  const run = backdropOf(situation);
  const key = JSON.stringify([run, rolls]);
  let graph = library.graphs.get(key);
  if (!graph) library.graphs.set(key, (graph = new FightGraph({ run, content }, rolls, library)));
  return graph;
}
