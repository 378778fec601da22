import { checkPacks, DEFAULT_SEEDS } from '../../host/mods/check';
import type { RegisterCommand } from '../context';
import { assertOptionsFit } from '../given-options';
import { nonEmptyText, wholeNumber } from '../option-values';
import { printVerdict } from '../print-verdict';

interface CheckOptions {
  readonly seeds: number;
  readonly against?: string;
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('check')
    .description('check packs, and say where each fault is')
    .argument('[paths...]', 'folders, zips or dungeon files; without any, all installed packs')
    .option(
      '--seeds <n>',
      'on how many seeds each dungeon must prove solvable',
      wholeNumber(1),
      DEFAULT_SEEDS,
    )
    .option(
      '--against <old>',
      'an earlier release of the pack, whose ids must still lead somewhere',
      nonEmptyText,
    )
    .action(async (paths: string[], { seeds, against }: CheckOptions) => {
      const progress = context.terminal.progress('Solving');
      const verdict = await checkPacks(context.services(), {
        paths,
        seeds,
        against,
        onProgress: progress.update,
      });
      progress.finish();
      if (verdict.packs.length > 0) assertOptionsFit(context, verdict.packs);
      printVerdict(context, verdict);
    });
};
