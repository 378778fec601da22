import { t } from '../../../src-shared/words';
import { RULES_VERSION } from '../../core/engine';
import { counted } from '../counted';
import { type Difference, playBack, readDocument, type Replay, REPLAY_DOCUMENT } from '../../saves';
import type { CommandContext, RegisterCommand } from '../context';

export const register: RegisterCommand = (program, context) => {
  program
    .command('replay')
    .description('play a recorded run again, and say where it first differs')
    .argument('<file>', 'a file from saves/replays/ in the data folder')
    .action((file: string) => {
      replay(file, context);
    });
};

function replay(file: string, context: CommandContext): void {
  const read = readDocument(REPLAY_DOCUMENT, file);
  if (!read.success) throw new Error(t(read.error.reason));

  const difference = playBack(read.value);
  if (context.wantsJson()) context.terminal.printJson(summarise(read.value, difference));
  else context.terminal.print(describe(read.value, difference));
  if (difference) context.fail();
}

function summarise({ record, recording }: Replay, difference: Difference | null): object {
  return {
    ok: difference === null,
    dungeon: record.dungeonId,
    seed: record.seed,
    outcome: record.outcome,
    steps: recording.steps.length,
    packs: record.packs,
    rulesVersion: { recorded: recording.rulesVersion, current: RULES_VERSION },
    difference,
  };
}

function describe({ record, recording }: Replay, difference: Difference | null): string {
  const { dungeonName, seed, outcome, inWilds, floor, score } = record;
  const where = inWilds ? '' : ` on floor ${floor}`;
  const steps = counted(recording.steps.length, 'command');
  const lines = [
    `${dungeonName}, seed "${seed}": ${outcome}${where} after ${steps}, with a score of ${score}.`,
  ];
  if (recording.rulesVersion !== RULES_VERSION) {
    lines.push(
      `It was recorded under rules version ${recording.rulesVersion}, and this game has version ${RULES_VERSION}.`,
    );
  }
  return [...lines, verdict(difference)].join('\n');
}

function verdict(difference: Difference | null): string {
  if (!difference) return 'It plays out as recorded.';
  const { step, command, message } = difference;
  return `It first differs at ${command ? `command ${step}, ${JSON.stringify(command)}` : 'the start'}: ${message}`;
}
