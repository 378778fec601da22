import { clamp } from '../../../core/foundation';
import type { FightGraph, Node, Outcome } from './fight-graph';

/** What a search counts as a cost, in points of the hero's health. */
export interface Prices {
  readonly turn: number;
  readonly dread: number;
  /** Of each point of health that the foes still have where the search stops. */
  readonly foeHealth: number;
}

/** What the best play is expected to bring, as far as the search looks. */
export interface Estimate {
  /** Health lost, with the price of turns and of Dread. */
  readonly spent: number;
  /** The `workIn` the foes that are left. */
  readonly left: number;
}

const FIGHT_OVER: Estimate = { spent: 0, left: 0 };
const LEAST_PACE = 0.1;
const MOST_PACE = 1.5;
const WORK_OF_STAMINA = 3;
const MOST_DONE_BY_STAMINA = 0.6;
/** Harm that a status has yet to do counts for less than harm done. */
const TRUST_IN_AILMENTS = 0.7;
/** Each foe attacks until it falls, so health counts for more the more foes wait behind it. */
const WEIGHT_OF_ANOTHER_FOE = 0.6;

/**
 * How much there is to do, in points of a lone foe's health, for a hero who takes the weakest first. Stamina in hand
 * counts as work done, or a search would spend it all on its last turn.
 */
export function workIn(healths: readonly number[], stamina: number): number {
  const sorted = healths.length > 1 ? healths.toSorted((a, b) => b - a) : healths;
  const work = sorted.reduce(
    (total, health, place) => total + health * (1 + place * WEIGHT_OF_ANOTHER_FOE),
    0,
  );
  return work - Math.min(work * MOST_DONE_BY_STAMINA, stamina * WORK_OF_STAMINA);
}

/** The price of the foes' health at which an estimate's own pace would finish the fight. */
export function paceOf({ spent, left }: Estimate, work: number): number {
  return clamp(spent / Math.max(1, work - left), LEAST_PACE, MOST_PACE);
}

function healthsAfter({ before, after }: Outcome, healths: readonly number[]): number[] {
  return after.map((health, index) => {
    const [played, real] = [before[index], healths[index]];
    if (health === 0 || played === undefined || real === undefined || played === 1) return health;
    return Math.max(1, real + health - played);
  });
}

/** An expectimax search of a fight's graph. */
export class Lookahead {
  /** How many outcomes it has weighed, whether or not the graph knew them already. */
  weighed = 0;
  readonly #known = new Map<string, Estimate>();

  constructor(
    private readonly graph: FightGraph,
    private readonly prices: Prices,
    private readonly mostWeighed: number,
  ) {}

  /** It ran out of its allowance, and stopped short of its depth somewhere. */
  get isSpent(): boolean {
    return this.weighed >= this.mostWeighed;
  }

  costOf({ spent, left }: Estimate): number {
    return spent + left * this.prices.foeHealth;
  }

  /** From the start of a turn whose intents may still be open. */
  estimate(node: Node | null, healths: readonly number[], turns: number): Estimate {
    if (!node) return FIGHT_OVER;
    if (turns === 0 || this.isSpent) return { spent: 0, left: this.#workLeft(node, healths) };
    const key = `${node.id}/${turns}/${healths.join()}`;
    const known = this.#known.get(key);
    if (known) return known;

    const estimate = { spent: 0, left: 0 };
    for (const [planned, chance] of this.graph.intentsAt(node)) {
      const { spent, left } = this.#bestAnswer(planned, healths, turns);
      estimate.spent += chance * spent;
      estimate.left += chance * left;
    }
    this.#known.set(key, estimate);
    return estimate;
  }

  #workLeft(node: Node, healths: readonly number[]): number {
    const ailing = this.graph.ailingAt(node);
    const left = healths.map(
      (health, index) => health - TRUST_IN_AILMENTS * Math.min(health, ailing[index] ?? 0),
    );
    return workIn(left, node.position.hero.stamina);
  }

  #bestAnswer(node: Node, healths: readonly number[], turns: number): Estimate {
    let best: Estimate | undefined;
    for (const outcomes of this.graph.turnsAt(node, healths)) {
      const answer = { spent: this.prices.turn, left: 0 };
      for (const typical of outcomes) {
        this.weighed++;
        const outcome = this.graph.fitted(node, typical, healths);
        const { spent, left } = this.estimate(outcome.next, healthsAfter(outcome, healths), turns - 1);
        answer.spent += (outcome.loss + outcome.dread * this.prices.dread + spent) / outcomes.length;
        answer.left += left / outcomes.length;
      }
      if (!best || this.costOf(answer) < this.costOf(best)) best = answer;
    }
    return best ?? FIGHT_OVER;
  }
}
