import type { z } from 'zod';
import { err, ok, type Result } from '../../core/foundation';
import { locateKey, locateValue, type JsonPlace } from '../json/document';
import { LIMITS } from '../limits';
import type { Location, ProblemLog } from '../problems/problem';
import { overlongLists } from './bounds';
import { faultsOf, type Fault } from './issues';
import { shapeOf } from './shape';

export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Result<Value, Fault[]> {
  const parsed = schema.safeParse(value);
  if (parsed.success) {
    const overlong = overlongLists(shapeOf(schema), value);
    return overlong.length > 0 ? err(overlong) : ok(parsed.data);
  }

  const faults: Fault[] = [];
  for (const fault of faultsOf(parsed.error.issues, shapeOf(schema), value)) {
    if (faults.push(fault) === LIMITS.problems) break;
  }
  return err(faults);
}

export function locateFault(fault: Fault, place: JsonPlace): Location {
  return fault.code === 'unknown-field' ? locateKey(place) : locateValue(place);
}

/** Validates a whole file, and logs each fault at its place. */
export function validateFile<Value>(
  schema: z.ZodType<Value>,
  { document, value }: { readonly document: JsonPlace['document']; readonly value: unknown },
  log: ProblemLog,
): Value | undefined {
  const result = validate(schema, value);
  if (result.success) return result.value;
  for (const fault of result.error) {
    log.error(fault.code, fault.message, () => locateFault(fault, { document, path: fault.path }));
  }
  return undefined;
}
