import jsep from 'jsep';
import { z } from 'zod';
import { err, ok, type Result } from '../../foundation';
import { QUERIES, type Query, type Subject, SUBJECTS, type Variable, VARIABLES } from './names';
import { BINARY_OPERATORS, MATH_FUNCTIONS, type Operation, UNARY_OPERATORS } from './operators';

/** A stat, a status, an item, a counter, a flag or a tag that a formula names, and where in its text. */
export interface FormulaName {
  readonly text: string;
  readonly offset: number;
}

export type Expression =
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'variable'; readonly variable: Variable }
  | { readonly type: 'field' | 'status'; readonly subject: Subject; readonly name: FormulaName }
  | { readonly type: 'query'; readonly query: Query; readonly name: FormulaName }
  | { readonly type: 'operation'; readonly operation: Operation; readonly operands: readonly Expression[] }
  | { readonly type: 'choice'; readonly operands: readonly [Expression, Expression, Expression] };

export class FormulaError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    /** For "did you mean": what was written, and what could have stood there. */
    readonly misspelling?: { readonly given: string; readonly known: readonly string[] },
  ) {
    super(message);
  }
}

const FUNCTION_NAMES = [...MATH_FUNCTIONS.keys(), 'status', ...QUERIES];

function is<Type extends jsep.CoreExpression['type']>(
  node: jsep.Expression | undefined,
  type: Type,
): node is Extract<jsep.CoreExpression, { type: Type }> {
  return node?.type === type;
}

/** Turns jsep's tree into ours, which holds nothing but the language. */
class Reader {
  /** jsep keeps no positions, so each word is found again by reading from left to right. */
  #cursor = 0;

  constructor(private readonly text: string) {}

  read(node: jsep.Expression): Expression {
    if (is(node, 'Literal')) return this.#number(node);
    if (is(node, 'Identifier'))
      return { type: 'variable', variable: this.#oneOf(VARIABLES, node.name, 'name') };
    if (is(node, 'MemberExpression')) return this.#field(node);
    if (is(node, 'CallExpression')) return this.#call(node);
    if (is(node, 'ConditionalExpression')) {
      return {
        type: 'choice',
        operands: [this.read(node.test), this.read(node.consequent), this.read(node.alternate)],
      };
    }
    if (is(node, 'UnaryExpression')) {
      const operation = this.#operator(UNARY_OPERATORS, node.operator);
      return { type: 'operation', operation, operands: [this.read(node.argument)] };
    }
    if (is(node, 'BinaryExpression')) {
      const left = this.read(node.left);
      const operation = this.#operator(BINARY_OPERATORS, node.operator);
      return { type: 'operation', operation, operands: [left, this.read(node.right)] };
    }
    if (is(node, 'Compound') && node.body[0]) this.read(node.body[0]);
    throw new FormulaError(
      'A formula is one sum or one test, such as "roll * 2" or "dread >= 50"',
      this.#cursor,
    );
  }

  #pass(word: string): number {
    const offset = Math.max(this.#cursor, this.text.indexOf(word, this.#cursor));
    this.#cursor = offset + word.length;
    return offset;
  }

  #oneOf<Word extends string>(known: readonly Word[], given: string, noun: string): Word {
    const offset = this.#pass(given);
    const word = known.find((each) => each === given);
    if (!word) throw new FormulaError(`A formula has no ${noun} "${given}"`, offset, { given, known });
    return word;
  }

  #operator(operators: ReadonlyMap<string, Operation>, sign: string): Operation {
    const offset = this.#pass(sign);
    const operation = operators.get(sign);
    if (!operation) throw new FormulaError(`A formula cannot use "${sign}"`, offset);
    return operation;
  }

  #number({ value, raw }: jsep.Literal): Expression {
    const offset = this.#pass(raw);
    if (typeof value === 'number' || typeof value === 'boolean')
      return { type: 'number', value: Number(value) };
    throw new FormulaError(
      `${raw} is not a number. Quotes go round a name in a call, such as flag('x')`,
      offset,
    );
  }

  #subject(node: jsep.Expression | undefined): Subject {
    if (is(node, 'Identifier')) return this.#oneOf(SUBJECTS, node.name, 'fighter');
    throw new FormulaError(`This needs one of ${SUBJECTS.join(', ')}`, this.#cursor);
  }

  #quoted(node: jsep.Expression | undefined, example: string): FormulaName {
    if (!is(node, 'Literal') || typeof node.value !== 'string' || node.raw.slice(1, -1) !== node.value) {
      throw new FormulaError(`This needs a name in single quotes, as in ${example}`, this.#cursor);
    }
    return { text: node.value, offset: this.#pass(node.raw) + 1 };
  }

  #field({ object, property, computed }: jsep.MemberExpression): Expression {
    const subject = this.#subject(object);
    const name =
      !computed && is(property, 'Identifier')
        ? { text: property.name, offset: this.#pass(property.name) }
        : this.#quoted(property, "self['my_pack:fury']");
    return { type: 'field', subject, name };
  }

  #call({ callee, arguments: given }: jsep.CallExpression): Expression {
    if (!is(callee, 'Identifier')) throw new FormulaError('Only a function can be called', this.#cursor);
    const name = this.#oneOf(FUNCTION_NAMES, callee.name, 'function');
    const expect = (isRight: boolean, takes: string): void => {
      if (!isRight) throw new FormulaError(`${name} takes ${takes}`, this.#cursor - name.length);
    };

    const math = MATH_FUNCTIONS.get(name);
    if (math) {
      expect(math.takes === 'one number' ? given.length === 1 : given.length >= 2, math.takes);
      return { type: 'operation', operation: math.operation, operands: given.map((each) => this.read(each)) };
    }
    const query = QUERIES.find((each) => each === name);
    const example = query ? `${query}('x')` : "status(other, 'x')";
    expect(
      given.length === (query ? 1 : 2),
      `${query ? 'one name' : 'a fighter and a name'}, as in ${example}`,
    );
    if (query) return { type: 'query', query, name: this.#quoted(given[0], example) };
    return { type: 'status', subject: this.#subject(given[0]), name: this.#quoted(given[1], example) };
  }
}

const syntaxErrorSchema = z.object({ description: z.string(), index: z.number() });

function parse(text: string): Result<Expression, FormulaError> {
  try {
    return ok(new Reader(text).read(jsep(text)));
  } catch (error) {
    if (error instanceof FormulaError) return err(error);
    const { description, index } = syntaxErrorSchema.parse(error);
    return err(new FormulaError(`This formula cannot be read. ${description}`, Math.min(index, text.length)));
  }
}

const parsed = new Map<string, Result<Expression, FormulaError>>();

export function parseFormula(text: string): Result<Expression, FormulaError> {
  let result = parsed.get(text);
  if (!result) parsed.set(text, (result = parse(text)));
  return result;
}

/** An expression, and all that it is made of, from left to right. */
export function partsOf(expression: Expression): Expression[] {
  return 'operands' in expression ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];
}
