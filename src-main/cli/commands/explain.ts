import { printable } from '../../packs';
import {
  explainEntry,
  explainTuning,
  type Explanation,
  type FieldOrigin,
  type Step,
} from '../../packs/authoring';
import type { RegisterCommand } from '../context';
import { loadContent, pickId } from '../load-content';
import { shortPath } from '../print-verdict';

export const register: RegisterCommand = (program, context) => {
  program
    .command('explain')
    .description('show an entry as it is loaded, and the pack, file and line that set each field')
    .argument('<id>', 'a full id such as base:ghoul, a bare one, or a file of tuning such as configs/dread')
    .action(async (name: string) => {
      const { entries, tuningFiles, registry, currentId } = await loadContent(context, name);
      const id = pickId(
        currentId(name.replace(/\.json$/, '')),
        [...entries.keys(), ...tuningFiles.keys()],
        'entry',
      );
      const [entry, file] = [entries.get(id), tuningFiles.get(id)];
      const explanation = entry ? explainEntry(entry) : file && explainTuning(file, registry.tuning);
      if (!explanation) return;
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
  return [`${id} (${facts.filter(Boolean).join('; ')})`, '', ...fields.flatMap(rowsOf)]
    .map(printable)
    .join('\n');
}

/** The latest step comes first. */
function rowsOf({ path, value, steps }: FieldOrigin): string[] {
  const isDefault = (steps[0]?.does ?? 'multiplies') === 'multiplies';
  const history = steps.map((step, index) => {
    const stands = step.does === 'sets' && index === steps.length - 1;
    const deed = stands
      ? []
      : [`${step.does === 'multiplies' ? 'multiplies by' : step.does} ${JSON.stringify(step.value)}`];
    return [`${step.pack}, ${shortPath(step.file)}:${step.line}`, ...deed, ...reasonsFor(step)].join(', ');
  });
  return [
    `${path} = ${JSON.stringify(value)}`,
    ...[...history.reverse(), ...(isDefault ? ['the default'] : [])].map((row) => `    ${row}`),
  ];
}

function reasonsFor({ selector, options }: Step): string[] {
  return [
    ...(selector === null ? [] : [`by the selector ${JSON.stringify(selector)}`]),
    ...Object.entries(options).map(([id, value]) => `with ${id}=${String(value)}`),
  ];
}
