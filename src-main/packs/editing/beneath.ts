import { z } from 'zod';
import { jsonSchema } from '../../../src-shared/views/editor';
import { applyStatement } from '../merging/entry';
import { type Traced, traceOf } from '../merging/traced';
import type { Scope, Written } from './scope';
import type { Fields } from './snapshot';

const fieldsSchema = z.record(z.string(), jsonSchema);

/** A loaded value as a file would hold it. */
export function asWritten({ value }: Traced): Fields {
  return fieldsSchema.parse(JSON.parse(JSON.stringify(value)));
}

/** What a patch or an heir is laid over. A patch's own pack, and those that load after it, have no part in that. */
export function beneathOf(entry: Written, scope: Scope): Fields | undefined {
  const { entries, tuningFiles, registry } = scope.load;
  const id = scope.targetOf(entry) ?? '';
  const [target, tuning] = [entries.get(id), tuningFiles.get(id)];
  if (entry.fields.patch === undefined) return target && asWritten(target.heritage);

  const origin = tuning ? traceOf(tuning.written) : target?.origin;
  const patches = [...(tuning?.patches ?? []), ...(target?.patches ?? [])];
  const firstOwn = patches.findIndex(({ pack }) => pack === scope.packId);
  const earlier = firstOwn < 0 ? patches : patches.slice(0, firstOwn);
  return (
    origin &&
    asWritten(earlier.reduce((traced, patch) => applyStatement(traced, patch, registry.tuning), origin))
  );
}
