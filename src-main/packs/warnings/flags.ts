import type { ContentRegistry } from '../../core/content';
import { isList, isObject, type JsonObject, type Key, type Path } from '../json/values';
import { CONTENT_KINDS } from '../kinds';
import { didYouMean, quote } from '../problems/wording';
import type { EntryWarning } from './warning';

const TESTING_FIELDS = ['flag', 'notFlag'];
/** A guess compares a flag with every other. */
const MOST_GUESSES = 100;

/** The flags that an exit or a requirement tests, and that no effect of any pack sets. */
export function unsetFlags(registry: ContentRegistry): EntryWarning[] {
  const set = new Set<string>();
  const tests: { entryId: string; path: Path; flag: string }[] = [];

  for (const entry of CONTENT_KINDS.flatMap((kind): readonly { id: string }[] => registry.all(kind))) {
    visitObjects(entry, [], (object, path) => {
      for (const field of TESTING_FIELDS) {
        const flag = object[field];
        if (typeof flag !== 'string') continue;
        if (object.type === 'flag') set.add(flag);
        else tests.push({ entryId: entry.id, path: [...path, field], flag });
      }
    });
  }

  return tests
    .filter(({ flag }) => !set.has(flag))
    .map(({ entryId, path, flag }, index) => {
      const guess = index < MOST_GUESSES ? didYouMean(flag, set) : '';
      return { entryId, path, code: 'no-effect', message: `The flag ${quote(flag)} is never set.${guess}` };
    });
}

/** `path` is reused: copy it to keep it. */
function visitObjects(value: unknown, path: Key[], visit: (object: JsonObject, path: Path) => void): void {
  if (isObject(value)) visit(value, path);
  for (const [key, child] of isList(value) ? value.entries() : Object.entries(value ?? {})) {
    if (typeof child !== 'object') continue;
    path.push(key);
    visitObjects(child, path, visit);
    path.pop();
  }
}
