import { join } from 'node:path';
import type { z } from 'zod';
import { BASE_PACK_ID, isMedia, type Tuning, tuningSchema } from '../core/content';
import type { JsonDocument } from './json/document';
import { readJson } from './json/read';
import { reportMovedKeys } from './moved-tuning';
import { ContentError } from './problems/format';
import { isError, ProblemLog, wholeFile, type Problem } from './problems/problem';
import { listOf } from './problems/wording';
import { visitLinks } from './shapes/links';
import { shapeOf } from './shapes/shape';
import { validateFile } from './shapes/validate';
import { looksLikeContent } from './sources/file-names';
import { diskFile, namesIn, statThroughLinks } from './sources/folder';

/** It lies beside the tuning, and is no part of it. */
const STEAM_CONFIG = 'steam.json';

export interface TuningLoad {
  /** Absent where a file is faulty. */
  readonly tuning: Tuning | undefined;
  readonly problems: readonly Problem[];
  /** By the key of the tuning that each holds. */
  readonly documents: ReadonlyMap<string, JsonDocument>;
}

/** Reads each file of `configs/`, as forgivingly as a pack's. */
export function readTuning(configsDir: string): TuningLoad {
  const log = new ProblemLog();
  const documents = new Map<string, JsonDocument>();
  const sections: Record<string, unknown> = {};

  for (const [key, schema] of Object.entries<z.ZodType>(tuningSchema.shape)) {
    const name = `${key}.json`;
    const path = join(configsDir, name);
    const stats = log.attempt(path, () => statThroughLinks(path, 'unreadable'));
    const parsed = stats && readJson(diskFile(path, name, stats.size), log);
    if (parsed?.value === undefined) continue;
    if (key === 'combat' && reportMovedKeys(parsed.value, parsed.document, log)) continue;

    visitLinks(shapeOf(schema), parsed.value, (id, to) =>
      isMedia(to) || id.includes(':') ? id : `${BASE_PACK_ID}:${id}`,
    );
    validateFile(schema, parsed, log);
    documents.set(key, parsed.document);
    sections[key] = parsed.value;
  }
  if (!log.hasErrors) warnOfUnreadFiles(configsDir, log);
  return {
    tuning: log.hasErrors ? undefined : tuningSchema.parse(sections),
    problems: log.problems,
    documents,
  };
}

function warnOfUnreadFiles(configsDir: string, log: ProblemLog): void {
  const known = [...Object.keys(tuningSchema.shape).map((key) => `${key}.json`), STEAM_CONFIG];
  const isUnread = (name: string): boolean => looksLikeContent(name) && !known.includes(name.toLowerCase());
  const message = `This file is not read. The game reads ${listOf(known, 'and')}.`;
  for (const name of log.attempt(configsDir, () => namesIn(configsDir))?.filter(isUnread) ?? []) {
    log.warning('ignored-file', message, wholeFile(join(configsDir, name)));
  }
}

export function faultyTuning(problems: readonly Problem[]): ContentError {
  return new ContentError(
    'A file in configs/ is faulty. Mend it, or install the game again.',
    problems.filter(isError),
  );
}

/** As `readTuning`, but throws a `ContentError` where a file is faulty. */
export function loadTuning(configsDir: string): Tuning {
  const { tuning, problems } = readTuning(configsDir);
  if (!tuning) throw faultyTuning(problems);
  return tuning;
}
