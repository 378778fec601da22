import { phrase } from '../../../src-shared/words';
import { localId, pickFields } from '../../core/content';
import { childOf, isList, type Path } from '../json/values';
import { shapeOfKind } from '../kinds';
import { LIMITS } from '../limits';
import { memberKeyOf, type Shape, shapeAt } from '../shapes/shape';
import { beneathOf } from './beneath';
import { idInUse } from './entries';
import { reworded } from './references';
import { EditRefusal, ID_RULE, NOT_OWN } from './refusal';
import type { Scope, Written } from './scope';
import { textOf } from './snapshot';
import { pathNow, type Place, type StepContext, type StepResult } from './step';
import { type PathEdit, setAt, updateInPlace } from './text/edits';
import type { JsonText } from './text/json-text';
import { fieldsOf } from './workspace';

/** Where an entry or a patch of one writes its lists. */
const HOLDERS: readonly Path[] = [[], ['add'], ['replace']];

interface Renaming {
  /** The field that lists the member, such as `moves`. */
  readonly list: string;
  readonly from: string;
  readonly to: string;
}

/** Where an edit gives a new id to one of an entry's own moves, parts or the like, all that names it follows. */
export function followNewId(context: StepContext, edit: PathEdit): void {
  const { workspace, scope } = context;
  const { handle, path } = edit;
  const list = path.at(-3);
  const isId = path.at(-1) === 'id' && HOLDERS.some((holder) => holder.join() === path.slice(0, -3).join());
  if (edit.op !== 'set' || !isId || typeof list !== 'string') return;

  const entry = workspace.entry(handle);
  const written = { kind: entry.kind, fields: fieldsOf(entry) };
  const shape = scope.shapeOf(written);
  const [from, to] = [textOf(entry.node.at(path)?.value), textOf(edit.value)];
  if (from === undefined || to === undefined || from === to) return;
  if (memberKeyOf(shapeAt(shape, {}, [list])) !== 'id') return;

  const ids = [written.fields, beneathOf(written, scope)].flatMap((owner) => memberIdsIn(owner, list));
  // What names the two could never be told apart again.
  if (ids.includes(to)) throw idInUse(to);
  if (ids.filter((id) => id === from).length > 1) return;
  for (const node of familyOf(context, handle)) renameIn(node, shape, { list, from, to });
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

  const floors = familyOf(context, place.handle)
    .flatMap((node) => HOLDERS.flatMap((holder) => node.at([...holder, 'floors'])?.children ?? []))
    .map(({ node }) => node)
    .filter((node) => node.child('floor')?.value === floor);
  if ([...inherited, ...floors.flatMap(({ value }) => memberIdsIn(value, 'rooms'))].includes(to))
    throw idInUse(to);

  const namesakes = entry.node
    .at(path.slice(0, -1))
    ?.children.filter(({ node }) => node.child('id')?.value === from);
  const floorShape = shapeAt(shapeOfKind('dungeon'), {}, ['floors', 0]);
  if (namesakes?.length === 1)
    for (const node of floors) renameIn(node, floorShape, { list: 'rooms', from, to });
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
    .flatMap((each) => memberIdsIn(each, 'rooms'));
}

function memberIdsIn(owner: unknown, list: string): unknown[] {
  return HOLDERS.flatMap((holder) => [...holder, list].reduce(childOf, owner) ?? []).map((member) =>
    childOf(member, 'id'),
  );
}

/** The entry, and the pack's patches and heirs of it. */
function familyOf({ workspace, scope }: StepContext, handle: string): JsonText[] {
  const entry = workspace.entry(handle);
  const id = scope.idOf({ kind: entry.kind, fields: fieldsOf(entry) });
  return workspace.snapshot.entries
    .filter((other) => other.handle === handle || (id !== undefined && buildsOn(other, id, scope)))
    .flatMap((other) => workspace.find(other.handle)?.node ?? []);
}

function renameIn(owner: JsonText, ownerShape: Shape, { list, from, to }: Renaming): void {
  // A patch's `remove` names a whole member by its id.
  const ownShapes = [
    [list, 0],
    [list, 0, 'id'],
  ].map((path) => shapeAt(ownerShape, {}, path));
  const namesMember = (shape: Shape): boolean => {
    const pick = shape.type === 'text' && shape.schema ? pickFields.get(shape.schema) : undefined;
    return ownShapes.includes(shape) || (pick?.type === 'member' && pick.of === list);
  };
  updateInPlace(
    owner,
    reworded(ownerShape, owner.value, (text, shape) => (text === from && namesMember(shape) ? to : text)),
  );
}
