import { Option } from 'commander';
import type { Visibility } from '../../../src-shared/channels/steam';
import { VISIBILITIES } from '../../../src-shared/channels/steam';
import { itemAddress, publishPack } from '../../host/workshop/publish';
import { connectSteam } from '../../steam/connect';
import type { CommandContext, RegisterCommand } from '../context';

interface PublishOptions {
  readonly note?: string;
  readonly tags?: string;
  readonly visibility?: Visibility;
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('publish')
    .description('check a pack and upload it to the Steam Workshop')
    .argument('<dir>', "the pack's folder")
    .option('--note <text>', "what has changed, for the item's page (default: the pack's version)")
    .option('--tags <list>', "the item's tags, with commas between (default: those that it has)")
    .addOption(
      new Option('--visibility <who>', 'who can see the item (default: as it is)').choices(VISIBILITIES),
    )
    .action((folder: string, options: PublishOptions) => publish(folder, options, context));
};

async function publish(
  folder: string,
  { note, tags, visibility }: PublishOptions,
  context: CommandContext,
): Promise<void> {
  const { terminal } = context;
  const services = context.services();
  const steam = await connectSteam(services.folders.configs, services.log);
  const { itemId, needsAgreement, warnings } = await publishPack(
    {
      folder,
      changeNote: note,
      tags,
      visibility,
      onProgress: ({ stage, fraction }) => terminal.progress(stage).update(fraction, 1),
    },
    { ...services, steam },
  );

  const url = itemAddress(itemId);
  if (context.wantsJson()) terminal.printJson({ itemId, url, needsAgreement });
  else terminal.print(`Published as ${url}`);
  for (const warning of warnings) terminal.warn(warning);
  if (needsAgreement)
    terminal.warn('The item stays hidden until you accept the Workshop agreement on its page.');
}
