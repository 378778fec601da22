import { MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { msg, phrase } from '../../../src-shared/words';
import { localId, pickFields, statId, VITALS } from '../../core/content';
import { bareOf } from '../ids';
import { childOf, isList, type Path } from '../json/values';
import { shapeOfKind } from '../kinds';
import { LANGUAGE_FOLDER } from '../languages/read';
import { LIMITS } from '../limits';
import { type Shape, shapeAt } from '../shapes/shape';
import { beneathOf } from './beneath';
import { idInUse } from './entries';
import { keepMeanings, reworded } from './references';
import { EditRefusal } from './refusal';
import { ownIdOf, type Scope, type Written } from './scope';
import { textOf } from './snapshot';
import { pathNow, type Place, type StepContext, type StepResult } from './step';
import { removeAt, setAt, updateInPlace } from './text/edits';
import type { JsonText } from './text/json-text';
import { fieldsOf } from './workspace';

const ID_RULE = msg('An id is made of a-z, 0-9, _ and -, such as cave_eel.');
const NOT_OWN = msg('Only what this pack makes can be renamed.');
/** Where a dungeon or a patch of one writes floors. */
const FLOOR_LISTS: readonly Path[] = [['floors'], ['add', 'floors'], ['replace', 'floors']];

/** The manifest is touched first and the entry next, so that the old id leads to it if a kill cuts the step short. */
export function renameEntry(context: StepContext, handle: string, to: string): StepResult {
  const { workspace, scope } = context;
  const manifest = workspace.entry(MANIFEST_HANDLE);
  const entry = workspace.entry(handle);
  const written = { kind: entry.kind, fields: fieldsOf(entry) };
  const from = ownIdOf(written);
  if (from === undefined) throw new EditRefusal('INVALID_EDIT', NOT_OWN);
  const result = { label: phrase('Rename {from} to {to}', { from, to }), entry };
  if (from === to) return result;

  const [oldId, newId] = [`${scope.packId}:${from}`, `${scope.packId}:${to}`];
  checkNewId(to, oldId, written, scope);
  setAt(entry.node, ['id'], textOf(written.fields.id) === oldId ? newId : to);
  // Of two entries that were given one id, the other keeps it and all that names it.
  if (workspace.snapshot.entries.some((other) => other.handle !== handle && ownIdOf(other) === from))
    return result;

  for (const { key = '' } of manifest.node.child('renamed')?.children ?? []) {
    if (bareOf(key) === to) removeAt(manifest.node, ['renamed', key]);
    else if (scope.resolve(key) === oldId) setAt(manifest.node, ['renamed', key], to);
  }
  if (statId.safeParse(from).success) setAt(manifest.node, ['renamed', from], to);
  const after = scope.with(
    new Map([
      [MANIFEST_HANDLE, fieldsOf(manifest)],
      [handle, fieldsOf(entry)],
    ]),
  );
  keepMeanings(context, after, new Map([[oldId, newId]]));
  mendTranslations(context, oldId, newId);
  return result;
}

function checkNewId(to: string, oldId: string, entry: Written, scope: Scope): void {
  const isStat = scope.kindOf(entry) === 'stat';
  if (to.includes(':') || !(isStat ? statId : localId).safeParse(to).success)
    throw new EditRefusal('INVALID_ID', ID_RULE);
  const meant = scope.resolve(to);
  // Saves still hold another entry's former id, and a formula cannot tell a stat from its namesake.
  const isHeld = (scope.renamed.has(to) || isStat) && meant !== undefined && meant !== oldId;
  if (scope.own.has(to) || isHeld || (isStat && VITALS.some((vital) => vital === to))) throw idInUse(to);
}

/** A translation names its entry in its `msgctxt`. Latin-1 gives every other byte back as it was. */
function mendTranslations({ workspace }: StepContext, oldId: string, newId: string): void {
  for (const file of workspace.snapshot.files) {
    if (!file.name.toLowerCase().startsWith(`${LANGUAGE_FOLDER}/`) || !/\.pot?$/i.test(file.name)) continue;
    const text = file.read().toString('latin1');
    const mended = text.replace(/(?<=msgctxt\s+")[^"]*/g, (owner) => (owner === oldId ? newId : owner));
    workspace.put(file.name, Buffer.from(mended, 'latin1'));
  }
}

/** Mends all that leads to the room: in its dungeon, and in the pack's patches and heirs of that. */
export function renameRoom(context: StepContext, place: Place, to: string): StepResult {
  const { workspace, scope } = context;
  const entry = workspace.entry(place.handle);
  const written = { kind: entry.kind, fields: fieldsOf(entry) };
  const path = pathNow(context, place);
  const floorPath = path.slice(0, path.indexOf('floors') + 2);
  const floor = entry.node.at([...floorPath, 'floor'])?.value;
  const from = textOf(entry.node.at([...path, 'id'])?.value);
  const inherited = roomIdsOn(childOf(beneathOf(written, scope), 'floors'), floor);
  if (from === undefined || path.at(-2) !== 'rooms' || inherited.includes(from))
    throw new EditRefusal('INVALID_EDIT', NOT_OWN);
  const result = { label: phrase('Rename {from} to {to}', { from, to }), entry };
  if (from === to) return result;
  if (!localId.safeParse(to).success) throw new EditRefusal('INVALID_ID', ID_RULE);

  const dungeonId = scope.idOf(written);
  const floors = workspace.snapshot.entries
    .filter(
      (other) =>
        other.handle === place.handle || (dungeonId !== undefined && buildsOn(other, dungeonId, scope)),
    )
    .flatMap(({ handle }) =>
      FLOOR_LISTS.flatMap((list) => workspace.entry(handle).node.at(list)?.children ?? []),
    )
    .map(({ node }) => node)
    .filter((node) => node.child('floor')?.value === floor);
  if (
    [
      ...inherited,
      ...roomIdsOn(
        floors.map(({ value }) => value),
        floor,
      ),
    ].includes(to)
  )
    throw idInUse(to);

  const namesakes = entry.node
    .at(path.slice(0, -1))
    ?.children.filter(({ node }) => node.child('id')?.value === from);
  if (namesakes?.length === 1) for (const node of floors) renameOnFloor(node, from, to);
  else setAt(entry.node, [...path, 'id'], to);
  return result;
}

function buildsOn(entry: Written, id: string, scope: Scope, hops = 0): boolean {
  const target = scope.targetOf(entry);
  const parent = target === undefined || hops > LIMITS.chainLength ? undefined : scope.ownEntry(target);
  return target === id || (parent !== undefined && buildsOn(parent, id, scope, hops + 1));
}

function roomIdsOn(floors: unknown, floor: unknown): unknown[] {
  return (isList(floors) ? floors : [])
    .filter((each) => childOf(each, 'floor') === floor)
    .flatMap((each) => [each, childOf(each, 'add'), childOf(each, 'replace')])
    .flatMap((holder) => childOf(holder, 'rooms'))
    .map((room) => childOf(room, 'id'));
}

function renameOnFloor(floor: JsonText, from: string, to: string): void {
  const floorShape = shapeAt(shapeOfKind('dungeon'), {}, ['floors', 0]);
  // A patch's `remove` names a whole room by its id.
  const ownShapes = [
    ['rooms', 0],
    ['rooms', 0, 'id'],
  ].map((path) => shapeAt(floorShape, {}, path));
  const namesRoom = (shape: Shape): boolean => {
    const pick = shape.type === 'text' && shape.schema ? pickFields.get(shape.schema) : undefined;
    return ownShapes.includes(shape) || (pick?.type === 'member' && pick.of === 'rooms');
  };
  updateInPlace(
    floor,
    reworded(floorShape, floor.value, (text, shape) => (text === from && namesRoom(shape) ? to : text)),
  );
}
