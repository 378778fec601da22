import { currentFight, type HeldStatus } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import type { StepOutcome } from '../../core/engine';

export type FightOutcome = 'won' | 'died' | 'fled';

/** Stacks, by the status's full id. */
export type Stacks = Readonly<Record<string, number>>;

/** The true figures after one command. */
export interface TurnFigures {
  readonly hero: { readonly health: number; readonly stamina: number; readonly statuses: Stacks };
  readonly foes: readonly { readonly id: string; readonly health: number; readonly statuses: Stacks }[];
  readonly dread: number;
}

function stacksIn(statuses: readonly HeldStatus[]): Stacks {
  return Object.fromEntries(statuses.map(({ id, stacks }) => [id, stacks]));
}

export function figuresOf({ run, endOfFight }: StepOutcome, content: ContentRegistry): TurnFigures {
  const shown = endOfFight ?? run;
  const { health, stamina, statuses } = shown.hero;
  return {
    hero: { health, stamina, statuses: stacksIn(statuses) },
    foes: currentFight({ run: shown, content }).foes.map((foe) => ({
      id: foe.templateId,
      health: foe.health,
      statuses: stacksIn(foe.statuses),
    })),
    dread: run.dread.level,
  };
}

/** Null while the fight goes on. Whatever comes after it, as the Watcher may, does not count. */
export function outcomeOf({ events, endOfFight }: StepOutcome): FightOutcome | null {
  if (!endOfFight) return null;
  const ended = events.find((event) => event.type === 'COMBAT_ENDED');
  if (!ended) return 'died';
  return ended.result === 'victory' ? 'won' : 'fled';
}
