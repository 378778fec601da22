import { MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { phrase } from '../../../src-shared/words';
import { localId, statId, VITALS } from '../../core/content';
import { bareOf } from '../ids';
import { LANGUAGE_FOLDER } from '../languages/read';
import { idInUse } from './entries';
import { keepMeanings } from './references';
import { EditRefusal, ID_RULE, NOT_OWN } from './refusal';
import { ownIdOf, type Scope, type Written } from './scope';
import { textOf } from './snapshot';
import type { StepContext, StepResult } from './step';
import { removeAt, setAt } from './text/edits';
import { fieldsOf } from './workspace';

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
