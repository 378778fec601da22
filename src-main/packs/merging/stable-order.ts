import { compareIds } from '../../core/foundation';
import type { JsonDocument } from '../json/document';
import type { Statement } from '../statements';

/** Patches keep their order within a file. Files are ordered by what they say, since their names must not matter. */
export function inStableOrder<Patch extends Statement>(patches: readonly Patch[]): Patch[] {
  const said = new Map<JsonDocument, string>();
  for (const { document, fields } of patches)
    said.set(document, (said.get(document) ?? '') + JSON.stringify(fields));
  return patches.toSorted((a, b) => compareIds(said.get(a.document) ?? '', said.get(b.document) ?? ''));
}
