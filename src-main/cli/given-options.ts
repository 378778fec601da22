import { InvalidArgumentError } from 'commander';
import { gameOptions } from '../host/mods/game-options';
import type { GivenOptions } from '../host/services';
import { bareOf, loadGame, type PackReport, packOf } from '../packs';
import { describeOption, readOptionValue } from '../packs/options';
import { didYouMean, listOf, quote } from '../packs/problems/wording';
import { type CommandContext, UsageError } from './context';

/** Reads one `--option PACK:ID=VALUE`. */
export function addOption(text: string, earlier: GivenOptions | undefined): GivenOptions {
  const [, id, value] = /^([\w-]+:[\w-]+)=(.+)$/.exec(text) ?? [];
  if (id === undefined || value === undefined)
    throw new InvalidArgumentError('Write it as PACK:ID=VALUE, such as hard_mode:toughness=50.');
  return new Map(earlier).set(id, value);
}

/** Throws where `--option` names what none of these packs has, or gives it a value that it cannot take. */
export function assertOptionsFit(
  context: CommandContext,
  packs: readonly PackReport[],
  given = context.services().givenOptions,
): void {
  const chosen = packs.filter(({ isChosen }) => isChosen);
  for (const [id, text] of given) {
    const pack = chosen.find((each) => each.id === packOf(id));
    if (!pack) {
      const hint = didYouMean(
        packOf(id),
        chosen.map((each) => each.id),
      );
      throw new UsageError(`--option names the pack ${quote(packOf(id))}, which is not there.${hint}`);
    }
    if (pack.status === 'disabled')
      context.terminal.warn(
        `warning: the pack ${quote(pack.id)} is turned off, so --option ${id} does nothing.`,
      );

    const ids = pack.options.map((each) => each.id);
    const option = pack.options.find((each) => each.id === bareOf(id));
    if (!option && pack.status !== 'faulty') {
      const hint = didYouMean(bareOf(id), ids) || (ids.length > 0 ? ` It has ${listOf(ids, 'and')}.` : '');
      throw new UsageError(`The pack ${quote(pack.id)} has no option ${quote(bareOf(id))}.${hint}`);
    }
    if (option && readOptionValue(option, text) === undefined)
      throw new UsageError(
        `The option ${quote(id)} cannot be ${quote(text)}. It is ${describeOption(option)}.`,
      );
  }
}

/** Before `play`, which alone sees the Workshop's packs, a pack that is not found may yet be there. */
export async function checkLaunchOptions(context: CommandContext): Promise<void> {
  const services = context.services();
  if (services.givenOptions.size === 0) return;
  const { packs } = await loadGame(gameOptions(services));
  const found = new Map(
    [...services.givenOptions].filter(([id]) => packs.some((pack) => pack.id === packOf(id))),
  );
  assertOptionsFit(context, packs, found);
  for (const id of [...services.givenOptions.keys()].filter((each) => !found.has(each)))
    context.terminal.warn(
      `warning: unless ${quote(packOf(id))} is a pack from the Workshop, --option ${id} does nothing.`,
    );
}
