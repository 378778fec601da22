import { basename } from 'node:path';
import semver from 'semver';
import { z } from 'zod';
import packageJson from '../../package.json';
import { dungeonSchema, localId, name, pickFields, prose, statId } from '../core/content';
import type { JsonDocument } from './json/document';
import { readJson, type ParsedFile } from './json/read';
import { childOf, isAnnotation, isList, isObject, type JsonObject } from './json/values';
import { optionsSchema } from './options';
import { wholeFile, type ProblemLog } from './problems/problem';
import { validateFile } from './shapes/validate';
import { DUNGEON_FIELDS } from './sources/loose-files';
import { isManifestName, MANIFEST_NAME, type PackSource } from './sources/source';

const PACK_FORMAT = 1;

const otherPack = localId.clone().register(pickFields, { type: 'pack' });

const version = z
  .string()
  .overwrite((text) => text.replace(/^(v?\d+)(?=$|[-+])/, '$1.0').replace(/^(v?\d+\.\d+)(?=$|[-+])/, '$1.0'))
  .refine((text) => semver.valid(text) !== null, 'A version has up to three numbers, such as "1.0.0"');

const range = z
  .string()
  .max(200)
  .refine(
    (text) => semver.validRange(text) !== null,
    'A range of versions is written like "^1.2.0", ">=2" or "*"',
  );

/** A map, since an object would lose an id such as `__proto__`. A pack may be called `x-ray`, so only prose is a note. */
function byId(key: z.ZodString, value: z.ZodString): z.ZodType<ReadonlyMap<string, string>> {
  const isNote = ([field, text]: [string, unknown]): boolean =>
    isAnnotation(field) && !value.safeParse(text).success;
  const toMap = (input: unknown): unknown =>
    isObject(input) ? new Map(Object.entries(input).filter((pair) => !isNote(pair))) : input;
  return z
    .preprocess(toMap, z.map(key, value))
    .prefault({})
    .meta({ type: 'object', additionalProperties: { type: 'string' } });
}

export const manifestSchema = z.strictObject({
  format: z.literal(PACK_FORMAT).describe('The version of the pack format.'),
  id: localId.describe('Goes before each id of the pack, as in "sunken:eel". Never change it.'),
  name,
  version: version.describe('Its version, such as "1.0.0". "1.0" means the same.'),
  description: prose.default('').describe('What the Mods screen says of it.'),
  authors: z.array(z.string().min(1).max(200)).default([]).describe('Who made it.'),
  game: range.optional().describe('The versions of the game that it works with, such as ">=0.1.0".'),
  dependencies: byId(otherPack, range).describe(
    'The packs that it needs: an id, and a range such as "^1.0.0".',
  ),
  optionalDependencies: byId(otherPack, range).describe('The packs that it patches if they are there.'),
  conflicts: z.array(otherPack).default([]).describe('The ids of packs that it cannot be loaded with.'),
  offByDefault: z
    .boolean()
    .default(false)
    .describe('Where it is shipped with the game, it is off until the player turns it on.'),
  options: optionsSchema,
  renamed: byId(statId, statId).describe('Ids that it once had, and what each is called now.'),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** A source whose id is known. It may yet be faulty. */
export interface Pack extends PackSource {
  readonly manifest: Manifest;
  readonly manifestDocument: JsonDocument;
  /**
   * `partial`: the manifest is so faulty that the pack may have dependencies that are not known.
   * `foreign`: it is for another version of the game, and is read no further.
   */
  readonly understanding: 'whole' | 'partial' | 'foreign';
}

type Identity = Omit<Pack, keyof PackSource>;

const WRITTEN_ID = /["“”']id["“”']\s*:\s*["“”']([a-z0-9_-]{1,100})["“”']/g;

/** The ids that a file with broken syntax seems to give, so that its one fault does not look like many. */
export function idsWrittenIn({ text }: JsonDocument): string[] {
  return Array.from(text.matchAll(WRITTEN_ID), ([, id = '']) => id);
}

export function fitsRange(version: string, range: string): boolean {
  return semver.satisfies(version, range, { includePrerelease: true });
}

export function identify(source: PackSource): Pack | undefined {
  const identity = source.isLone ? identifyLoneFile(source) : readManifest(source);
  return identity && { ...source, ...identity };
}

function readManifest({ files, log }: PackSource): Identity | undefined {
  const file =
    files.find(({ name }) => name === MANIFEST_NAME) ?? files.find(({ name }) => isManifestName(name));
  if (!file) return undefined;
  if (file.name !== MANIFEST_NAME)
    log.warning('file-case', `Name this "${MANIFEST_NAME}".`, wholeFile(file.file));

  const parsed = readJson(file, log, () => false);
  if (!parsed) return undefined;
  if (isObject(parsed.value)) dropAnnotations(parsed.value);
  if (parsed.value === undefined) return salvage(parsed, 'partial');
  if (!isForThisGame(parsed, log)) return salvage(parsed, 'foreign');

  const manifest = validateFile(manifestSchema, parsed, log);
  return manifest
    ? { manifest, manifestDocument: parsed.document, understanding: 'whole' }
    : salvage(parsed, hidesDependencies(parsed.value) ? 'partial' : 'whole');
}

function hidesDependencies(manifest: unknown): boolean {
  if (!isObject(manifest) || !manifestSchema.shape.dependencies.safeParse(manifest.dependencies).success)
    return true;
  return Object.keys(manifest).some(
    (key) => !Object.hasOwn(manifestSchema.shape, key) && /dep|req/i.test(key),
  );
}

function dropAnnotations(manifest: JsonObject): void {
  for (const key of Object.keys(manifest).filter(isAnnotation)) Reflect.deleteProperty(manifest, key);
  for (const list of [manifest.options, manifest.choices].filter(isList))
    list.filter(isObject).forEach(dropAnnotations);
}

/** Checked first: a later version's fields are not faults. */
function isForThisGame({ document, value }: ParsedFile, log: ProblemLog): boolean {
  const format = childOf(value, 'format');
  if (typeof format === 'number' && format > PACK_FORMAT) {
    const message = `This pack is in format ${format}, and this game reads format ${PACK_FORMAT}. Update the game.`;
    log.error('format', message, document.valueAt(['format']));
    return false;
  }

  const wanted = range.safeParse(childOf(value, 'game')).data;
  if (wanted === undefined || fitsRange(packageJson.version, wanted)) return true;
  const remedy = semver.gtr(packageJson.version, wanted)
    ? 'Look for a newer version of the pack.'
    : 'Update the game.';
  const message = `This pack is for version ${wanted} of the game, and this is ${packageJson.version}. ${remedy}`;
  log.error('game-version', message, document.valueAt(['game']));
  return false;
}

/** Keeps the sound fields of a faulty manifest, so that the pack has a name and its other faults are found. */
function salvage(
  { document, value }: ParsedFile,
  understanding: Pack['understanding'],
): Identity | undefined {
  const id = value === undefined ? idsWrittenIn(document)[0] : childOf(value, 'id');
  const sound = Object.entries(manifestSchema.shape)
    .map(([key, schema]) => ({ key, schema, field: childOf(value, key) }))
    .filter(({ schema, field }) => field !== undefined && schema.safeParse(field).success)
    .map(({ key, field }): [string, unknown] => [key, field]);
  const bare = { format: PACK_FORMAT, id, name: id, version: '0.0.0' };
  const manifest = manifestSchema.safeParse({ ...bare, ...Object.fromEntries(sound) }).data;
  return manifest && { manifest, manifestDocument: document, understanding };
}

function identifyLoneFile({ files: [file], log, path }: PackSource): Identity | undefined {
  const parsed = file && readJson(file, log);
  if (!parsed) return undefined;
  const { document, value } = parsed;
  if (value === undefined) return salvage(parsed, 'foreign');

  const first = isList(value) ? value[0] : value;
  const found = otherThanDungeon(first, basename(path));
  if (found) {
    log.error('not-a-pack', `${found} On its own, only a dungeon's file is a pack.`, document.valueAt([]));
    return undefined;
  }

  const [id, title, description] = ['id', 'name', 'description'].map((key) => childOf(first, key));
  const sound = validateFile(z.object({ id: localId }), { document, value: first }, log);
  return sound && salvage({ document, value: { id, name: title, description } }, 'whole');
}

function otherThanDungeon(value: unknown, fileName: string): string | undefined {
  const has = (key: string): boolean => childOf(value, key) !== undefined;
  if (isManifestName(fileName) || has('format'))
    return "This is a manifest. Give the folder that holds it, or move it and the pack's other files into one.";
  if (has('patch')) return `This is a patch. Put it in a folder's dungeons/, beside a ${MANIFEST_NAME}.`;
  const isOwnField = (key: string): boolean => Object.hasOwn(dungeonSchema.shape, key);
  if (DUNGEON_FIELDS.some(has)) return undefined;
  if (has('id') && Object.keys(value ?? {}).every(isOwnField)) return undefined;
  return `This file has no "floors", so it is no dungeon. Other entries go in a folder with a ${MANIFEST_NAME}.`;
}
