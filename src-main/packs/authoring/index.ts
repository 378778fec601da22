export { filesToShare, zipFiles } from './archive';
export { findDroppedIds } from './dropped-ids';
export { explainEntry, explainTuning, type Explanation, type FieldOrigin, type Step } from './explain';
export { jsonSchemaFiles } from './json-schemas';
export { scaffoldPack, writeNewPack } from './scaffold';
export { draftTranslation } from './translation';
export { checkMapSize, packFromTrizbort } from './trizbort/pack';
