import { type GetTextTranslation, po } from 'gettext-parser';
import { whyUnfit } from './holes';
import { isFuzzy, type PoEntry, type PoFile } from './po';
import { hasWords, isOffered, keyOf } from './read';

export interface Update {
  readonly old: PoFile;
  /** What there is to translate now. */
  readonly wanted: readonly GetTextTranslation[];
  /** Whether the original of an old entry that is not wanted is known to be gone. */
  readonly isGone: (entry: PoEntry) => boolean;
  readonly headers: Readonly<Record<string, string>>;
}

export interface UpdatedFile {
  readonly bytes: Buffer;
  readonly total: number;
  readonly translated: number;
}

/** Brings a `.po` file up to date. No translation and no translator's comment is dropped. */
export function updatePo({ old, wanted, isGone, headers }: Update): UpdatedFile {
  const left = foldRepeats(old.entries);
  const messages = [
    ...new Map(wanted.toReversed().map((message) => [keyOf(message), message])).values(),
  ].reverse();
  const kept = messages.map((message) => take(left, keyOf(message)));

  const gone = [...left.values()].filter(isGone);
  const forerunnerOf = forerunnersAmong(gone.filter(hasWords));
  const current = messages.map((message, index) => {
    const own = kept[index];
    const forerunner = own ? undefined : forerunnerOf(message);
    if (forerunner) left.delete(keyOf(forerunner));
    return forerunner ? carried(message, inDoubt(forerunner)) : own ? carried(message, own) : message;
  });

  const rest = [...left.values()].filter((entry) => hasWords(entry) || entry.comments?.translator);
  const isSpent = (entry: PoEntry): boolean => entry.isObsolete || isGone(entry);
  const header = { msgid: '', msgstr: [''], comments: { translator: old.notes } };
  const bytes = po.compile({
    charset: 'utf-8',
    headers: { ...old.headers, ...headers },
    translations: {
      '': { '': header },
      ...inOrder([...current, ...rest.filter((entry) => !isSpent(entry))]),
    },
    obsolete: inOrder(rest.filter(isSpent)),
  });
  return { bytes, total: current.length, translated: current.filter(isShown).length };
}

function isShown(entry: GetTextTranslation): boolean {
  const {
    msgid,
    msgstr: [text = ''],
    msgctxt,
  } = entry;
  return hasWords(entry) && !isFuzzy(entry) && whyUnfit(msgid, text, msgctxt) === undefined;
}

/** The library takes each entry's own `msgctxt`, and would otherwise gather entries by it. */
function inOrder(entries: readonly GetTextTranslation[]): Record<string, Record<string, GetTextTranslation>> {
  return { entries: Object.fromEntries(entries.entries()) };
}

function take(entries: Map<string, PoEntry>, key: string): PoEntry | undefined {
  const entry = entries.get(key);
  entries.delete(key);
  return entry;
}

/** Of entries with one original, the one that the game uses stands, and the others become its comments. */
function foldRepeats(entries: readonly PoEntry[]): Map<string, PoEntry> {
  const worth = (entry: PoEntry): number =>
    Number(hasWords(entry)) + Number(isOffered(entry)) + Number(isOffered(entry) && isShown(entry));
  const folded = new Map<string, PoEntry>();
  for (const entry of entries) {
    const rival = folded.get(keyOf(entry));
    const [best, other] = rival && worth(rival) >= worth(entry) ? [rival, entry] : [entry, rival];
    const spare = other?.msgstr.filter((text) => text !== '' && !best.msgstr.includes(text)) ?? [];
    const notes = [
      best.comments?.translator,
      other?.comments?.translator,
      ...spare.map((text) => `Also: ${text}`),
    ];
    const translator = notes.filter(Boolean).join('\n');
    folded.set(keyOf(entry), { ...best, comments: { ...best.comments, translator } });
  }
  return folded;
}

function carried(message: GetTextTranslation, { msgstr, comments }: GetTextTranslation): GetTextTranslation {
  const [text = '', ...plurals] = msgstr;
  const { translator, flag, previous } = comments ?? {};
  const notes = [translator, ...plurals.filter(Boolean).map((form) => `Also: ${form}`)]
    .filter(Boolean)
    .join('\n');
  return { ...message, msgstr: [text], comments: { ...message.comments, translator: notes, flag, previous } };
}

/** Marked as gettext marks a translation whose original has changed, so that editors show both. */
function inDoubt(entry: PoEntry): PoEntry {
  const previous = entry.comments?.previous ?? `msgid ${JSON.stringify(entry.msgid)}`;
  return { ...entry, comments: { ...entry.comments, flag: 'fuzzy', previous } };
}

/** Finds, once each, what a message was before: the same field with other words, or the same words elsewhere. */
function forerunnersAmong(gone: readonly PoEntry[]): (message: GetTextTranslation) => PoEntry | undefined {
  const free = new Set(gone);
  return ({ msgctxt, msgid, comments }) => {
    const candidates = [...free];
    const isSameField = (entry: PoEntry): boolean =>
      msgctxt !== undefined && entry.msgctxt === msgctxt && entry.comments?.extracted === comments?.extracted;
    const found = candidates.find((entry) => entry.msgid === msgid) ?? candidates.find(isSameField);
    if (found) free.delete(found);
    return found;
  };
}
