import type { Command } from 'commander';

export interface Launch {
  /** A command line for `play`. */
  readonly args: readonly string[];
  readonly ignored: readonly string[];
}

/**
 * Sorts a command line that starts the game into what `play` knows and what others added, such as `-w 1280 -h 800`
 * or `+connect_lobby 7`. Returns null where it names another command, even a misspelt one.
 */
export function readLaunch(args: readonly string[], program: Command): Launch | null {
  const play = program.commands.find((command) => command.name() === 'play');
  const options = [...program.options, ...(play?.options ?? [])];
  const known: string[] = [];
  const others: string[] = [];

  const rest = [...args];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [flag] = word.split('=');
    const option = options.find(({ long }) => long === flag);
    if (!option) others.push(word);
    else known.push(word, ...(option.required && flag === word ? rest.splice(0, 1) : []));
  }

  if (namesAnotherCommand(others, program)) return null;
  return { args: ['play', ...known], ignored: others.filter((word) => word !== 'play') };
}

function namesAnotherCommand(words: readonly string[], program: Command): boolean {
  const [first = ''] = words;
  const names = ['--help', ...program.commands.map((command) => command.name())];
  const rest = words.filter((word) => word !== 'play');
  const isShortQuestion = ['-h', '-V'].includes(rest.join(' '));
  // Under Steam nobody would see the refusal, and a word such as `windowed` is likelier a launch option.
  const isMisspelt = first !== 'play' && /^[a-z]+$/i.test(first) && !process.env.SteamAppId;
  return isShortQuestion || isMisspelt || rest.some((word) => names.includes(word));
}
