import { isDeepStrictEqual } from 'node:util';
import {
  BASE_PACK_ID,
  CONTENT_SCHEMAS,
  type ContentKind,
  type Templates,
  type Tuning,
} from '../../core/content';
import type { Result } from '../../core/foundation';
import { childOf } from '../json/values';
import type { KindedTemplate } from '../kinds';
import type { ProblemLog } from '../problems/problem';
import type { Fault } from '../shapes/issues';
import { validate } from '../shapes/validate';
import { type Definition, type Patch, shapeOfStatement, type Statement } from '../statements';
import { mergeObject } from './merge';
import { fieldsOf, objectOf, traceOf, type Traced } from './traced';

/** An entry as its statements have made it, before it is validated. */
export interface Draft {
  readonly definition: Definition;
  /** In the order in which they apply, selectors among them. */
  readonly patches: readonly Patch[];
  /** Before any patch. */
  readonly origin: Traced;
  /** After the patches that name it, and with no selector's work. Its heirs start from this. */
  readonly heritage: Traced;
  readonly traced: Traced;
  /** The selectors that match it and are passed over, since they would break it. */
  readonly misfits: readonly { readonly selector: Patch; readonly fault: Fault }[];
}

export type Entry = Draft & KindedTemplate;

type Template = Templates[ContentKind];
type Verdict = Result<Template, Fault[]>;

export function isUntouchedBase(entry: Entry | undefined): boolean {
  return entry?.definition.pack === BASE_PACK_ID && entry.patches.length === 0;
}

/** The last verdict on each entry of the base pack, which is most of a reload's work and is seldom what changed. */
const baseVerdicts = new Map<string, { readonly draft: unknown; readonly verdict: Verdict }>();

export function validateDraft({ definition: { id, kind, pack }, traced }: Draft): Verdict {
  const judge = (): Verdict => validate<Template>(CONTENT_SCHEMAS[kind], traced.value);
  if (pack !== BASE_PACK_ID) return judge();
  const draft = [kind, traced.value];
  const last = baseVerdicts.get(id);
  const verdict = last && isDeepStrictEqual(last.draft, draft) ? last.verdict : judge();
  baseVerdicts.set(id, { draft, verdict });
  return verdict;
}

/** New art would never be seen behind an inherited figure. */
function bareFor(change: Traced, base: Traced): Traced {
  if (typeof childOf(change.value, 'art') !== 'string') return base;
  const fields = fieldsOf(base);
  return fields.delete('figure') ? objectOf(fields, base) : base;
}

export function applyStatement(base: Traced, statement: Statement, tuning: Tuning, log?: ProblemLog): Traced {
  const change = traceOf(statement);
  const merged = mergeObject(bareFor(change, base), change, shapeOfStatement(statement), {
    log,
    fallback: (key) =>
      statement.kind === 'dungeon'
        ? { value: childOf(tuning.defaults, key), statement, path: [] }
        : undefined,
  });
  // A new entry is found where it is written, and a patched one where it was.
  return statement.id === undefined ? merged : { ...merged, statement, path: [] };
}
