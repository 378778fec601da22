import { BASE_PACK_ID, type Tuning, tuningSchema } from '../../core/content';
import type { Result } from '../../core/foundation';
import { JsonDocument, locateValue } from '../json/document';
import { TUNING_SECTIONS, tuningIdOf } from '../kinds';
import { placeOf, type Location, type ProblemLog } from '../problems/problem';
import type { Fault } from '../shapes/issues';
import { locateFault, validate } from '../shapes/validate';
import type { TuningPatch } from '../statements';
import { applyStatement } from './entry';
import { inStableOrder } from './stable-order';
import { partAt, type Traced, traceOf, writtenAt } from './traced';

/** A file of `configs/`, as the packs have left it. */
export interface TuningFile {
  readonly section: keyof Tuning;
  /** The file itself, as if the base game had patched it into being. */
  readonly written: TuningPatch;
  readonly patches: readonly TuningPatch[];
  readonly traced: Traced;
}

export interface TracedTuning {
  readonly value: Tuning;
  /** By what a patch calls each. */
  readonly files: ReadonlyMap<string, TuningFile>;
}

/** `documents` are the files that the tuning was read from, if it was, by their keys in it. */
export function traceTuning(value: Tuning, documents?: ReadonlyMap<string, JsonDocument>): TracedTuning {
  const files = TUNING_SECTIONS.map((section): [string, TuningFile] => {
    const id = tuningIdOf(section);
    const written: TuningPatch = {
      document: documents?.get(section) ?? new JsonDocument(`${id}.json`, ''),
      path: [],
      pack: BASE_PACK_ID,
      fields: value[section],
      id: undefined,
      kind: 'tuning',
      section,
      target: id,
      optionalPacks: undefined,
      isStranded: false,
    };
    return [id, { section, written, patches: [], traced: traceOf(written) }];
  });
  return { value, files: new Map(files) };
}

/** The tuning after one pack's patches. Where they break it, that is logged, and it stays as it was. */
export function patchTuning(
  tuning: TracedTuning,
  patches: readonly TuningPatch[],
  log: ProblemLog,
): TracedTuning {
  if (patches.length === 0) return tuning;
  const files = new Map(tuning.files);
  for (const [id, file] of tuning.files) {
    const own = inStableOrder(patches.filter(({ target }) => target === id));
    const traced = own.reduce(
      (before, patch) => applyStatement(before, patch, tuning.value, log),
      file.traced,
    );
    files.set(id, { ...file, patches: [...file.patches, ...own], traced });
  }

  const result = validateTuning(files);
  if (result.success) return { value: result.value, files };
  for (const fault of result.error) {
    const [section, ...path] = fault.path;
    const file = [...files.values()].find((each) => each.section === section);
    const cause = file?.patches.at(-1);
    if (!file || !cause) continue;
    const part = partAt(file.traced, path);
    const locate = (): Location => locateFault(fault, writtenAt(part));
    if (part.statement.pack === cause.pack) log.error(fault.code, fault.message, locate);
    else {
      const message = `This breaks "${tuningIdOf(file.section)}" at ${placeOf(locate())}: ${fault.message}`;
      log.error(fault.code, message, locateValue(cause, 'patch'));
    }
  }
  return tuning;
}

export function validateTuning(files: TracedTuning['files']): Result<Tuning, Fault[]> {
  const sections = [...files.values()].map(({ section, traced }) => [section, traced.value]);
  return validate(tuningSchema, Object.fromEntries(sections));
}
