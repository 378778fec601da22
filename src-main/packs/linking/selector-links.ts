import { z } from 'zod';
import { statKeyOf } from '../../core/combatant';
import { isMedia } from '../../core/content';
import { locateKey, locateValue } from '../json/document';
import { childOf, isList, isObject, type JsonObject, type Path } from '../json/values';
import { CONTENT_KINDS, shapeOfKind } from '../kinds';
import { identityOf } from '../merging/list-edits';
import { type FieldTest, PACK_FIELD } from '../merging/selectors';
import type { Location } from '../problems/problem';
import { didYouMean, quote } from '../problems/wording';
import { describeShape } from '../shapes/describe';
import { unknownField } from '../shapes/issues';
import { childShape, memberKeyOf, narrow, narrowPartial, resembles, type Shape } from '../shapes/shape';
import { locateFault, validate } from '../shapes/validate';
import type { Patch } from '../statements';
import { resolveMedia } from './media-links';
import type { Resolver } from './resolver';

export const selectorSchema = z.strictObject({
  kind: z.enum(CONTENT_KINDS).describe('The kind of entry to change.'),
  where: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The fields that an entry must have, and its `pack`. Left out, every entry of the kind.'),
});

const TEXT: Shape = { type: 'text' };
const WHERE: Path = ['patch', 'where'];

/** Turns a patch's selector into the tests that an entry must pass. */
export class SelectorLinker {
  #isSound = true;

  constructor(
    private readonly patch: Patch,
    private readonly resolver: Resolver,
  ) {}

  link(): void {
    const { patch, resolver } = this;
    const selector = validate(selectorSchema, patch.fields.patch);
    if (selector.success) {
      patch.kind = selector.value.kind;
      const where = childOf(patch.fields.patch, 'where');
      patch.where = isObject(where) ? this.#testsOf(where, shapeOfKind(patch.kind), [], WHERE) : [];
    } else {
      for (const fault of selector.error) {
        const place = { document: patch.document, path: [...patch.path, 'patch', ...fault.path] };
        resolver.pack.log.error(fault.code, fault.message, () => locateFault(fault, place));
      }
    }
    patch.isStranded = !selector.success || !this.#isSound;
  }

  /** `field` leads to it in an entry, and `path` in the patch. */
  #testsOf(where: JsonObject, owner: Shape, field: Path, path: Path): FieldTest[] {
    return Object.entries(where).flatMap(([text, wanted]) => {
      const here = [...path, text];
      const child = this.#childOf(owner, text, here);
      this.#isSound &&= child !== undefined;
      return child ? this.#testsOfField(wanted, child.shape, [...field, child.key], here) : [];
    });
  }

  #childOf(owner: Shape, text: string, path: Path): { key: string; shape: Shape } | undefined {
    const { patch: statement, resolver } = this;
    const locate = (): Location => locateKey(statement, ...path);
    const isOutermost = path.length === WHERE.length + 1;
    if (isOutermost && text === PACK_FIELD) return { key: text, shape: TEXT };
    if (isOutermost && text === 'id') return { key: text, shape: { type: 'link', to: [statement.kind] } };
    if (owner.type === 'map' && owner.key.type === 'link') {
      const stat = resolver.resolve({ text, statement, locate, isKey: true }, ['stat']);
      return stat && { key: statKeyOf(stat.id), shape: owner.value };
    }

    const shape = childShape(owner, text);
    if (shape) return { key: text, shape };
    const { code, message } = unknownField({ shape: owner, value: {}, path }, text);
    resolver.pack.log.error(code, message, locate);
    return undefined;
  }

  #testsOfField(wanted: unknown, shape: Shape, field: Path, path: Path): FieldTest[] {
    const inner = narrowPartial(shape, {});
    if (isObject(wanted) && (inner.type === 'object' || inner.type === 'map'))
      return this.#testsOf(wanted, inner, field, path);

    const name = field.join('.');
    const isMany = isList(wanted) && narrow(shape, wanted).type !== 'tuple';
    const member = shape.type === 'list' ? memberShapeOf(shape) : shape;
    const values = isMany
      ? wanted.map((each, index) => this.#valueOf(each, member, [...path, index]))
      : [this.#valueOf(wanted, member, path)];
    if (shape.type !== 'list') return [{ name, field, anyOf: values }];
    return (values.length > 0 ? values : [identityOf(null)]).map((value) => ({
      name,
      field,
      anyOf: [value],
    }));
  }

  #valueOf(wanted: unknown, wide: Shape, path: Path): string {
    const { patch: statement, resolver } = this;
    const locate = (): Location => locateValue(statement, ...path);
    const shape = narrow(wide, wanted);
    if (shape.type === 'link' && typeof wanted === 'string') {
      const mention = { text: wanted, statement, locate };
      const id = isMedia(shape.to)
        ? resolveMedia(mention, shape.to, resolver)
        : resolver.resolve(mention, shape.to)?.id;
      this.#isSound &&= id !== undefined;
      return identityOf(id);
    }

    const fits = shape.type === 'words' ? shape.words.includes(wanted) : resembles(shape, wanted);
    if (wanted !== null && (!fits || isObject(wanted))) {
      const hint =
        shape.type === 'words' && typeof wanted === 'string'
          ? didYouMean(wanted, shape.words.map(String))
          : '';
      const rule = resembles(shape, {})
        ? '"where" cannot look into a list of objects. Use "tags".'
        : `It is ${describeShape(wide)}.${hint}`;
      resolver.pack.log.error('invalid-value', `No entry has ${quote(wanted)} here. ${rule}`, locate);
      this.#isSound = false;
    }
    return identityOf(wanted);
  }
}

/** A member that has an id is known by it. */
function memberShapeOf(list: Extract<Shape, { type: 'list' }>): Shape {
  const key = memberKeyOf(list);
  return (key === undefined ? undefined : childShape(list.member, key)) ?? list.member;
}
