import { type ContentKind, entryId, statId, type Tuning, tuningSchema } from '../core/content';
import { bareOf, packOf } from './ids';
import { locateKey, locateValue, type JsonPlace } from './json/document';
import { isObject, type JsonObject, type Key, type Path } from './json/values';
import { shapeOfKind, TUNING_FOLDER, TUNING_SECTIONS, tuningIdOf } from './kinds';
import type { Pack } from './manifest';
import type { FieldTest } from './merging/selectors';
import type { OptionValue } from './options';
import { placeOf, type Location, type ProblemLog } from './problems/problem';
import { closest, didYouMean, listOf, quote } from './problems/wording';
import { type Shape, shapeOf } from './shapes/shape';

/** One object in a content file. Linking settles the fields that are not read-only. */
interface Written<Id, Kind> extends JsonPlace {
  readonly pack: string;
  readonly fields: JsonObject;
  readonly id: Id;
  kind: Kind;
  /** The full id of what it extends or patches, or a file of tuning such as `configs/dread`. */
  target: string | undefined;
  /** The optional dependencies that it names. */
  optionalPacks: Set<string> | undefined;
  /** It cannot be built, for a reason that is reported elsewhere or needs no report. */
  isStranded: boolean;
  /** What an entry must pass, in a patch that has a selector in place of a target. */
  where?: readonly FieldTest[];
  /** What its `if` came to. */
  condition?: 'holds' | 'fails';
  /** Each option that it reads, by full id, and where. */
  optionsRead?: { readonly id: string; readonly value: OptionValue; readonly path: Path }[];
  /** Each summary as its author wrote it, by what linking made of it. */
  writtenSummaries?: Map<string, string>;
  /** The bounds of each modifier that it multiplies, by the stat's key. */
  units?: Map<Key, Shape>;
}

/** Makes an entry, whose full id it has. */
export type Definition = Written<string, ContentKind>;
export type Patch = Written<undefined, ContentKind>;
export type TuningPatch = Written<undefined, 'tuning'> & { readonly section: keyof Tuning };
export type Statement = Definition | Patch | TuningPatch;

const TUNING_PATH = /^configs?[/\\]/i;

export interface Declarations {
  readonly statements: Statement[];
  /** By bare id. */
  readonly definitions: Map<string, Definition>;
}

/** Adds one value of a content file to its pack's statements. The folder of tuning has no kind of its own. */
export function declare(
  pack: Pack & Declarations,
  fields: unknown,
  place: JsonPlace,
  kind: ContentKind | undefined,
): void {
  if (!isObject(fields)) {
    const message = (): string =>
      `An entry cannot be ${quote(fields)}. It is an object, such as {"id": "eel"}.`;
    pack.log.error('invalid-value', message, () => locateValue(place));
    return;
  }

  const { id: packId } = pack.manifest;
  const written = <Id, Kind>(id: Id, kind: Kind): Written<Id, Kind> => {
    const { document, path } = place;
    return {
      document,
      path,
      pack: packId,
      fields,
      id,
      kind,
      target: undefined,
      optionalPacks: undefined,
      isStranded: false,
    };
  };

  if (fields.patch !== undefined) checkPatch(fields, place, pack.log);
  if (kind === undefined || (typeof fields.patch === 'string' && TUNING_PATH.test(fields.patch))) {
    const section = sectionOf(fields, place, pack.log);
    if (section)
      pack.statements.push({ ...written(undefined, 'tuning'), section, target: tuningIdOf(section) });
    return;
  }
  if (fields.patch !== undefined) {
    pack.statements.push(written(undefined, kind));
    return;
  }

  const bareId = ownId(pack, fields, place, kind);
  if (bareId === undefined || isTaken(pack, bareId, place)) return;
  const definition = written(`${packId}:${bareId}`, kind);
  fields.id = definition.id;
  pack.statements.push(definition);
  pack.definitions.set(bareId, definition);
}

function sectionOf({ patch }: JsonObject, place: JsonPlace, log: ProblemLog): keyof Tuning | undefined {
  const named = typeof patch === 'string' ? patch.replace('\\', '/').replace(/\.json$/, '') : '';
  const section = TUNING_SECTIONS.find((each) => tuningIdOf(each) === named);
  if (section) return section;

  const known = TUNING_SECTIONS.map(tuningIdOf);
  const locate = (): Location => locateValue(place, 'patch');
  if (TUNING_PATH.test(named)) {
    const hint = didYouMean(named, known) || ` There are ${listOf(known, 'and')}.`;
    log.error('unknown-id', `There is no file of tuning ${quote(patch)}.${hint}`, locate);
  } else {
    const message = `A pack's ${TUNING_FOLDER}/ holds patches of tuning. Write "patch": "configs/dread", or the like, and only the fields that change.`;
    log.warning('ignored-file', message, locate);
  }
  return undefined;
}

function checkPatch(fields: JsonObject, place: JsonPlace, log: ProblemLog): void {
  for (const key of ['id', 'extends'].filter((name) => fields[name] !== undefined)) {
    const message = `A patch changes an entry and makes none, so it has no "${key}". Keep one of the two.`;
    log.error('invalid-value', message, () => locateKey(place, key));
  }
}

function isTaken({ definitions, log }: Pack & Declarations, bareId: string, place: JsonPlace): boolean {
  const first = definitions.get(bareId);
  if (!first) return false;
  const message = (): string =>
    `This pack already has a "${bareId}", at ${placeOf(locateValue(first, 'id'))}.`;
  log.error('duplicate-id', message, () => locateValue(place, 'id'));
  return true;
}

/** An entry may write its own id in full. One that extends another is of a kind that is not known yet. */
function ownId(
  { manifest, log }: Pack,
  fields: JsonObject,
  place: JsonPlace,
  kind: ContentKind,
): string | undefined {
  const { id } = fields;
  const isFull = typeof id === 'string' && id.includes(':');
  const schema = kind === 'stat' || fields.extends !== undefined ? statId : entryId;
  const bareId = schema.safeParse(isFull && packOf(id) === manifest.id ? bareOf(id) : id).data;
  if (bareId !== undefined && !bareId.includes(':')) return bareId;

  const rule = isFull
    ? `To change another pack's entry, write "patch": ${quote(id)}.`
    : 'An id is made of a-z, 0-9, _ and -, such as "cave_eel".';
  if (id === undefined) reportNoId(fields, place, log);
  else log.error('invalid-value', `"id" cannot be ${quote(id)}. ${rule}`, () => locateValue(place, 'id'));
  return undefined;
}

function reportNoId(fields: JsonObject, place: JsonPlace, log: ProblemLog): void {
  for (const key of Object.keys(fields)) {
    const meant = closest(key, ['id', 'patch']);
    if (meant === undefined) continue;
    log.error('unknown-field', `There is no field ${quote(key)}. Did you mean "${meant}"?`, () =>
      locateKey(place, key),
    );
    return;
  }
  const message = 'An entry has an "id", or else a "patch" that names the entry to change.';
  log.error('missing-field', message, () => locateValue(place));
}

/** The field in which a statement names its target. */
export function directiveOf({ id }: Statement): 'patch' | 'extends' {
  return id === undefined ? 'patch' : 'extends';
}

export function shapeOfStatement(statement: Statement): Shape {
  return statement.kind === 'tuning'
    ? shapeOf(tuningSchema.shape[statement.section])
    : shapeOfKind(statement.kind);
}
