import { z } from 'zod';
import { isMedia, type MediaLink } from '../../core/content';
import { listOf, quote, withArticle } from '../problems/wording';
import { type Field, type LinkTarget, type Shape, takesRecording } from './shape';

export type NumberShape = Extract<Shape, { type: 'number' }>;

/** Bounds this far out only keep the arithmetic safe, and are not worth a mention. */
const UNREMARKABLE_BOUND = 1_000_000;

const MEDIA: Readonly<Record<MediaLink, { readonly description: string; readonly example: string }>> = {
  art: { description: 'an emblem or an image', example: '"rat"' },
  image: { description: 'an image in art/', example: '"art/hall.png"' },
  sound: { description: 'an Ogg file in sounds/', example: '"sounds/bell.ogg"' },
};

export function isRequired(field: Field): boolean {
  return !z.safeParse(field.schema, undefined).success;
}

function describeLink(to: LinkTarget): string {
  if (isMedia(to)) return MEDIA[to].description;
  const id = withArticle(`${listOf(to, 'or')} id`);
  return takesRecording(to) ? `${id}, or ${MEDIA.sound.description}` : id;
}

function describeNumber({ isWhole, min = -Infinity, max = Infinity }: NumberShape): string {
  const noun = isWhole ? 'a whole number' : 'a number';
  if (min <= -UNREMARKABLE_BOUND) return noun;
  return max >= UNREMARKABLE_BOUND ? `${noun} from ${min}` : `${noun} from ${min} to ${max}`;
}

/** What a value should be, as the end of a sentence: "a whole number from 1 to 50". */
export function describeShape(shape: Shape): string {
  switch (shape.type) {
    case 'object':
    case 'variants':
      return 'an object';
    case 'map':
      if (shape.key.type === 'link') return 'an object of stats, each with a number or a formula';
      return `an object whose values are each ${describeShape(shape.value)}`;
    case 'list':
      return `a list${shape.most === undefined ? '' : ` of at most ${shape.most}`}, each ${describeShape(shape.member)}`;
    case 'tuple':
      return shape.members.length === 2 ? 'a pair' : `a list of ${shape.members.length}`;
    case 'either':
      return shape.options.map(describeShape).join(', or ');
    case 'words':
      return listOf(shape.words.map(quote), 'or');
    case 'number':
      return describeNumber(shape);
    case 'link':
      return describeLink(shape.to);
    case 'formula':
      return 'a formula';
    case 'text':
    case 'summary':
      return 'text';
    case 'boolean':
      return 'true or false';
    case 'any':
      return 'a value';
  }
}

function exampleNumber({ isWhole, min = -Infinity, max = Infinity }: NumberShape, wanted: number): number {
  if (!isWhole && max <= 1) return Math.max(min, Math.min(max, 0.25));
  return Math.max(min, Math.min(max, wanted));
}

/** A right value, as it would be typed. */
export function exampleOf(shape: Shape, position = 0): string {
  switch (shape.type) {
    case 'object': {
      const required = [...shape.fields].filter(([, field]) => isRequired(field));
      const shown = required.length > 0 ? required : [...shape.fields].slice(0, 1);
      return `{${shown.map(([key, field]) => `"${key}": ${exampleOf(field.shape)}`).join(', ')}}`;
    }
    case 'variants':
      return [...shape.options.values()].slice(0, 1).map(exampleOf).join('');
    case 'map':
      return shape.key.type === 'link' ? '{"damage": 2}' : `{"name": ${exampleOf(shape.value)}}`;
    case 'list':
      return `[${exampleOf(shape.member)}]`;
    case 'tuple':
      return `[${shape.members.map(exampleOf).join(', ')}]`;
    case 'either':
      return shape.options.map((option) => exampleOf(option)).join(' or ');
    case 'words':
      return quote(shape.words[0]);
    case 'number':
      return String(exampleNumber(shape, 3 + 2 * position));
    case 'link':
      return isMedia(shape.to) ? MEDIA[shape.to].example : `"my_${shape.to[0] ?? 'entry'}"`;
    case 'boolean':
      return 'true';
    case 'formula':
      return '"floor + 1"';
    case 'text':
    case 'summary':
    case 'any':
      return '"text"';
  }
}
