export { catalogueFor } from './catalogue';
export { chooseLanguage, languageName, languageTagOf, ORIGINAL_LANGUAGE } from './tags';
export { manifestOwner } from './texts';
export { translated } from './translated';
