import { TAGS } from '../../core/combatant';
import {
  type ContentKind,
  expressionOf,
  type Moment,
  MOMENTS,
  type NameKind,
  partsOf,
  type Variable,
} from '../../core/content';
import type { Path } from '../json/values';
import { type KindedTemplate, shapeOfKind } from '../kinds';
import { didYouMean, quote } from '../problems/wording';
import { visitNamingFields } from '../shapes/links';
import type { EntryWarning } from './warning';

/** A guess compares a name with every other. */
const MOST_GUESSES = 100;

const KIND_BY_QUERY = { flag: 'flag', counter: 'counter', tagged: 'tag' } as const;

const LACKS: Readonly<Record<NameKind, (name: string) => string>> = {
  flag: (name) => `The flag ${name} is never set.`,
  counter: (name) => `The counter ${name} is never changed.`,
  tag: (name) => `No skill or move has the tag ${name}.`,
};

/** The flags, counters and tags that are tested and that no pack gives, and the names in formulas that are always 0. */
export function emptyNames(entries: Iterable<KindedTemplate>): EntryWarning[] {
  const given = {
    flag: new Set<string>(),
    counter: new Set<string>(),
    tag: new Set<string>(Object.values(TAGS)),
  };
  const tests: { entryId: string; path: Path; kind: NameKind; name: string }[] = [];
  const zeros: EntryWarning[] = [];

  for (const entry of entries) {
    const entryId = entry.template.id;
    visitNamingFields(shapeOfKind(entry.kind), entry.template, {
      name(name, { kind, use }, path) {
        if (use === 'gives') given[kind].add(name);
        else tests.push({ entryId, path: [...path], kind, name });
      },
      formula(formula, path) {
        for (const part of partsOf(expressionOf(formula))) {
          if (part.type === 'query' && part.query !== 'has')
            tests.push({ entryId, path: [...path], kind: KIND_BY_QUERY[part.query], name: part.name.text });
          const reason = part.type === 'variable' && whyZero(part.variable, entry, path);
          if (!reason) continue;
          const message = `"${part.variable}" is always 0 here: ${reason}.`;
          zeros.push({ entryId, path: [...path], code: 'no-effect', message });
        }
        return formula;
      },
    });
  }

  const unmet = tests
    .filter(({ kind, name }) => !given[kind].has(name))
    .map(({ entryId, path, kind, name }, index): EntryWarning => {
      const guess = index < MOST_GUESSES ? didYouMean(name, given[kind]) : '';
      return { entryId, path, code: 'no-effect', message: LACKS[kind](quote(name)) + guess };
    });
  return [...unmet, ...zeros];
}

/** The moment of the trigger that a path leads into. */
function momentAt({ template }: KindedTemplate, path: Path): Moment | undefined {
  const [field, index, innerField, innerIndex] = path;
  if (field === 'triggers' && 'triggers' in template) return template.triggers[Number(index)]?.on;
  if (field !== 'moves' || innerField !== 'triggers' || !('moves' in template)) return undefined;
  return template.moves[Number(index)]?.triggers[Number(innerIndex)]?.on;
}

function hasCountOfHits(kind: ContentKind, path: Path, moment: Moment | undefined): boolean {
  const mayBeAttackEffect =
    path.at(-1) === 'amount' && typeof path.at(-2) === 'number' && path.at(-3) !== 'triggers';
  if (mayBeAttackEffect || path.at(-1) === 'summary') return true;
  if (moment) return MOMENTS[moment].isHit === true;
  return (kind === 'skill' || path[0] === 'moves') && (path.at(-1) === 'damage' || path.includes('effects'));
}

function whyZero(variable: Variable, entry: KindedTemplate, path: Path): string | undefined {
  const moment = momentAt(entry, path);
  if (variable === 'stacks' && entry.kind !== 'status')
    return "it is for a status's own formulas. Elsewhere, write status(self, 'its_id')";
  if (variable === 'amount' && !moment) return "it is a trigger's figure";
  if (variable === 'amount' && moment && !MOMENTS[moment].figure) return `"${moment}" has no figure`;
  if (variable === 'hits' && !hasCountOfHits(entry.kind, path, moment)) return 'there is no attack to count';
  return undefined;
}
