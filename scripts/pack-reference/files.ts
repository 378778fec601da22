import { fileURLToPath } from 'node:url';
import { format } from 'oxfmt';
import style from '../../.oxfmtrc.json';
import { assertBaseLoaded, loadGame } from '../../src-main/packs';
import { jsonSchemaFiles } from '../../src-main/packs/authoring/json-schemas';
import { referencePage } from './page';

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The text of each generated file, by its path from the project's root. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const base = await loadGame({ baseDir: inProject('content'), configsDir: inProject('configs') });
  assertBaseLoaded(base);
  const files = new Map([['docs/pack-reference.md', referencePage(base.registry)]]);
  for (const [name, schema] of jsonSchemaFiles()) files.set(`schemas/${name}`, JSON.stringify(schema));
  for (const [path, text] of files) files.set(path, (await format(path, text, style)).code);
  return files;
}
