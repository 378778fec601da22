export { filesToShare, zipFiles } from './archive';
export { findDroppedIds } from './dropped-ids';
export {
  explainEntry,
  explainEntryIn,
  explainTuning,
  type Explanation,
  type FieldOrigin,
  type Step,
} from './explain';
export { freeName } from './free-name';
export { readInstalledTexts } from './installed-texts';
export { jsonSchemaFiles } from './json-schemas';
export { idFrom, type PackFiles, scaffoldPack, writeNewPack } from './scaffold';
export { findStrayTranslations } from './stray-translations';
export { draftTranslation } from './translation';
export { checkMapSize, packFromTrizbort } from './trizbort/pack';
