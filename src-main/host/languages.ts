import type { I18n } from '@lingui/core';
import type { LanguageView } from '../../src-shared/channels/platform';
import { createLanguage, ENGLISH } from '../../src-shared/words';
import type { PackLoad } from '../packs';
import { catalogueFor, chooseLanguage, languageName, ORIGINAL_LANGUAGE } from '../packs/languages';
import type { HostServices } from './services';

export interface PlayerLanguage {
  readonly words: I18n;
  readonly view: LanguageView;
}

/** Gives the language that the setting and the loaded packs come to, whenever it is asked. */
export function followLanguage(
  { settings, steam, shell }: HostServices,
  currentPacks: () => PackLoad,
): () => PlayerLanguage {
  let last:
    | { setting: string | null; files: PackLoad['languageFiles']; language: PlayerLanguage }
    | undefined;
  return () => {
    const [setting, files] = [settings.get('preferences').language, currentPacks().languageFiles];
    if (last?.setting !== setting || last.files !== files) {
      const wishes = setting === null ? [steam.language ?? [], shell.languages()].flat() : [setting];
      last = { setting, files, language: languageFor(wishes, files) };
    }
    return last.language;
  };
}

function languageFor(wishes: readonly string[], files: PackLoad['languageFiles']): PlayerLanguage {
  const tags = files.filter(({ translations }) => translations.length > 0).map(({ tag }) => tag);
  const tag = chooseLanguage(wishes, tags);
  const catalogue = catalogueFor(tag, files);
  const messages = { ...catalogue.interface, ...catalogue.packs };
  const locale = tag === ORIGINAL_LANGUAGE ? ENGLISH.locale : tag;
  const offered = [...new Set([ORIGINAL_LANGUAGE, ...tags.sort()])].map((each) => ({
    tag: each,
    name: languageName(each),
  }));
  return {
    words: Object.keys(messages).length === 0 ? ENGLISH : createLanguage(locale, messages),
    view: { tag, locale, messages: catalogue.interface, offered },
  };
}
