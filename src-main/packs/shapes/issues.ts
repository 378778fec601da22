import { z } from 'zod';
import { MAX_FLOORS, MAX_ROOMS_PER_FLOOR, tuningSchema } from '../../core/content';
import { childOf, isList, pathText, type Path } from '../json/values';
import type { ProblemCode } from '../problems/problem';
import { closest, didYouMean, listOf, percentAdvice, quote } from '../problems/wording';
import { describeShape, exampleOf, isRequired } from './describe';
import { narrow, resembles, shapeAt, shapeOf, type Shape } from './shape';

type Issue = z.core.$ZodIssue;

/** One of zod's issues, in words that say what to type. */
export interface Fault {
  readonly code: ProblemCode;
  readonly message: string;
  readonly path: Path;
}

/** The value that an issue is about. */
interface Subject {
  readonly path: Path;
  readonly label: string;
  readonly shape: Shape;
  readonly value: unknown;
  /** What it should be, as the end of a sentence. */
  readonly expectation: () => string;
}

export function* faultsOf(
  issues: readonly Issue[],
  shape: Shape,
  root: unknown,
  base: Path = [],
): Generator<Fault> {
  for (const issue of issues) {
    const path = [...base, ...issue.path.filter((key) => typeof key !== 'symbol')];
    const subject = subjectAt(shape, root, path);
    const meant = issue.code === 'invalid_union' ? meantOption(issue.errors, subject) : undefined;

    if (meant) yield* faultsOf(meant, shape, root, path);
    else if (issue.code === 'unrecognized_keys')
      for (const key of issue.keys) yield unknownField(subject, key);
    else if (subject.value !== undefined || issue.code === 'custom') yield wrongValue(issue, subject);
    else if (!isMisspelt(subjectAt(shape, root, path.slice(0, -1)), path)) yield missingField(subject);
  }
}

function subjectAt(shape: Shape, root: unknown, path: Path): Subject {
  const named = path.findLastIndex((key) => typeof key === 'string');
  const label = named < 0 ? 'This' : quote(pathText(path.slice(named)));
  const own = shapeAt(shape, root, path);
  const expectation = (): string => (isTuning(shape) ? withoutExample(own) : withExample(own));
  return { path, label, shape: own, value: path.reduce(childOf, root), expectation };
}

/** Of a union's complaints, those of the list or object that was attempted. A lone value gets every option. */
function meantOption(errors: readonly Issue[][], { shape, value }: Subject): readonly Issue[] | undefined {
  if (shape.type !== 'either' || typeof value !== 'object') return undefined;
  return errors[shape.options.findIndex((option) => resembles(option, value))];
}

function fieldNames({ shape, value }: Pick<Subject, 'shape' | 'value'>): string[] {
  const object = narrow(shape, value);
  return object.type === 'object' ? [...object.fields.keys()] : [];
}

export function unknownField(owner: Pick<Subject, 'path' | 'shape' | 'value'>, key: string): Fault {
  const names = fieldNames(owner);
  const hint =
    misplacedAdvice(key) ||
    didYouMean(key, owner.path.length > 0 ? names : [...names, 'extends', 'patch', 'replace', 'multiply']) ||
    ` The fields here are ${listOf(names, 'and')}.`;
  return {
    code: 'unknown-field',
    message: `There is no field ${quote(key)}.${hint}`,
    path: [...owner.path, key],
  };
}

function misplacedAdvice(key: string): string {
  if (key === 'where') return ' It goes inside "patch", beside "kind".';
  const isEdit = ['add', 'remove', 'replace', 'multiply'].includes(key);
  return isEdit ? ' It edits an entry that has "extends" or "patch".' : '';
}

/** A misspelt field is reported once, as unknown, and not as missing too. */
function isMisspelt(owner: Subject, path: Path): boolean {
  const names = fieldNames(owner);
  const strangers = Object.keys(owner.value ?? {}).filter((key) => !names.includes(key));
  return names.length > 0 && strangers.slice(0, 100).some((key) => closest(key, names) === path.at(-1));
}

function missingField({ path, label, expectation }: Subject): Fault {
  return { code: 'missing-field', message: `${label} is missing. It is ${expectation()}.`, path };
}

function isTuning(root: Shape): boolean {
  return [tuningSchema, ...Object.values(tuningSchema.shape)].some((schema) => shapeOf(schema) === root);
}

/** In tuning, a made-up figure would be taken for the game's own, and copied. */
function withoutExample(shape: Shape): string {
  const fields = shape.type === 'object' ? [...shape.fields] : [];
  const due = fields.filter(([, field]) => isRequired(field)).map(([key]) => quote(key));
  return describeShape(shape) + (due.length > 0 ? ` with ${listOf(due, 'and')}` : '');
}

function withExample(shape: Shape): string {
  const needsExample = !['words', 'boolean', 'text', 'summary'].includes(shape.type);
  return describeShape(shape) + (needsExample ? `, such as ${exampleOf(shape)}` : '');
}

function wrongValue(issue: Issue, subject: Subject): Fault {
  const { path, label, shape, value, expectation } = subject;
  const fault = (message: string, code: ProblemCode = 'invalid-value'): Fault => ({ code, message, path });
  const size = narrow(shape, value).type;
  const unit = isList(value) ? 'members' : 'characters';

  if (issue.code === 'custom') return { ...schemaRule(issue), path };
  if (issue.code === 'invalid_format') return fault(`${label} cannot be ${quote(value)}. ${issue.message}.`);
  if (issue.code === 'too_big' && isPastLimit(issue.maximum, path)) {
    return fault(`A dungeon has at most ${MAX_FLOORS} floors of ${MAX_ROOMS_PER_FLOOR} rooms.`, 'too-large');
  }
  if (issue.code === 'too_big' && size !== 'tuple' && size !== 'number') {
    return fault(`${label} has at most ${issue.maximum} ${unit}.`);
  }
  if (issue.code === 'too_small' && size !== 'tuple' && size !== 'number') {
    const least = issue.minimum === 1 ? 'cannot be empty' : `has at least ${issue.minimum} ${unit}`;
    return fault(`${label} ${least}. It is ${expectation()}.`);
  }
  const mend = remedy(subject) || (issue.code === 'too_big' ? ` The most is ${issue.maximum}.` : '');
  return fault(`${label} cannot be ${quote(value)}. It is ${expectation()}.${mend}`);
}

/** A schema's own rule may name the code to report, and the ids that would have been right. */
const ruleParams = z.object({
  code: z.enum(['invalid-value', 'missing-field', 'too-large', 'unknown-id']).default('invalid-value'),
  given: z.string().default(''),
  known: z.array(z.string()).default([]),
});

function schemaRule({ message, params = {} }: z.core.$ZodIssueCustom): Omit<Fault, 'path'> {
  const { code, given, known } = ruleParams.safeParse(params).data ?? ruleParams.parse({});
  return { code, message: message.replace(/(?<![.?])$/, '.') + didYouMean(given, known) };
}

function isPastLimit(maximum: number | bigint, path: Path): boolean {
  const field = String(path.findLast((key) => typeof key === 'string'));
  if (/^floor(s|Count)?$/.test(field)) return maximum === MAX_FLOORS;
  return /rooms$|^roomCount$/i.test(field) && maximum === MAX_ROOMS_PER_FLOOR;
}

/** The value that was most likely meant, for the usual slips. */
function remedy({ shape, value }: Subject): string {
  const options = shape.type === 'either' ? shape.options : [shape];
  const accepts = (type: Shape['type']): boolean => options.some((option) => option.type === type);
  const isShare = options.some((option) => option.type === 'number' && option.max === 1 && !option.isWhole);
  const asShare = isShare ? percentAdvice(typeof value === 'string' ? value : quote(value)) : '';

  if (asShare) return asShare;
  if (value === null) return ' A field that has a default can be left out.';
  if (typeof value !== 'string') return '';
  if (accepts('number') && /^-?\d+(\.\d+)?$/.test(value)) return ` Write ${value} without quotes.`;
  if (shape.type === 'words' && shape.words.some((word) => quote(word) === value))
    return ` Write ${value} without quotes.`;
  if (accepts('boolean') && /^(true|false)$/.test(value)) return ` Write ${value} without quotes.`;
  if (accepts('list')) return ` Write [${quote(value)}].`;
  return didYouMean(
    value,
    options.flatMap((option) => (option.type === 'words' ? option.words.map(String) : [])),
  );
}
