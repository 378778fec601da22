import { checkPacks, verdictAsJson, verdictAsText } from '../check-packs';
import type { RegisterCommand } from '../context';

export const register: RegisterCommand = (program, context) => {
  program
    .command('check')
    .description('check packs, and say where each fault is')
    .argument('[paths...]', 'folders, zips or dungeon files; without any, all installed packs')
    .action(async (paths: string[]) => {
      const verdict = await checkPacks(context, { paths });
      if (context.wantsJson()) context.terminal.printJson(verdictAsJson(verdict));
      else context.terminal.print(verdictAsText(verdict));
      if (!verdict.ok) context.fail();
    });
};
