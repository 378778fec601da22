import { messageKey, numberFormulas, packTextKey } from '../../../src-shared/words';
import type { LanguageFile } from './read';
import { readableBy } from './tags';
import { packOwning } from './texts';

/** All that the loaded packs have in one language, by key. */
export interface LanguageCatalogue {
  readonly interface: Readonly<Record<string, string>>;
  readonly packs: Readonly<Record<string, string>>;
}

/** `files` are in load order. A nearer language wins, and then a later pack. */
export function catalogueFor(tag: string, files: readonly LanguageFile[]): LanguageCatalogue {
  const [ofInterface, ofPacks] = [new Map<string, string>(), new Map<string, string>()];
  for (const { translations } of readableBy(tag, files)) {
    for (const { context, original, text } of translations) {
      if (packOwning(context)) {
        const numbered = numberFormulas(text, original);
        ofPacks.set(packTextKey(original, context), numbered).set(packTextKey(original), numbered);
      } else ofInterface.set(messageKey({ context, text: original }), text);
    }
  }
  return { interface: Object.fromEntries(ofInterface), packs: Object.fromEntries(ofPacks) };
}
