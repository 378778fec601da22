export { createLanguage, currentLanguage, ENGLISH, setLanguageSource } from './language';
export { andList, commaList, orList } from './lists';
export { type Message, messageKey, msg, phrase, type Values } from './message';
export { t } from './translate';
