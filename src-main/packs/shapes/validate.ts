import { z } from 'zod';
import { UNCOMPILED } from '../../core/foundation/parsing';
import { err, ok, type Result } from '../../core/foundation/result';
import { locateKey, locateValue, type Site } from '../json/document';
import { LIMITS } from '../limits';
import type { Location, ProblemLog } from '../problems/problem';
import { faultsOf, type Fault } from './issues';
import { shapeOf } from './shape';

const USES_BEFORE_COMPILING = 100;
const uses = new WeakMap<z.ZodType, number>();

export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Result<Value, Fault[]> {
  const used = uses.get(schema) ?? 0;
  uses.set(schema, used + 1);
  const parsed = z.safeParse(schema, value, used < USES_BEFORE_COMPILING ? UNCOMPILED : undefined);
  if (parsed.success) return ok(parsed.data);

  const faults: Fault[] = [];
  for (const fault of faultsOf(parsed.error.issues, shapeOf(schema), value)) {
    if (faults.push(fault) === LIMITS.problems) break;
  }
  return err(faults);
}

export function locateFault(fault: Fault, site: Site): Location {
  return fault.code === 'unknown-field' ? locateKey(site) : locateValue(site);
}

/** Validates a whole file, and logs each fault at its place. */
export function validateFile<Value>(
  schema: z.ZodType<Value>,
  { document, value }: { readonly document: Site['document']; readonly value: unknown },
  log: ProblemLog,
): Value | undefined {
  const result = validate(schema, value);
  if (result.success) return result.value;
  for (const fault of result.error) {
    log.error(fault.code, fault.message, () => locateFault(fault, { document, path: fault.path }));
  }
  return undefined;
}
