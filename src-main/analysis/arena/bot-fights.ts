import { setImmediate } from 'node:timers/promises';
import { heroSkills } from '../../core/combatant';
import { step } from '../../core/engine';
import { createRNG, type GameEvent, sum } from '../../core/foundation';
import { Glance } from '../../presentation/glance';
import { type BotName, createBot } from '../bots';
import { seedSequence } from '../seeds';
import { type Arena, enterArena } from './arena';
import { type FightOutcome, figuresOf, outcomeOf } from './turns';

export interface BotPlan {
  readonly bot: BotName;
  readonly runs: number;
  /** The first fight's seed. */
  readonly seed: string;
}

/** The fights that are neither won nor died in were fled. */
export interface BotReport {
  readonly runs: number;
  readonly won: number;
  readonly died: number;
  readonly meanHealthLost: number;
  /** Shares of all turns, by full id. The rest went on items, flight and waiting. */
  readonly skills: Readonly<Record<string, number>>;
}

interface Watching {
  readonly onProgress?: (done: number, total: number) => void;
  /** Stops the fights, and rejects. */
  readonly signal?: AbortSignal;
}

interface FightRecord {
  readonly outcome: FightOutcome;
  readonly healthLost: number;
  /** For each turn, the skill that was chosen, if any. */
  readonly skillIds: readonly (string | null)[];
}

function healthGainedIn(events: readonly GameEvent[]): number {
  return sum(events.map((event) => (event.type === 'HEALTH_CHANGED' ? event.amount : 0)));
}

async function playFight(
  arena: Arena,
  name: BotName,
  seed: string,
  signal?: AbortSignal,
): Promise<FightRecord> {
  const { content } = arena;
  let latest = enterArena(arena, seed);
  const health = (): number => figuresOf(latest, content).hero.health;
  const healthBefore = health() - healthGainedIn(latest.events);
  const bot = createBot(name, { content, dungeonId: latest.run.dungeonId, rng: createRNG(`bot/${seed}`) });
  const skillIds: (string | null)[] = [];
  for (;;) {
    // The Studio's window is served from this thread.
    await setImmediate(undefined, { signal });
    const outcome = outcomeOf(latest);
    if (outcome) return { outcome, healthLost: healthBefore - health(), skillIds };

    const command = bot(new Glance(latest.run, content));
    const stepped = command && step(latest.run, command, content);
    if (!stepped?.success) throw new Error(`The ${name} bot got stuck in the fight with the seed "${seed}".`);
    skillIds.push(command?.type === 'skill' ? command.skillId : null);
    latest = stepped.value;
  }
}

export async function fightByBot(
  arena: Arena,
  { bot, runs, seed }: BotPlan,
  { onProgress, signal }: Watching = {},
): Promise<BotReport> {
  const seedAt = seedSequence(seed);
  const known = heroSkills({ run: enterArena(arena, seed).run, content: arena.content });
  const uses = new Map(known.map(({ id }) => [id, 0]));
  const totals = { won: 0, died: 0, fled: 0, healthLost: 0, turns: 0 };
  for (let index = 0; index < runs; index++) {
    const { outcome, healthLost, skillIds } = await playFight(arena, bot, seedAt(index), signal);
    totals[outcome]++;
    totals.healthLost += healthLost;
    totals.turns += skillIds.length;
    for (const id of skillIds) if (id !== null) uses.set(id, (uses.get(id) ?? 0) + 1);
    onProgress?.(index + 1, runs);
  }
  const { won, died, healthLost, turns } = totals;
  const skills = Object.fromEntries([...uses].map(([id, count]) => [id, count / Math.max(1, turns)]));
  return { runs, won, died, meanHealthLost: healthLost / runs, skills };
}
