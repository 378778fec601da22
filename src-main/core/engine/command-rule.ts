import type { RunCommand } from '../../../src-shared/commands/run';
import type { ContentRegistry } from '../content';
import type { Verdict } from '../foundation';
import type { Step } from './open-step';
import type { PlaceRules } from './place-rules';
import type { RunState } from './state';

/** A run as it stands, with the content that it is played on. */
export interface Situation {
  readonly run: RunState;
  readonly content: ContentRegistry;
  /** Called when a formula asks about the hero's gold or items. */
  noteBelongingsRead?(): void;
}

export interface PlacedSituation extends Situation {
  readonly rules: PlaceRules;
}

export type CommandType = RunCommand['type'];
export type CommandOf<Type extends CommandType> = Extract<RunCommand, { readonly type: Type }>;

/** All that the engine knows of one type of command. */
export interface CommandRule<Type extends CommandType> {
  /** An encounter holds the hero until it is over. */
  readonly during: readonly ('peace' | 'fight' | 'event' | 'pick' | 'surplus')[];
  /** Each such command that could be given now, legal or not. `check` refuses any other. */
  candidates(situation: PlacedSituation): CommandOf<Type>[];
  check(situation: PlacedSituation, command: CommandOf<Type>): Verdict;
  /** Is given only a command that `check` has passed. */
  perform(step: Step, command: CommandOf<Type>): void;
}

export type CommandRules = { readonly [Type in CommandType]?: CommandRule<Type> };
