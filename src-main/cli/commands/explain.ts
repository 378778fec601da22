import { printable } from '../../packs';
import { explainEntry, type Explanation } from '../../packs/authoring';
import type { RegisterCommand } from '../context';
import { loadContent, pickId } from '../load-content';
import { shortPath } from '../print-verdict';

export const register: RegisterCommand = (program, context) => {
  program
    .command('explain')
    .description('show an entry as it is loaded, and the pack, file and line that set each field')
    .argument('<id>', 'a full id such as base:ghoul, or a bare one')
    .action(async (name: string) => {
      const { entries, currentId } = await loadContent(context, name);
      const entry = entries.get(pickId(currentId(name), [...entries.keys()], 'entry'));
      if (!entry) return;
      const explanation = explainEntry(entry);
      if (context.wantsJson()) context.terminal.printJson(explanation);
      else context.terminal.print(asText(explanation));
    });
};

function asText({ id, kind, extends: parent, patchedBy, fields }: Explanation): string {
  const facts = [
    kind,
    parent && `extends ${parent}`,
    patchedBy.length > 0 && `patched by ${patchedBy.join(', ')}`,
  ];
  const rows = fields.flatMap(({ path, value, pack, file, line }) => [
    `${path} = ${JSON.stringify(value)}`,
    file === null ? '    the default' : `    ${String(pack)}, ${shortPath(file)}:${String(line)}`,
  ]);
  return [`${id} (${facts.filter(Boolean).join('; ')})`, '', ...rows].map(printable).join('\n');
}
