import { InvalidArgumentError } from 'commander';
import { askedFolderOf } from '../../host/mods/check-folder';
import { gameOptions } from '../../host/mods/game-options';
import { ContentError, isError, loadGame } from '../../packs';
import { draftTranslation, readInstalledTexts } from '../../packs/authoring';
import { languageTagOf } from '../../packs/languages';
import { writeDurably } from '../../saves';
import type { RegisterCommand } from '../context';
import { nonEmptyText } from '../option-values';
import { shortPath } from '../print-verdict';

function languageTag(written: string): string {
  const tag = languageTagOf(written);
  if (tag === undefined)
    throw new InvalidArgumentError('A language is named by its tag, such as de, pt-BR or zh-Hans.');
  return tag;
}

function addSubject(subject: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), nonEmptyText(subject)];
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('translate')
    .description("write a pack's lang/LANGUAGE.po, or bring it up to date")
    .argument('<dir>', "the pack's folder", nonEmptyText)
    .argument('<language>', 'a tag such as de, pt-BR or zh-Hans', languageTag)
    .option(
      '--for <what>',
      'what else it translates: interface, base or a pack’s id (repeatable)',
      addSubject,
    )
    .action(async (dir: string, tag: string, { for: subjects = [] }: { for?: string[] }) => {
      const services = context.services();
      const game = gameOptions(services);
      const load = await loadGame({ ...game, disabled: [], enabled: 'all', only: [dir] });
      const errors = load.problems.filter(isError);
      if (errors.length > 0)
        throw new ContentError(`Nothing is written, since the pack in ${dir} does not load.`, errors);

      const pack = askedFolderOf(load, dir);
      const { file, bytes, total, translated } = draftTranslation(load, {
        pack,
        tag,
        subjects,
        installed: await readInstalledTexts(game),
        readInterfaceTemplate: services.readInterfaceTemplate,
      });
      writeDurably(file, bytes);

      if (context.wantsJson()) context.terminal.printJson({ file, total, translated });
      else context.terminal.print(`Wrote ${shortPath(file)}: ${translated} of ${total} are translated.`);
    });
};
