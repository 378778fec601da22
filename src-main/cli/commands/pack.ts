import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { checkPacks } from '../../host/mods/check';
import { askedFolderOf } from '../../host/mods/check-folder';
import { filesToShare, zipFiles } from '../../packs/authoring';
import { writeDurably } from '../../saves';
import { UsageError, type RegisterCommand } from '../context';
import { nonEmptyText } from '../option-values';
import { printVerdict, shortPath } from '../print-verdict';

export const register: RegisterCommand = (program, context) => {
  program
    .command('pack')
    .description('check a pack and write a zip of it')
    .argument('<dir>', "the pack's folder", nonEmptyText)
    .option('--out <file>', 'the zip, or a folder for it (default: ID-VERSION.zip here)', nonEmptyText)
    .action(async (dir: string, { out = '.' }: { out?: string }) => {
      const verdict = await checkPacks(context.services(), { paths: [dir] });
      if (!verdict.ok) {
        printVerdict(context, verdict, { file: null });
        return;
      }

      const pack = askedFolderOf(verdict, dir);
      const isFolder = statSync(out, { throwIfNoEntry: false })?.isDirectory() ?? false;
      const file = resolve(isFolder ? join(out, `${pack.id}-${pack.version}.zip`) : out);
      if (!/\.zip$/i.test(file)) throw new UsageError('--out names a .zip file, or a folder that exists.');

      writeDurably(file, zipFiles(filesToShare(pack)));
      printVerdict(context, verdict, { file });
      if (!context.wantsJson()) context.terminal.print(`Wrote ${shortPath(file)}`);
    });
};
