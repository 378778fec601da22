import { sep } from 'node:path';
import type { Verdict } from '../host/mods/check';
import { formatProblem, isError, printable, type PackReport, type Problem } from '../packs';
import { counted } from './counted';
import type { CommandContext } from './context';

const STATUS_WORDS: Record<PackReport['status'], string> = {
  loaded: 'loads',
  faulty: 'is left out',
  disabled: 'is turned off',
  superseded: 'is a spare copy',
};

/** Prints what a check found, and fails the command where that is an error. `extra` joins the JSON. */
export function printVerdict(context: CommandContext, verdict: Verdict, extra: object = {}): void {
  if (context.wantsJson()) context.terminal.printJson({ ...asJson(verdict), ...extra });
  else context.terminal.print(asText(verdict));
  if (!verdict.ok) context.fail();
}

/** A path below the working folder is shown from there. */
export function shortPath(path: string): string {
  const here = process.cwd() + sep;
  return path.startsWith(here) ? path.slice(here.length) : path;
}

function asJson({ ok, packs, problems }: Verdict): object {
  return {
    ok,
    packs: packs.map(({ id, version, status }) => ({ id, version, loaded: status === 'loaded' })),
    problems: problems.map(({ excerpt, ...problem }) => problem),
  };
}

function asText({ packs, problems }: Verdict): string {
  const errors = problems.filter(isError).length;
  const lines = packs.map(({ id, version, status }) => printable(`${id} ${version} ${STATUS_WORDS[status]}`));
  const total = `${counted(packs.length, 'pack')}, ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`;
  const show = (problem: Problem): string => formatProblem({ ...problem, file: shortPath(problem.file) });
  return [...problems.map(show), [...lines, total].join('\n')].join('\n\n');
}
