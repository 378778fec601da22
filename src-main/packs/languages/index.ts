export { catalogueFor, type LanguageCatalogue } from './catalogue';
export type { LanguageFile } from './read';
export { chooseLanguage, languageName, languageTagOf, ORIGINAL_LANGUAGE } from './tags';
export { manifestOwner } from './texts';
export { translated } from './translated';
