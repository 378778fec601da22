import {
  CONTENT_FOLDERS,
  CONTENT_SCHEMAS,
  type ContentEntries,
  type ContentKind,
  type Templates,
  type Tuning,
  tuningSchema,
} from '../core/content';
import { shapeOf, type Shape } from './shapes/shape';

export interface KindedTemplate<Kind extends ContentKind = ContentKind> {
  readonly kind: Kind;
  readonly template: Templates[Kind];
}

export const CONTENT_KINDS = Object.keys(CONTENT_FOLDERS).filter(
  (key): key is ContentKind => key in CONTENT_SCHEMAS,
);

export const TUNING_FOLDER = 'configs';
export const TUNING_SECTIONS = tuningSchema.keyof().options;

/** What a patch and `explain` call a file of tuning. */
export function tuningIdOf(section: keyof Tuning): string {
  return `${TUNING_FOLDER}/${section}`;
}

export function shapeOfKind(kind: ContentKind): Shape {
  return shapeOf(CONTENT_SCHEMAS[kind]);
}

export function groupByKind(templates: Iterable<KindedTemplate>): ContentEntries {
  const entries: { [Kind in ContentKind]?: Templates[Kind][] } = {};
  function shelve<Kind extends ContentKind>({ kind, template }: KindedTemplate<Kind>): void {
    const shelves: { [Key in Kind]?: Templates[Key][] } = entries;
    (shelves[kind] ??= []).push(template);
  }
  for (const template of templates) shelve(template);
  return entries;
}
