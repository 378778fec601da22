import type { I18n } from '@lingui/core';
import { currentLanguage, ENGLISH, packText } from '../../../src-shared/words';
import { type ContentKind, type ContentRegistry, type Templates, tuningSchema } from '../../core/content';
import { shapeOfKind } from '../kinds';
import { shapeOf } from '../shapes/shape';
import { mapTexts } from './texts';

const copies = new WeakMap<I18n, WeakMap<ContentRegistry, ContentRegistry>>();

/** Content with its words in the player's language. It is for showing: the rules and the saves get the original. */
export function translated(content: ContentRegistry): ContentRegistry {
  const language = currentLanguage();
  if (language === ENGLISH) return content;
  const byContent = copies.get(language) ?? new WeakMap<ContentRegistry, ContentRegistry>();
  const copy = byContent.get(content) ?? translate(content, language);
  copies.set(language, byContent.set(content, copy));
  return copy;
}

function translate(content: ContentRegistry, language: I18n): ContentRegistry {
  const shelves: { [Kind in ContentKind]?: Map<string, Templates[Kind]> } = {};

  function inLanguage<Kind extends ContentKind>(kind: Kind, entry: Templates[Kind]): Templates[Kind] {
    const own: { [Key in Kind]?: Map<string, Templates[Key]> } = shelves;
    const shelf = (own[kind] ??= new Map<string, Templates[Kind]>());
    const copy =
      shelf.get(entry.id) ?? mapTexts(shapeOfKind(kind), entry, (text) => packText(text, entry.id, language));
    shelf.set(entry.id, copy);
    return copy;
  }

  return {
    tuning: mapTexts(shapeOf(tuningSchema), content.tuning, (text) => packText(text, undefined, language)),
    find(kind, id) {
      const entry = content.find(kind, id);
      return entry && inLanguage(kind, entry);
    },
    get: (kind, id) => inLanguage(kind, content.get(kind, id)),
    all: (kind) => content.all(kind).map((entry) => inLanguage(kind, entry)),
    withDisabled: (kind) => content.withDisabled(kind).map((entry) => inLanguage(kind, entry)),
  };
}
