import { CONTENT_SCHEMAS, type Tuning } from '../../core/content';
import type { ProblemLog } from '../problems/problem';
import { locateFault, validate } from '../shapes/validate';
import type { Patch } from '../statements';
import { applyStatement } from './entry';
import { partAt, traceOf, writtenAt } from './traced';

/** Logs the misspelt fields of a selector's patch, which may meet its first entry only in a later pack. */
export function checkAlone(selector: Patch, tuning: Tuning, log: ProblemLog): void {
  const traced = applyStatement({ ...traceOf(selector), value: {} }, selector, tuning, log);
  const result = validate<unknown>(CONTENT_SCHEMAS[selector.kind], traced.value);
  for (const fault of result.success ? [] : result.error.filter(({ code }) => code === 'unknown-field'))
    log.error(fault.code, fault.message, () => locateFault(fault, writtenAt(partAt(traced, fault.path))));
}
