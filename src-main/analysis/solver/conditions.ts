import { z } from 'zod';
import {
  BINARY_OPERATORS,
  derived,
  type DungeonTemplate,
  type Expression,
  expressionOf,
  UNARY_OPERATORS,
} from '../../core/content';
import { type Fact, type Source, subjectOf } from './facts';

/** What a deed asks of the hero, as far as the solver can follow it. */
export interface Needs {
  readonly needs: readonly Fact[];
  /** It also asks for something that cannot be decided. That part counts as met, and is reported as unproved. */
  readonly isUndecided: boolean;
}

const fickleEffectSchema = z.object({
  type: z.enum(['flag', 'clearFlag']),
  flag: z.string(),
  if: z.unknown().optional(),
  chance: z.unknown().optional(),
});

function collectFickleFlags(value: unknown, within: 'trigger' | 'entry', found: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  const effect = 'type' in value && 'flag' in value ? fickleEffectSchema.safeParse(value).data : undefined;
  if (
    effect &&
    (within === 'trigger' ||
      effect.type === 'clearFlag' ||
      effect.if !== undefined ||
      typeof effect.chance === 'string')
  ) {
    found.add(effect.flag);
  }
  for (const [key, child] of Object.entries(value))
    collectFickleFlags(child, key === 'triggers' ? 'trigger' : within, found);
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

/** The flags that are cleared, or are set by a trigger or under a formula. */
const fickleFlagsIn = derived((template: DungeonTemplate, content) => {
  const found = new Set<string>();
  collectFickleFlags(
    [template, ...KINDS_WITH_EFFECTS.map((kind) => content.withDisabled(kind))],
    'entry',
    found,
  );
  return found;
});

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

export function needsOf(plain: readonly Fact[], condition: string | undefined, source: Source): Needs {
  const asked = [...plain, ...(condition === undefined ? [] : factsOf(expressionOf(condition), source))];
  const isFickle = (fact: Fact): boolean =>
    /^(flag|unset) /.test(fact) && fickleFlagsIn(source.template, source.registry).has(subjectOf(fact));
  const needs = asked.filter((fact): fact is Fact => fact !== null && !isFickle(fact));
  return { needs, isUndecided: needs.length < asked.length };
}
