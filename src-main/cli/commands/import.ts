import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { checkMapSize, packFromTrizbort, writeNewPack } from '../../packs/authoring';
import type { RegisterCommand } from '../context';
import { counted } from '../counted';
import { nextSteps } from '../next-steps';
import { nonEmptyText } from '../option-values';
import { shortPath } from '../print-verdict';

function readMap(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no such file: ${file}`);
  checkMapSize(stats.size);
  return readFileSync(file);
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('import')
    .description('write a pack from a map that Trizbort has saved')
    .argument('<map>', 'the .trizbort file', nonEmptyText)
    .argument('<dir>', 'a new or empty folder, whose name becomes the id of the pack', nonEmptyText)
    .action((map: string, dir: string) => {
      const { terminal } = context;
      const folder = resolve(dir);
      const { id, files, notes, ...report } = packFromTrizbort(readMap(map), basename(folder));
      writeNewPack(folder, files);
      for (const note of notes) terminal.warn(note);
      if (context.wantsJson()) {
        terminal.printJson(report);
        return;
      }

      const lines = [
        `Wrote the pack "${id}" to ${shortPath(folder)}: ${counted(report.rooms, 'room')} and ${counted(report.connections, 'connection')}.`,
        ...report.skipped.map(({ line, reason }) => `  Skipped line ${line}. ${reason}`),
        '',
        ...nextSteps(context, dir),
      ];
      terminal.print(lines.join('\n'));
    });
};
