import type { Command } from 'commander';
import type { FolderChoices } from '../host/folders';
import type { Installation } from '../host/installation';
import type { GivenOptions, Services } from '../host/services';
import type { Terminal } from './terminal';

/** How the game's window ended, or why there can be none. */
export type WindowOutcome = 'closed' | 'failed' | { readonly unavailable: string };

/** What `--data`, `--mods` and `--option` named. */
export interface LaunchChoices extends FolderChoices {
  readonly option?: GivenOptions;
}

/** What differs between the `dreadward` command on Node and the packaged game. */
export interface CliEnvironment {
  readonly installation: Installation;
  readonly terminal: Terminal;
  readonly openWindow: (context: CommandContext) => Promise<WindowOutcome>;
  /**
   * Given where the game is started by Steam or an icon, with no terminal in sight. Options that `play` does not know
   * are then passed over, and a wrong use of one that it knows is shown through this.
   */
  readonly showLaunchError?: (message: string) => void;
}

/** What a command's action is given. The options common to all commands are applied already. */
export interface CommandContext extends CliEnvironment {
  /** Whether `--json` was given. Standard output must then hold JSON alone. */
  readonly wantsJson: () => boolean;
  readonly launchChoices: () => LaunchChoices;
  readonly services: () => Services;
  /** Makes the exit status 1, for a command that has printed its own findings. To fail with a message, throw. */
  readonly fail: () => void;
}

/** Each file in `commands/` exports one of these as `register`. */
export type RegisterCommand = (program: Command, context: CommandContext) => void;

/** The call itself was wrong, so the exit status is 2. Any other error gives 1. */
export class UsageError extends Error {}
