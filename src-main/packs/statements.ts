import { type ContentKind, entryId, statId } from '../core/content';
import { bareOf, packOf } from './ids';
import { locateKey, locateValue, type JsonPlace } from './json/document';
import { isObject, type JsonObject } from './json/values';
import type { Pack } from './manifest';
import { placeOf, type ProblemLog } from './problems/problem';
import { closest, quote } from './problems/wording';

/** One object in a content file. Linking settles the fields that are not read-only. */
interface Written<Id> extends JsonPlace {
  readonly pack: string;
  readonly fields: JsonObject;
  readonly id: Id;
  kind: ContentKind;
  /** The full id of what it extends or patches. */
  target: string | undefined;
  /** The optional dependencies that it names. */
  optionalPacks: Set<string> | undefined;
  /** It cannot be built, for a reason that is reported elsewhere or needs no report. */
  isStranded: boolean;
}

/** Makes an entry, whose full id it has. */
export type Definition = Written<string>;
export type Patch = Written<undefined>;
export type Statement = Definition | Patch;

export interface Declarations {
  readonly statements: Statement[];
  /** By bare id. */
  readonly definitions: Map<string, Definition>;
}

/** Adds one value of a content file to its pack's statements. */
export function declare(
  pack: Pack & Declarations,
  fields: unknown,
  place: JsonPlace,
  kind: ContentKind,
): void {
  if (!isObject(fields)) {
    const message = (): string =>
      `An entry cannot be ${quote(fields)}. It is an object, such as {"id": "eel"}.`;
    pack.log.error('invalid-value', message, () => locateValue(place));
    return;
  }

  const { id: packId } = pack.manifest;
  const written = <Id>(id: Id): Written<Id> => {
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

  if (fields.patch !== undefined) {
    checkPatch(fields, place, pack.log);
    pack.statements.push(written(undefined));
    return;
  }

  const bareId = ownId(pack, fields, place, kind);
  if (bareId === undefined || isTaken(pack, bareId, place)) return;
  const definition = written(`${packId}:${bareId}`);
  fields.id = definition.id;
  pack.statements.push(definition);
  pack.definitions.set(bareId, definition);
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
