import { type I18n, setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const compiled = new Map<string, CompiledMessage>();

function compileOnce(text: string): CompiledMessage {
  const message = compiled.get(text) ?? compileMessageOrThrow(text);
  compiled.set(text, message);
  return message;
}

/** `translations` are ICU messages by `messageKey`. What they lack stays English. */
export function createLanguage(locale: string, translations: Readonly<Record<string, string>>): I18n {
  return setupI18n({ locale, messages: { [locale]: translations } }).setMessagesCompiler(compileOnce);
}

/** The game is written in British English, whose lists have no comma before "and". */
export const ENGLISH = createLanguage('en-GB', {});

let source: () => I18n | undefined = () => undefined;

/** Says, once for a program, where `t` finds the player's language. */
export function setLanguageSource(find: () => I18n | undefined): void {
  source = find;
}

/** A message that is left in English keeps English plurals, whatever language is around it. */
export function languageWith(key: string): I18n {
  const language = currentLanguage();
  return key in language.messages ? language : ENGLISH;
}

export function currentLanguage(): I18n {
  return source() ?? ENGLISH;
}
