import { posix } from 'node:path';
import { messageKey } from '../../../src-shared/words';
import { readText } from '../json/read';
import { type Location, type ProblemLog, wholeFile } from '../problems/problem';
import { isNotes } from '../sources/file-names';
import type { PackFile } from '../sources/source';
import { whyUnfit } from './holes';
import { isFuzzy, parsePo, type PoEntry, type PoFile } from './po';
import { countryAdvice, languageTagOf } from './tags';
import { packOwning } from './texts';

export const LANGUAGE_FOLDER = 'lang';

export interface Translation {
  /** A pack's entry or file, a sense of one of the interface's words, or empty. */
  readonly context: string;
  /** The pack that wrote the original. None, for the interface. */
  readonly writer: string | undefined;
  readonly original: string;
  readonly text: string;
  readonly locate: () => Location;
}

/** One `.po` file. */
export interface LanguageFile {
  readonly tag: string;
  readonly file: PackFile;
  /** Those that are fit to be shown. */
  readonly translations: readonly Translation[];
}

/** Editors on some systems store an accent apart from its letter. */
export function keyOf({ msgctxt, msgid }: Pick<PoEntry, 'msgctxt' | 'msgid'>): string {
  return messageKey({ context: msgctxt, text: msgid }).normalize();
}

/** The pack that wrote an entry's original: the one whose entry it is of, unless another patched it in. */
export function writerOf({ msgctxt = '', comments }: PoEntry): string | undefined {
  const owner = packOwning(msgctxt);
  return owner && (packOwning(comments?.reference ?? '') ?? owner);
}

/** Returns nothing for a file that holds no language. */
export function readLanguageFile(
  file: PackFile,
  siblings: readonly PackFile[],
  log: ProblemLog,
): LanguageFile | undefined {
  const { name, ext } = posix.parse(file.name);
  const tag = ext.toLowerCase() === '.po' ? languageTagOf(name) : undefined;
  if (tag === undefined) {
    // Poedit saves a .mo beside each .po.
    const isCompiled =
      ext === '.mo' && siblings.some((other) => other.name === file.name.replace(/mo$/, 'po'));
    if (isCompiled || ext === '.pot' || isNotes(file.name)) return undefined;
    const message =
      'This file is not read. Name a translation for its language, such as "de.po" or "pt-BR.po".';
    log.warning('ignored-file', message, wholeFile(file.file));
    return undefined;
  }

  const misnamed = countryAdvice(tag);
  if (misnamed)
    log.warning('no-effect', `${misnamed} No player gets this file automatically.`, wholeFile(file.file));

  const document = readText(file, log);
  if (!document) return undefined;
  const translations = new Map<string, Translation>();
  for (const entry of parsePo(document, log).entries.filter(isOffered)) {
    const {
      msgctxt: context = '',
      msgid: original,
      msgstr: [text = ''],
    } = entry;
    const { offset } = entry;
    const locate = (): Location => document.at(offset);
    const fault = entry.msgid_plural
      ? 'The game has no msgid_plural: plurals are written inside a message.'
      : whyUnfit(original, text, context);
    const earlier = translations.get(keyOf(entry));
    if (fault) log.warning('translation', `${fault} The original is shown in its place.`, locate);
    else if (!earlier)
      translations.set(keyOf(entry), {
        context,
        writer: writerOf(entry),
        original: original.normalize(),
        text,
        locate,
      });
    else if (earlier.text !== text)
      log.warning('duplicate-key', 'This is translated further up too, and that one is used.', locate);
  }
  return { tag, file, translations: [...translations.values()] };
}

export function hasWords({ msgstr }: Pick<PoEntry, 'msgstr'>): boolean {
  return msgstr.some((text) => text.trim() !== '');
}

export function isOffered(entry: PoFile['entries'][number]): boolean {
  return !entry.isObsolete && !isFuzzy(entry) && hasWords(entry);
}
