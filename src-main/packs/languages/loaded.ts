import { BASE_PACK_ID, type Tuning, tuningSchema } from '../../core/content';
import type { Catalogue } from '../linking/catalogue';
import { shapeOf } from '../shapes/shape';
import type { LanguageFile } from './read';
import { type PackText, textsIn, textsOf } from './texts';

/** What the loaded packs say, and what they translate. */
export interface PackLanguages {
  /** In load order. */
  readonly languageFiles: readonly LanguageFile[];
  /** Nothing for a pack that is not loaded. */
  readonly textsOf: (packId: string) => readonly PackText[] | undefined;
  /** Whether a pack makes or patches any entry. */
  readonly hasStatements: (packId: string) => boolean;
}

export function languagesOf({ packs }: Catalogue, tuning: Tuning): PackLanguages {
  const known = new Map<string, readonly PackText[]>();

  function textsOfPack(packId: string): readonly PackText[] | undefined {
    const pack = packs.get(packId);
    if (!pack) return undefined;
    const ofTuning =
      packId === BASE_PACK_ID ? textsIn(shapeOf(tuningSchema), tuning, `${packId}/configs`, 'tuning') : [];
    const texts = known.get(packId) ?? [...textsOf(pack), ...ofTuning];
    known.set(packId, texts);
    return texts;
  }

  const loaded = [...packs.values()];
  const languageFiles = loaded.flatMap((pack) => pack.languageFiles);
  const everyText = languageFiles.length > 0 ? [...packs.keys()].flatMap((id) => textsOfPack(id) ?? []) : [];
  const written = new Set(everyText.map(({ text }) => text.normalize()));
  for (const { log, languageFiles } of loaded) {
    for (const { translations } of languageFiles) {
      const stale = translations.filter(
        ({ writer = '', original }) => packs.has(writer) && !written.has(original),
      );
      if (stale[0]) log.warning('no-effect', describeStale(stale[0].context, stale.length), stale[0].locate);
    }
  }
  return {
    languageFiles,
    textsOf: textsOfPack,
    hasStatements: (packId) => (packs.get(packId)?.statements.length ?? 0) > 0,
  };
}

function describeStale(firstOwner: string, count: number): string {
  const which =
    count === 1
      ? `A translation for ${firstOwner} is`
      : `${count} translations, the first for ${firstOwner}, are`;
  return `${which} of words that are no longer there. "dreadward translate" brings this file up to date.`;
}
