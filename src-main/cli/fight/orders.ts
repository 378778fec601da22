import { InvalidArgumentError } from 'commander';
import type { RunCommand } from '../../../src-shared/commands/run';
import { standingFoes } from '../../core/combatant';
import { offersOf, type Situation } from '../../core/engine';
import { err, ok, type Refusal, refuse, type Result } from '../../core/foundation';
import { bareOf } from '../../packs';
import { listOf } from '../../packs/problems/wording';
import { pickId } from '../load-content';
import { listOfNames } from '../option-values';

/** One turn of `--play`, such as `heavy@2`. */
export interface Order {
  readonly text: string;
  readonly name: string;
  readonly foe: number | undefined;
}

export function parseOrders(list: string): Order[] {
  return listOfNames(list).map((text) => {
    const [, name, foe] = /^([^@\s]+)(?:@(\d+))?$/.exec(text) ?? [];
    if (name === undefined) throw new InvalidArgumentError('Write each turn like strike or heavy@2.');
    return { text, name, foe: foe === undefined ? undefined : Number(foe) };
  });
}

interface NamedCommand {
  readonly id: string;
  readonly command: RunCommand;
}

/** All that could take the turn, legal or not. */
function namedCommands(situation: Situation): NamedCommand[] {
  const { bag } = situation.run.hero;
  return [
    ...offersOf(situation, 'skill').map(({ command }) => ({ id: command.skillId, command })),
    ...offersOf(situation, 'use').flatMap(({ command }) =>
      bag.filter(({ id }) => id === command.itemId).map(({ templateId }) => ({ id: templateId, command })),
    ),
    ...[...offersOf(situation, 'flee'), ...offersOf(situation, 'wait')].map(({ command }) => ({
      id: command.type,
      command,
    })),
  ];
}

/** The command that an order stands for, or why there is none. The engine has yet to judge it. */
export function commandFor({ name, foe }: Order, situation: Situation): Result<RunCommand, Refusal> {
  const named = namedCommands(situation);
  const ids = [...new Set(named.map(({ id }) => id))];
  if (!ids.some((id) => id === name || bareOf(id) === name))
    return err(refuse('CHOICE_NOT_FOUND', `Choose from ${listOf(ids.map(bareOf), 'and')}.`));

  const id = ids.includes(name) ? name : pickId(name, ids, 'skill');
  const standing = standingFoes(situation);
  const target = foe ?? standing[0] ?? 0;
  const found = named.find(
    (each) => each.id === id && (!('target' in each.command) || each.command.target === target),
  );
  return found && standing.includes(target)
    ? ok(found.command)
    : err(refuse('NO_SUCH_TARGET', `No foe ${target} is in the fight.`));
}
