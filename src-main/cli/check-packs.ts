import { gameOptions } from '../host/mods/game-options';
import { ContentError, formatProblem, isError, loadGame, printable } from '../packs';
import type { PackLoad, PackReport, Problem } from '../packs';
import type { CommandContext } from './context';

export interface CheckRequest {
  /** With none, every installed pack is checked, whether the player has it on or off. */
  readonly paths: readonly string[];
}

export interface Verdict {
  readonly ok: boolean;
  readonly packs: readonly PackReport[];
  readonly problems: readonly Problem[];
}

export function loadForCheck(context: CommandContext, paths: readonly string[]): Promise<PackLoad> {
  return loadGame({
    ...gameOptions(context.services()),
    disabled: [],
    only: paths.length > 0 ? paths : undefined,
  });
}

export async function checkPacks(context: CommandContext, request: CheckRequest): Promise<Verdict> {
  try {
    const { packs, problems } = await loadForCheck(context, request.paths);
    return { ok: !problems.some(isError), packs, problems };
  } catch (cause) {
    if (cause instanceof ContentError) return { ok: false, packs: [], problems: cause.problems };
    throw cause;
  }
}

export function verdictAsJson({ ok, packs, problems }: Verdict): object {
  return {
    ok,
    packs: packs.map(({ id, version, status }) => ({ id, version, loaded: status === 'loaded' })),
    problems: problems.map(({ severity, code, message, file, line, column }) => ({
      severity,
      code,
      message,
      file,
      line,
      column,
    })),
  };
}

const STATUS_WORDS = {
  loaded: 'loads',
  faulty: 'is left out',
  disabled: 'is turned off',
  superseded: 'is a spare copy',
};

export function verdictAsText({ packs, problems }: Verdict): string {
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
  const errors = problems.filter(isError).length;
  const lines = packs.map(({ id, version, status }) => printable(`${id} ${version} ${STATUS_WORDS[status]}`));
  const total = `${count(packs.length, 'pack')}, ${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}.`;
  return [...problems.map(formatProblem), [...lines, total].join('\n')].join('\n\n');
}
