import type { RunCommand } from '../../../../src-shared/commands/run';
import { planIntent } from '../../../core/combat';
import { fightOf, foeOf, isDecided, isHeroDead, standingFoes } from '../../../core/combatant';
import { offersAt, ruleFor, type Situation } from '../../../core/engine';
import { bestOf } from '../choosing';
import type { EvenLuck } from './even-luck';
import { nowhere, rehearse } from './rehearsal';

/** However many a pack gives, a bot weighs no more commands of one type than this. */
const MOST_COMMANDS = 48;

export function legalCommands(situation: Situation, type: 'skill' | 'wait' | 'use'): RunCommand[] {
  return offersAt(nowhere(situation), type)
    .filter(({ refusal }) => refusal === null)
    .slice(0, MOST_COMMANDS)
    .map(({ command }) => command);
}

/** The ways to spend a turn that use nothing up. There is always one. */
export function actionsIn(situation: Situation): RunCommand[] {
  const skills = legalCommands(situation, 'skill');
  return skills.length > 0 ? skills : legalCommands(situation, 'wait');
}

export function aimOf(command: RunCommand): number | undefined {
  return command.type === 'skill' ? command.target : undefined;
}

/** Of the commands that use one skill, the first with the best score. */
export function oneAimEach(
  commands: readonly RunCommand[],
  scoreOf: (command: RunCommand) => number,
): RunCommand[] {
  const skillOf = (command: RunCommand): string =>
    command.type === 'skill' ? command.skillId : command.type;
  return [...new Set(commands.map(skillOf))].flatMap(
    (skill) =>
      bestOf(
        commands.filter((command) => skillOf(command) === skill),
        scoreOf,
      ) ?? [],
  );
}

/** Has each foe that has no move in mind pick one. */
export function withIntents(situation: Situation, luck: EvenLuck): Situation {
  const step = rehearse(situation, luck);
  for (const who of standingFoes(step)) if (!foeOf(step, who).plan) planIntent(step, who);
  return step;
}

/** What came of playing one turn by the real rules. */
export interface PlayedTurn {
  /** Null once the fight is over. Foes that pick their moves by weight have yet to. */
  readonly after: Situation | null;
  readonly isFatal: boolean;
  /** The hero's health that went, less what came back. */
  readonly loss: number;
  readonly dread: number;
  /** Of each foe, in order. */
  readonly healths: readonly number[];
}

export function healthsIn({ run }: Situation): number[] {
  return fightOf(run)?.foes.map(({ health, gone }) => (gone ? 0 : health)) ?? [];
}

export function playTurn(before: Situation, command: RunCommand, luck: EvenLuck): PlayedTurn {
  const step = rehearse(before, luck);
  ruleFor(step, command.type)?.perform(step, command);
  const { run, content } = step;
  return {
    after: isDecided(step) ? null : { run, content },
    isFatal: isHeroDead(step),
    loss: before.run.hero.health - run.hero.health,
    dread: run.dread.level - before.run.dread.level,
    healths: healthsIn(step),
  };
}
