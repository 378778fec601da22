import { Argument } from 'commander';
import type { ContentKind } from '../../core/content';
import { printable } from '../../packs';
import { CONTENT_KINDS } from '../../packs/kinds';
import type { RegisterCommand } from '../context';
import { loadContent } from '../load-content';

interface Listed {
  readonly id: string;
  readonly kind: ContentKind;
  /** Its id, where its kind has no names. */
  readonly name: string;
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('list')
    .description('list the entries that are loaded and not disabled')
    .addArgument(new Argument('[kind]', 'only entries of this kind').choices(CONTENT_KINDS))
    .action(async (only: ContentKind | undefined) => {
      const { registry } = await loadContent(context);
      const listed = (only ? [only] : CONTENT_KINDS).flatMap((kind) =>
        registry
          .all(kind)
          .map((entry): Listed => ({ id: entry.id, kind, name: 'name' in entry ? entry.name : entry.id })),
      );
      if (context.wantsJson()) context.terminal.printJson(listed);
      else context.terminal.print(asText(listed));
    });
};

function asText(listed: readonly Listed[]): string {
  if (listed.length === 0) return 'There are none.';
  const widthOf = (column: 'id' | 'kind'): number =>
    listed.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [ids, kinds] = [widthOf('id'), widthOf('kind')];
  return listed
    .map(({ id, kind, name }) =>
      printable(`${id.padEnd(ids)}  ${kind.padEnd(kinds)}  ${name === id ? '' : name}`).trimEnd(),
    )
    .join('\n');
}
