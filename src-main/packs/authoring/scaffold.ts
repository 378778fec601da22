import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BASE_PACK_ID, CONTENT_FOLDERS } from '../../core/content';
import { CONTENT_KINDS } from '../kinds';
import { MANIFEST_NAME } from '../sources/source';
import { jsonSchemaFiles, schemaFileName } from './json-schemas';

const STARTER_FOLDER = './starter/';
const STARTER = import.meta.glob<string>('./starter/**/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
/** The loader, `pack` and the Workshop all pass over a folder that begins with a dot. */
const SCHEMA_FOLDER = '.schemas';

export interface NewPack {
  readonly id: string;
  /** The files that are there to be edited. */
  readonly files: readonly string[];
}

/** Each as its path in the pack, and its text. */
export type PackFiles = readonly (readonly [path: string, text: string])[];

/** Writes a pack, with the schemas that an editor needs. It never writes into a folder that holds anything. */
export function writeNewPack(folder: string, files: PackFiles): void {
  if (
    existsSync(folder) &&
    (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => name !== '.git'))
  ) {
    throw new Error(`${folder} is already there. Name a new folder, or an empty one.`);
  }
  for (const [path, text] of [...files, ...editorFiles()]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { flag: 'wx' });
  }
}

/** Writes a small working pack, named after its folder. */
export function scaffoldPack(folder: string): NewPack {
  const id = idFrom(basename(folder));
  const name = JSON.stringify(nameFrom(basename(folder))).slice(1, -1);
  const files = Object.entries(STARTER).map(([path, text]): [string, string] => [
    path.slice(STARTER_FOLDER.length).replace('dungeon.json', `${id}.json`),
    text.replaceAll('{{id}}', id).replaceAll('{{name}}', () => name),
  ]);
  writeNewPack(folder, files);
  return { id, files: files.map(([path]) => path) };
}

/** The dungeon takes the pack's id, which must therefore be no other entry's. */
export function idFrom(folderName: string): string {
  const plain = folderName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const id =
    plain
      .replace(/[^a-z0-9_-]+/g, '_')
      .replace(/^[_-]+|[_-]+$/g, '')
      .slice(0, 60) || 'my_pack';
  const taken = [BASE_PACK_ID, ...Object.keys(STARTER).map((path) => basename(path, '.json'))];
  return taken.includes(id) ? `my_${id}` : id;
}

export function nameFrom(folderName: string): string {
  const words = folderName.replace(/[_-]+/g, ' ').trim().slice(0, 100);
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) || 'My Pack';
}

/** A file that holds a list has no place for `$schema`, so VS Code is also told by folder. */
function editorFiles(): [string, string][] {
  const wire = (pattern: string, name: string): object => ({
    fileMatch: [pattern],
    url: `./${SCHEMA_FOLDER}/${schemaFileName(name)}`,
  });
  const settings = {
    'files.associations': { '*.json': 'jsonc' },
    'json.schemas': [
      wire(`/${MANIFEST_NAME}`, 'pack'),
      ...CONTENT_KINDS.map((kind) => wire(`/${CONTENT_FOLDERS[kind]}/**/*.json`, kind)),
    ],
  };
  const schemas = [...jsonSchemaFiles()].map(([name, schema]): [string, object] => [
    `${SCHEMA_FOLDER}/${name}`,
    schema,
  ]);
  const files: [string, object][] = [['.vscode/settings.json', settings], ...schemas];
  return files.map(([path, value]) => [path, `${JSON.stringify(value, null, 2)}\n`]);
}
