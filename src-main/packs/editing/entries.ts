import { MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { phrase } from '../../../src-shared/words';
import { BASE_PACK_ID, CONTENT_FOLDERS } from '../../core/content';
import { bareOf, packOf } from '../ids';
import { CONTENT_KINDS, shapeOfKind, TUNING_FOLDER } from '../kinds';
import type { PackLoad } from '../load';
import { freeName } from '../authoring/free-name';
import { childShape } from '../shapes/shape';
import { keepMeanings } from './references';
import { EditRefusal, notLoaded } from './refusal';
import { ownIdOf } from './scope';
import { type Fields, textOf } from './snapshot';
import type { StepContext, StepResult } from './step';
import { removeAt, setAt } from './text/edits';
import { fieldsOf, type OpenEntry } from './workspace';

export function createEntry({ workspace, scope }: StepContext, kindName: string, value: Fields): OpenEntry {
  const kind = [...CONTENT_KINDS, 'tuning' as const].find((each) => each === kindName);
  if (!kind)
    throw new EditRefusal(
      'INVALID_EDIT',
      phrase('There is no kind of entry called {kind}.', { kind: kindName }),
    );

  const isOwn = (id: string): boolean =>
    scope.own.has(id) || workspace.added.some(({ node }) => node.child('id')?.value === id);
  const given = ownIdOf({ kind, fields: value });
  if (given !== undefined && isOwn(given)) throw idInUse(given);
  // A namesake of another pack's entry would take over the bare ids that mean that one.
  const isTaken = (id: string): boolean =>
    isOwn(id) || scope.renamed.has(id) || scope.resolve(id) !== undefined;
  const needsId = value.id === undefined && value.patch === undefined;
  const { name, ...nameless } = value;
  // A figure, for one, is known only by its id.
  const kept = kind === 'tuning' || childShape(shapeOfKind(kind), 'name') ? value : nameless;
  const fields = needsId ? { id: freeName(textOf(name) ?? '', kind, isTaken), ...kept } : value;

  const folder = kind === 'tuning' ? TUNING_FOLDER : CONTENT_FOLDERS[kind];
  const subject = (textOf(fields.id) ?? textOf(fields.patch) ?? '').replace(/^.*[:/]/, '');
  const stem = freeName(subject, 'patch', (each) => workspace.hasFile(`${folder}/${each}.json`));
  return workspace.add(`${folder}/${stem}.json`, kind, fields);
}

export function idInUse(id: string): EditRefusal {
  return new EditRefusal('INVALID_ID', phrase('The id {id} is already in use.', { id }));
}

/** Its former ids go with it, since a renaming must lead to an entry. */
export function deleteEntry({ workspace, scope }: StepContext, handle: string): void {
  if (handle === MANIFEST_HANDLE)
    throw new EditRefusal(
      'INVALID_EDIT',
      phrase('A pack cannot do without its {file}.', { file: 'pack.json' }),
    );
  const entry = workspace.entry(handle);
  const id = ownIdOf({ kind: entry.kind, fields: fieldsOf(entry) });
  workspace.delete(handle);
  const manifest = workspace.find(MANIFEST_HANDLE)?.node;
  if (id === undefined || !manifest) return;
  for (const { key = '' } of manifest.child('renamed')?.children ?? []) {
    if (bareOf(key) !== id && scope.resolve(key) === `${scope.packId}:${id}`)
      removeAt(manifest, ['renamed', key]);
  }
}

/** The versions of a loaded pack that another may depend on. */
export function rangeFor(packId: string, { packs }: PackLoad): string {
  return `>=${packs.find(({ id, isChosen }) => isChosen && id === packId)?.version ?? '0.0.0'}`;
}

/** Finds where the pack makes or changes an entry or a file of tuning, or else begins a patch of it. */
export function beginPatch(context: StepContext, id: string): StepResult {
  const { workspace, scope } = context;
  const label = phrase('Patch {name}', { name: id });
  const { entries } = workspace.snapshot;
  const written =
    entries.find((entry) => entry === scope.ownEntry(id)) ??
    entries.find((entry) => entry.fields.patch !== undefined && scope.targetOf(entry) === id);
  if (written) return { label, entry: workspace.entry(written.handle) };

  const target = scope.load.entries.get(id);
  if (!target && !scope.load.tuningFiles.has(id)) throw notLoaded(id);
  if (target) dependOn(context, packOf(id));
  return { label, entry: createEntry(context, target?.kind ?? 'tuning', { patch: id }) };
}

function dependOn(context: StepContext, packId: string): void {
  const { workspace, scope } = context;
  if ([BASE_PACK_ID, scope.packId, ...scope.dependencies].includes(packId)) return;
  const manifest = workspace.entry(MANIFEST_HANDLE);
  if (manifest.node.at(['optionalDependencies', packId])) return;
  setAt(manifest.node, ['dependencies', packId], rangeFor(packId, scope.load));
  keepMeanings(context, scope.with(new Map([[MANIFEST_HANDLE, fieldsOf(manifest)]])));
}
