import type { GetTextTranslation } from 'gettext-parser';
import { keyOf, type Translation } from '../languages/read';
import type { PackLoad } from '../load';
import { type Problem, ProblemLog } from '../problems/problem';
import { didYouMean, quote } from '../problems/wording';
import { interfaceMessages } from './translation';

/** Warns of each translation for the interface of words that it does not have, which would never be shown. */
export function findStrayTranslations(load: PackLoad, readInterfaceTemplate: () => Buffer): Problem[] {
  const offered = load.languageFiles
    .flatMap(({ translations }) => translations)
    .filter(({ writer }) => writer === undefined);
  if (offered.length === 0) return [];

  const messages = interfaceMessages(readInterfaceTemplate());
  const known = new Set(messages.map(keyOf));
  const log = new ProblemLog();
  for (const translation of offered) {
    if (!known.has(keyOf({ msgctxt: translation.context, msgid: translation.original })))
      log.warning('no-effect', () => whyStray(translation, messages, load), translation.locate);
  }
  return log.problems;
}

function whyStray(
  { original }: Translation,
  messages: readonly GetTextTranslation[],
  load: PackLoad,
): string {
  const ofPack = load.packs
    .flatMap(({ id }) => load.textsOf(id) ?? [])
    .find(({ text }) => text.normalize() === original);
  const ofInterface = messages.find(({ msgid }) => msgid === original);
  const context = ofPack?.owner ?? ofInterface?.msgctxt;
  if (context) return `This is never shown as it is. Its msgid needs msgctxt ${quote(context)} above it.`;
  if (ofInterface) return 'This is never shown as it is. Take out its msgctxt.';

  const originals = messages.map(({ msgid }) => msgid);
  const advice = didYouMean(original, originals) || ' "dreadward translate" brings this file up to date.';
  return `The interface does not say ${quote(original)}, so this is never shown.${advice}`;
}
