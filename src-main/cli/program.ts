import { statSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { describeError } from '../../src-shared/describe-error';
import { resolveFolders } from '../host/folders';
import { createServices, GAME_VERSION } from '../host/installation';
import type { Services } from '../host/services';
import { steamOffline } from '../steam/offline';
import type { CliEnvironment, CommandContext, LaunchChoices, RegisterCommand } from './context';
import { UsageError } from './context';
import { addOption } from './given-options';
import { readLaunch } from './launch-options';
import { nonEmptyText } from './option-values';
import type { Terminal } from './terminal';

const EXIT = { done: 0, failed: 1, wrongCall: 2 } as const;

const commands = import.meta.glob<RegisterCommand>('./commands/*.ts', { eager: true, import: 'register' });

interface CommonOptions extends LaunchChoices {
  readonly json?: true;
}

/** Runs one command line, and resolves to its exit status. */
export async function runCli(args: readonly string[], environment: CliEnvironment): Promise<number> {
  const { installation, terminal } = environment;
  const program = createProgram(terminal);
  const common = (): CommonOptions => program.opts<CommonOptions>();
  let status: number = EXIT.done;
  let services: Services | undefined;

  const context: CommandContext = {
    ...environment,
    wantsJson: () => common().json === true,
    launchChoices: common,
    services: () =>
      (services ??= {
        ...createServices(
          installation,
          resolveFolders(installation.resources, common()),
          steamOffline('This command does not use Steam.'),
        ),
        givenOptions: new Map(common().option),
      }),
    fail: () => {
      status = EXIT.failed;
    },
  };
  for (const register of Object.values(commands)) register(program, context);

  const launch = environment.showLaunchError ? readLaunch(args, program) : null;
  if (launch?.ignored.length) {
    const remark = `These launch options mean nothing to the game: ${launch.ignored.join(' ')}`;
    terminal.warn(remark);
    program.hook('preAction', () => context.services().log.warn(remark));
  }

  try {
    await program.parseAsync(launch?.args ?? withDefaultCommand(args), { from: 'user' });
    return status;
  } catch (cause) {
    if (cause instanceof CommanderError) {
      if (cause.exitCode === 0) return EXIT.done;
      if (launch) environment.showLaunchError?.(cause.message);
      return EXIT.wrongCall;
    }
    terminal.warn(`error: ${describeError(cause)}`);
    return cause instanceof UsageError ? EXIT.wrongCall : EXIT.failed;
  }
}

function createProgram(terminal: Terminal): Command {
  return new Command('dreadward')
    .description('Play Dreadward, and check, draw and simulate its packs.')
    .version(GAME_VERSION)
    .option('--data <dir>', 'the folder for saves, settings, logs and installed packs', nonEmptyText)
    .option('--mods <dir>', 'a folder of packs, in place of all mods folders (repeatable)', addModsFolder)
    .option('--option <pack:id=value>', "set one of a pack's options (repeatable)", addOption)
    .option('--json', 'print JSON alone on standard output')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => {
        terminal.print(text.trimEnd());
      },
      writeErr: (text) => {
        terminal.warn(text.trimEnd());
      },
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .showHelpAfterError('Add --help to see how the command is used.')
    .exitOverride();
}

function addModsFolder(folder: string, earlier: string[] | undefined): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidArgumentError('There is no such folder.');
  }
  return [...(earlier ?? []), folder];
}

/** Commander's own default command would take a misspelt `chek` for an argument to `play`. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const words = args.filter(
    (_, index) => !['--data', '--mods', '--option', '--port'].includes(args[index - 1] ?? ''),
  );
  const namesCommand = words.some((word) => !word.startsWith('-') || word === '--help' || word === '-h');
  return namesCommand ? args : ['play', ...args];
}
