import { z } from 'zod';
import {
  BINARY_OPERATORS,
  derived,
  type DungeonTemplate,
  type Effect,
  type Expression,
  expressionOf,
  partsOf,
  UNARY_OPERATORS,
} from '../../core/content';
import { type Fact, type Source, subjectOf } from './facts';
import { effectListsIn, formulasOf, nameWrittenBy, readBy, roomsOf } from './reading';

/** What a deed asks of the hero, as far as the solver can follow it. */
export interface Needs {
  readonly needs: readonly Fact[];
  /** Its formulas, as they are written. */
  readonly conditions: readonly string[];
  /** It also asks for something that cannot be decided. That part counts as met, and is reported as unproved. */
  readonly isUndecided: boolean;
}

const writeSchema = z.union([
  z.object({ type: z.literal('counter'), counter: z.string() }),
  z.object({
    type: z.enum(['flag', 'clearFlag']),
    flag: z.string(),
    if: z.unknown().optional(),
    chance: z.unknown().optional(),
  }),
]);

/** What is written outside the rooms. A flag that is plainly set there is no part of this: it is never counted on. */
function collectFickleNames(value: unknown, within: 'trigger' | 'entry', found: Set<Fact>): void {
  if (typeof value !== 'object' || value === null) return;
  const effect =
    'type' in value && ('flag' in value || 'counter' in value)
      ? writeSchema.safeParse(value).data
      : undefined;
  if (effect?.type === 'counter') found.add(`counter ${effect.counter}`);
  else if (
    effect &&
    (within === 'trigger' ||
      effect.type === 'clearFlag' ||
      effect.if !== undefined ||
      typeof effect.chance === 'string')
  )
    found.add(`flag ${effect.flag}`);
  for (const [key, child] of Object.entries(value))
    collectFickleNames(child, key === 'triggers' ? 'trigger' : within, found);
}

const KINDS_WITH_EFFECTS = [
  'event',
  'monster',
  'item',
  'blessing',
  'hero',
  'skill',
  'status',
  'stat',
] as const;

/** The flags and counters that hang on fights, events or the hero's figures. */
const fickleNamesIn = derived((template: DungeonTemplate, registry) => {
  const found = new Set<Fact>();
  const outside = [
    { triggers: template.triggers },
    ...KINDS_WITH_EFFECTS.map((kind) => registry.withDisabled(kind)),
  ];
  collectFickleNames(outside, 'entry', found);
  return spreadDoubt(roomsOf(template).flatMap(effectListsIn).flat(), { template, registry, doubted: found });
});

export function doubtedIn({ template, registry, doubted }: Source): ReadonlySet<Fact> {
  return doubted ?? fickleNamesIn(template, registry);
}

/** Whether its value follows from the flags, the counters and the items that the solver keeps track of. */
export function isDecidable(formula: string, source: Source): boolean {
  const isTracked = (part: Expression): boolean =>
    part.type === 'variable' ? part.variable === 'floor' : part.type !== 'field' && part.type !== 'status';
  return (
    partsOf(expressionOf(formula)).every(isTracked) &&
    !readBy(formula, source).some((name) => doubtedIn(source).has(name))
  );
}

export function isFollowed(effect: Effect, source: Source): boolean {
  return formulasOf(effect).every((formula) => isDecidable(formula, source));
}

/** What is in doubt, with all that these effects write under a formula which is. */
export function spreadDoubt(effects: readonly Effect[], source: Source): ReadonlySet<Fact> {
  const doubted = new Set(doubtedIn(source));
  const writes = effects.filter((effect) => formulasOf(effect).length > 0);
  for (let known = -1; known < doubted.size;) {
    known = doubted.size;
    for (const effect of writes) {
      const name = nameWrittenBy(effect);
      if (name && !doubted.has(name) && !isFollowed(effect, { ...source, doubted })) doubted.add(name);
    }
  }
  return doubted;
}

/** Null stands for a part that is more than `flag`, `!flag` and `has`, joined by `&&`. */
function factsOf(expression: Expression, source: Source): (Fact | null)[] {
  if (expression.type === 'query' && expression.query === 'flag') return [`flag ${expression.name.text}`];
  if (expression.type === 'query' && expression.query === 'has')
    return [`item ${source.registry.get('item', expression.name.text).id}`];
  if (expression.type !== 'operation') return [null];
  const { operation, operands } = expression;
  if (operation === BINARY_OPERATORS.get('&&'))
    return operands.flatMap((operand) => factsOf(operand, source));
  const [negated] = operation === UNARY_OPERATORS.get('!') ? operands : [];
  return negated?.type === 'query' && negated.query === 'flag' ? [`unset ${negated.name.text}`] : [null];
}

/** Whether it comes to a list of facts, all of which must be held. */
export function isPlain(condition: string, source: Source): boolean {
  return !factsOf(expressionOf(condition), source).includes(null);
}

export function isInDoubt(fact: Fact, source: Source): boolean {
  return /^(flag|unset) /.test(fact) && doubtedIn(source).has(`flag ${subjectOf(fact)}`);
}

export function needsOf(
  plain: readonly Fact[],
  formulas: readonly (string | undefined)[],
  source: Source,
): Needs {
  const conditions = formulas.filter((formula) => formula !== undefined);
  const asked = [...plain, ...conditions.flatMap((condition) => factsOf(expressionOf(condition), source))];
  return {
    needs: asked.filter((fact): fact is Fact => fact !== null && !isInDoubt(fact, source)),
    conditions,
    isUndecided:
      plain.some((fact) => isInDoubt(fact, source)) ||
      conditions.some((condition) => !isDecidable(condition, source)),
  };
}
