import type { OptionFigure } from '../../src-shared/views/parts';
import type { Direction } from '../../src-shared/vocabulary';
import { commaList, currentLanguage, type Message, msg, packText, t } from '../../src-shared/words';
import { PLAIN_ATTACK, PLAIN_ATTACK_NAME } from '../core/combatant';
import type { Skill } from '../core/content';
import { type Amount, MAX_DREAD, type Reason, toRange } from '../core/foundation';

/** Begins a finished line with a capital, where its script has them. A name or a figure may have come first. */
export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(currentLanguage().locale) + text.slice(1);
}

const DETERMINER = '(?:the|an?|his|her|its|their|your|my|our) ';
const PREPOSITION = '(?:at|in|on|behind|beneath|beside|between|beyond|below|above|before|among|within|atop) ';
/** These can also be adjectives, as in "Inside Passage", so they count only before a determiner. */
const LOOSE_PREPOSITION = '(?:inside|outside|under|over|up|down|by|near|along|across|past|through) ';
const OWN_DETERMINER = new RegExp(`^${DETERMINER}`, 'i');
const BEARING = '(?:north|south|east|west)(?:-?(?:east|west))? of ';
const WHEREABOUTS = new RegExp(`^(?:${PREPOSITION}|${BEARING}|${LOOSE_PREPOSITION}(?=${DETERMINER}))`, 'i');

/** The patterns above are English grammar, and say nothing of a name in another language. */
function englishMatch(pattern: RegExp, name: string): string | undefined {
  return /^en\b/.test(currentLanguage().locale) ? pattern.exec(name)?.[0] : undefined;
}

/** A name that says where something is, such as "Under the Stairs", as it follows "You are". Else null. */
export function asWhereabouts(name: string): string | null {
  return englishMatch(WHEREABOUTS, name) ? name.charAt(0).toLowerCase() + name.slice(1) : null;
}

/** A name as it stands inside a sentence. One that brings its own determiner, or can take none, gets no other. */
export function theName(name: string): string {
  if (englishMatch(WHEREABOUTS, name)) return name;
  const determiner = englishMatch(OWN_DETERMINER, name);
  return determiner
    ? determiner.toLowerCase() + name.slice(determiner.length)
    : t(msg('the {name}', 'any name inside a sentence; leave the article out if it varies'), { name });
}

/** A label such as "A chest", once the hero knows which one is meant. */
export function theThing(label: string): string {
  return theName(label.slice(englishMatch(/^an? /i, label)?.length));
}

export function percent(share: number): string {
  return t('{percent}%', { percent: Math.round(share * 100) });
}

export function finePercent(share: number): string {
  return t('{percent}%', { percent: (share * 100).toFixed(1) });
}

export function rangeText(amount: Amount): string {
  const [lowest, highest] = toRange(amount);
  return lowest === highest ? String(lowest) : `${lowest}–${highest}`;
}

export function signed(amount: Amount): string {
  const [lowest, highest] = toRange(amount);
  if (lowest >= 0) return `+${rangeText(amount)}`;
  if (lowest === highest) return `−${-lowest}`;
  return highest > 0
    ? t('{least} to {most}', { least: signed(lowest), most: signed(highest) })
    : t('{least} to {most}', { least: highest === 0 ? 0 : signed(highest), most: signed(lowest) });
}

/** Two finished sentences, as they are. Not every language puts a space between them. */
export function followedBy(first: string, second: string): string {
  return t(msg('{first} {second}', 'two sentences'), { first, second });
}

const SENTENCE_END = /[\p{Sentence_Terminal}…”»」]$/u;

/** Joins the parts that are there, and ends each but the last as a sentence. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  const [opening = '', ...rest] = parts.filter((part): part is string => Boolean(part)).map(capitalised);
  return rest.reduce(
    (first, second) =>
      SENTENCE_END.test(first)
        ? followedBy(first, second)
        : t(msg('{first}. {second}', 'two sentences'), { first, second }),
    opening,
  );
}

/** A heading and what belongs to it. */
export function labelled(label: string, text: string): string {
  return t('{label}: {text}', { label, text });
}

export function turnsText(turns: number): string {
  return t('{turns, plural, one {# turn} other {# turns}}', { turns });
}

/** All the warnings that apply, or null where none does. */
export function warnings(...parts: readonly (string | false | null)[]): string | null {
  return parts.some(Boolean) ? sentences(...parts) : null;
}

export function reasonText({ reason }: { readonly reason: Reason }): string {
  return typeof reason === 'string' ? packText(reason) : t(reason);
}

export function moveName(move: Skill): string {
  return move === PLAIN_ATTACK ? t(PLAIN_ATTACK_NAME) : move.name;
}

export const DIRECTION_NAMES: Readonly<Record<Direction, Message>> = {
  north: msg('North'),
  south: msg('South'),
  east: msg('East'),
  west: msg('West'),
  northeast: msg('Northeast'),
  southeast: msg('Southeast'),
  southwest: msg('Southwest'),
  northwest: msg('Northwest'),
  up: msg('Up', 'direction'),
  down: msg('Down', 'direction'),
  in: msg('In', 'direction'),
  out: msg('Out', 'direction'),
};

/** The label of a door or a trail. */
export function wayLabel(direction: Direction | null, sign: string, label?: string): string {
  return [direction && t(DIRECTION_NAMES[direction]), label, sign].filter(Boolean).join(' · ');
}

export function hiddenMark(dread: number): string {
  return dread >= MAX_DREAD ? '[?????]' : '???';
}

/** Words and figures as one text, for a place that shows no button. */
export function withFigures(words: string, figures: readonly OptionFigure[] = []): string {
  return sentences(words, commaList(figures.map(({ text }) => text)));
}
