import { format, resolveConfig } from 'prettier';
import { jsonSchemaFiles } from '../../src-main/packs/authoring/json-schemas';
import { referencePage } from './page';

/** The text of each generated file, by its path from the project's root. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const files = new Map([['docs/pack-reference.md', referencePage()]]);
  for (const [name, schema] of jsonSchemaFiles()) files.set(`schemas/${name}`, JSON.stringify(schema));
  for (const [filepath, text] of files) {
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}
