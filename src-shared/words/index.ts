export { createLanguage, currentLanguage, ENGLISH, languageWith, setLanguageSource } from './language';
export { andList, commaList, orList } from './lists';
export { type Message, messageKey, msg, phrase } from './message';
export { fillHoles, numberFormulas, packText, packTextKey } from './pack-text';
export { t } from './translate';
