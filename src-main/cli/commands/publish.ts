import { itemAddress, publishPack } from '../../host/workshop/publish';
import { connectSteam } from '../../steam/connect';
import type { CommandContext, RegisterCommand } from '../context';

export const register: RegisterCommand = (program, context) => {
  program
    .command('publish')
    .description('check a pack and upload it to the Steam Workshop')
    .argument('<dir>', "the pack's folder")
    .option('--note <text>', "what has changed, for the item's page (default: the pack's version)")
    .action((folder: string, { note }: { note?: string }) => publish(folder, note, context));
};

async function publish(
  folder: string,
  changeNote: string | undefined,
  context: CommandContext,
): Promise<void> {
  const { terminal } = context;
  const services = context.services();
  const steam = await connectSteam(services.folders.configs, services.log);
  const { itemId, needsAgreement } = await publishPack(
    { folder, changeNote, onProgress: ({ stage, fraction }) => terminal.progress(stage).update(fraction, 1) },
    { ...services, steam },
  );

  const url = itemAddress(itemId);
  if (context.wantsJson()) terminal.printJson({ itemId, url, needsAgreement });
  else terminal.print(`Published as ${url}`);
  if (needsAgreement)
    terminal.warn('The item stays hidden until you accept the Workshop agreement on its page.');
}
