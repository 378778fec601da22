/** The language that the game and its base pack are written in. */
export const ORIGINAL_LANGUAGE = 'en';

const LATIN_AMERICA = '419';
const SCRIPT_MODIFIERS: Readonly<Record<string, string>> = { latin: 'Latn', cyrillic: 'Cyrl' };
/** BCP 47, or a locale as gettext writes it: `pt_BR`, `de_DE.UTF-8`, `sr_RS@latin`. */
const WRITTEN_TAG = /^([a-z]{2,3})((?:[-_][a-z\d]{1,8}){0,6})(?:\.utf-?8)?(?:@(latin|cyrillic))?$/i;

/** The usual spelling of a language's tag, or nothing where the text is no tag. */
export function languageTagOf(written: string): string | undefined {
  const [, language, rest = '', modifier = ''] = WRITTEN_TAG.exec(written) ?? [];
  if (language === undefined) return undefined;
  try {
    const script = SCRIPT_MODIFIERS[modifier.toLowerCase()];
    return new Intl.Locale(language + rest.replaceAll('_', '-'), { script }).toString();
  } catch {
    return undefined;
  }
}

/** For a country's code that stands where a language's is due, such as "cn" or "jp": a sentence. Else nothing. */
export function countryAdvice(tag: string): string | undefined {
  const names = new Intl.DisplayNames(ORIGINAL_LANGUAGE, { type: 'language', fallback: 'none' });
  if (tag.length !== 2 || names.of(tag) !== undefined) return undefined;
  const { language } = new Intl.Locale('und', { region: tag }).maximize();
  // English is also the guess for a country that does not exist.
  if (language === ORIGINAL_LANGUAGE) return undefined;
  return `"${tag}" is the code of a country. ${names.of(language) ?? 'Its language'} is "${language}".`;
}

/** What its speakers call it. */
export function languageName(tag: string): string {
  const { baseName } = new Intl.Locale(tag);
  const name = new Intl.DisplayNames([tag, ORIGINAL_LANGUAGE], { type: 'language' }).of(baseName) ?? tag;
  return baseName === tag ? name : `${name} (${tag})`;
}

function spokenAndWritten(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  // Norwegian with nothing more said is Bokmål.
  return [language === 'no' ? 'nb' : language, script].join();
}

/** How well a reader of `wanted` is served by `offered`. 0 is not at all, as with Chinese in the other script. */
function closeness(wanted: string, offered: string): number {
  if (wanted === offered) return 5;
  const [reader, text] = [new Intl.Locale(wanted), new Intl.Locale(offered)];
  // A dialect or a made-up language, such as en-XA, is only for those who ask for it.
  const isSpecial = text.baseName !== offered || /-([a-z\d]{5,}|\d\w{3}|X[A-Z])(-|$)/.test(offered);
  if (isSpecial || spokenAndWritten(reader) !== spokenAndWritten(text)) return 0;
  // For English, the original is nearer than another country's.
  if (reader.language === ORIGINAL_LANGUAGE) return offered === ORIGINAL_LANGUAGE ? 1 : 0;
  if (reader.maximize().region === text.maximize().region) return 4;
  if (text.region === LATIN_AMERICA && reader.maximize().region !== 'ES') return 3;
  return text.region === undefined ? 2 : 1;
}

/** Those that a reader of `wanted` can read, with the nearest last. Equals keep their order. */
export function readableBy<Offer extends { readonly tag: string }>(
  wanted: string,
  offers: readonly Offer[],
): Offer[] {
  return offers
    .map((offer) => ({ offer, rank: closeness(wanted, offer.tag) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ offer }) => offer);
}

/** The nearest that is on offer to the first of the player's languages that any serves. */
export function chooseLanguage(wishes: readonly string[], offered: readonly string[]): string {
  const offers = [ORIGINAL_LANGUAGE, ...offered].map((tag) => ({ tag }));
  const served = wishes
    .flatMap((wish) => languageTagOf(wish) ?? [])
    .flatMap((wish) => readableBy(wish, offers).at(-1) ?? []);
  return served[0]?.tag ?? ORIGINAL_LANGUAGE;
}
