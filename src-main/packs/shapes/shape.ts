import { z } from 'zod';
import {
  type ContentKind,
  isMedia,
  linkFields,
  listBounds,
  type MediaLink,
  nameFields,
  type NameUse,
  textFields,
} from '../../core/content';
import { childOf, isList, isObject, type Key, type Path } from '../json/values';

export type LinkTarget = readonly ContentKind[] | MediaLink;

/** Wherever music is named, an Ogg file may stand for the entry. */
export function takesRecording(to: readonly ContentKind[]): boolean {
  return to.includes('music');
}

export interface ObjectShape {
  readonly type: 'object';
  readonly fields: ReadonlyMap<string, Field>;
}

/** What a schema accepts, in a form that is easy to walk: for links, merging, messages and the reference. */
export type Shape =
  | ObjectShape
  | { readonly type: 'list'; readonly member: Shape; readonly most?: number; readonly schema?: z.ZodArray }
  | { readonly type: 'tuple'; readonly members: readonly Shape[] }
  | { readonly type: 'map'; readonly key: Shape; readonly value: Shape }
  | { readonly type: 'either'; readonly options: readonly Shape[] }
  | { readonly type: 'variants'; readonly tag: string; readonly options: ReadonlyMap<unknown, ObjectShape> }
  | { readonly type: 'words'; readonly words: readonly unknown[] }
  | { readonly type: 'number'; readonly isWhole: boolean; readonly min?: number; readonly max?: number }
  | { readonly type: 'link'; readonly to: LinkTarget }
  | {
      readonly type: 'text';
      readonly name?: NameUse | undefined;
      readonly isRead?: true | undefined;
      readonly schema?: z.ZodString;
    }
  | { readonly type: 'formula' | 'summary' | 'boolean' | 'any' };

export interface Field {
  readonly schema: z.core.$ZodType;
  readonly shape: Shape;
  readonly description: string | undefined;
}

export const MEMBER_KEYS = ['id', 'floor'];

const shapes = new WeakMap<z.core.$ZodType, Shape>();
const untagged = new WeakMap<Shape, ObjectShape>();
const defaults = new WeakMap<Field, unknown>();

export function shapeOf(schema: z.core.$ZodType): Shape {
  const shape = shapes.get(schema) ?? buildShape(schema);
  shapes.set(schema, shape);
  return shape;
}

function wrapped(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return schema.in instanceof z.ZodTransform ? schema.out : schema.in;
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodNonOptional;
  return isWrapper ? schema.unwrap() : undefined;
}

function buildShape(schema: z.core.$ZodType): Shape {
  const to = linkFields.get(schema)?.to;
  if (to === 'formula' || to === 'summary') return { type: to };
  if (to) return { type: 'link', to: isMedia(to) || typeof to !== 'string' ? to : [to] };

  const inner = wrapped(schema);
  if (inner) return shapeOf(inner);
  if (schema instanceof z.ZodObject) return objectShape(schema.shape);
  if (schema instanceof z.ZodArray)
    return { type: 'list', member: shapeOf(schema.element), most: listBounds.get(schema)?.most, schema };
  if (schema instanceof z.ZodTuple) return { type: 'tuple', members: schema.def.items.map(shapeOf) };
  if (schema instanceof z.ZodRecord || schema instanceof z.ZodMap) {
    return { type: 'map', key: shapeOf(schema.keyType), value: shapeOf(schema.valueType) };
  }
  if (schema instanceof z.ZodDiscriminatedUnion)
    return variantsShape(schema.def.discriminator, schema.options);
  if (schema instanceof z.ZodUnion) return { type: 'either', options: schema.options.map(shapeOf) };
  if (schema instanceof z.ZodEnum) return { type: 'words', words: schema.options };
  if (schema instanceof z.ZodLiteral) return { type: 'words', words: [...schema.values] };
  if (schema instanceof z.ZodNumber) {
    const isWhole = schema.format?.includes('int') ?? false;
    return { type: 'number', isWhole, min: bound(schema.minValue), max: bound(schema.maxValue) };
  }
  if (schema instanceof z.ZodString)
    return { type: 'text', name: nameFields.get(schema), isRead: textFields.get(schema)?.isRead, schema };
  return { type: schema instanceof z.ZodBoolean ? 'boolean' : 'any' };
}

function bound(value: number | null): number | undefined {
  return value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function descriptionOf(schema: z.core.$ZodType | undefined): string | undefined {
  return schema && (z.globalRegistry.get(schema)?.description ?? descriptionOf(wrapped(schema)));
}

function objectShape(schemas: z.ZodRawShape): ObjectShape {
  const fields = new Map<string, Field>();
  for (const [key, schema] of Object.entries(schemas)) {
    fields.set(key, { schema, shape: shapeOf(schema), description: descriptionOf(schema) });
  }
  return { type: 'object', fields };
}

function variantsShape(tag: string, schemas: readonly z.core.$ZodType[]): Shape {
  const options = new Map<unknown, ObjectShape>();
  for (const option of schemas.map(shapeOf)) {
    if (option.type !== 'object') continue;
    const tags = option.fields.get(tag)?.shape;
    if (tags?.type === 'words') tags.words.forEach((word) => options.set(word, option));
  }
  return { type: 'variants', tag, options };
}

/** Whether a value is of the shape's sort, be it right or wrong in detail. */
export function resembles(shape: Shape, value: unknown): boolean {
  if (isList(value)) return shape.type === 'list' || shape.type === 'tuple';
  if (isObject(value)) return shape.type === 'object' || shape.type === 'variants' || shape.type === 'map';
  if (typeof value === 'string') return ['text', 'formula', 'summary', 'link', 'words'].includes(shape.type);
  return shape.type === typeof value;
}

/** Of a shape that offers a choice, the option that the value was meant to be. */
export function narrow(shape: Shape, value: unknown): Shape {
  if (shape.type === 'variants') return shape.options.get(childOf(value, shape.tag)) ?? shape;
  const option = shape.type === 'either' && shape.options.find((option) => resembles(option, value));
  return option ? narrow(option, value) : shape;
}

/** As `narrow`, for a patch, which may leave out the tag of a variant. It then has the fields of them all. */
export function narrowPartial(shape: Shape, value: unknown): Shape {
  if (shape.type !== 'variants' || childOf(value, shape.tag) !== undefined) return narrow(shape, value);
  const fields = new Map([...shape.options.values()].flatMap((option) => [...option.fields]));
  const merged = untagged.get(shape) ?? { type: 'object', fields };
  untagged.set(shape, merged);
  return merged;
}

/** The field that tells a list's members apart, where a patch merges them one by one. */
export function memberKeyOf(shape: Shape | undefined): string | undefined {
  const member = shape?.type === 'list' ? shape.member : undefined;
  return member?.type === 'object' ? MEMBER_KEYS.find((key) => member.fields.has(key)) : undefined;
}

/** What a field is where it is left out. */
export function defaultAt(shape: Shape, key: Key): unknown {
  const field = shape.type === 'object' ? shape.fields.get(String(key)) : undefined;
  if (field && !defaults.has(field)) defaults.set(field, z.safeParse(field.schema, undefined).data);
  return field && defaults.get(field);
}

export function childShape(shape: Shape, key: Key): Shape | undefined {
  if (shape.type === 'object') return shape.fields.get(String(key))?.shape;
  if (shape.type === 'list') return shape.member;
  if (shape.type === 'tuple') return shape.members[Number(key)];
  if (shape.type === 'map') return shape.value;
  const isTag = shape.type === 'variants' && key === shape.tag;
  return isTag ? { type: 'words', words: [...shape.options.keys()] } : undefined;
}

export function shapeAt(shape: Shape, value: unknown, [key, ...rest]: Path): Shape {
  if (key === undefined) return shape;
  const owner = narrow(shape, value);
  // What a patch adds or sets whole is written as the object's own fields are.
  const isEdit = (key === 'add' || key === 'replace') && owner.type === 'object';
  const child = childShape(owner, key) ?? (isEdit ? owner : undefined);
  return child ? shapeAt(child, childOf(value, key), rest) : { type: 'any' };
}
