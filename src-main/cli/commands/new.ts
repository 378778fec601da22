import { join, resolve } from 'node:path';
import { scaffoldPack } from '../../packs/authoring';
import type { RegisterCommand } from '../context';
import { nextSteps } from '../next-steps';
import { nonEmptyText } from '../option-values';
import { shortPath } from '../print-verdict';

export const register: RegisterCommand = (program, context) => {
  program
    .command('new')
    .description('write a small working pack to edit')
    .argument('<dir>', 'a new or empty folder, whose name becomes the id of the pack', nonEmptyText)
    .action((dir: string) => {
      const folder = resolve(dir);
      const { id, files } = scaffoldPack(folder);
      if (context.wantsJson()) {
        context.terminal.printJson({ id, folder, files });
        return;
      }

      const lines = [
        `Wrote the pack "${id}":`,
        ...files.map((file) => `  ${shortPath(join(folder, file))}`),
        '',
        ...nextSteps(context, dir),
      ];
      context.terminal.print(lines.join('\n'));
    });
};
