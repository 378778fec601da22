import type { OptionFigure } from '../../src-shared/views/parts';
import { type Amount, MAX_DREAD, toRange } from '../core/foundation';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const DETERMINER = '(?:the|an?|his|her|its|their|your|my|our) ';
const PREPOSITION = '(?:at|in|on|behind|beneath|beside|between|beyond|below|above|before|among|within|atop) ';
/** These can also be adjectives, as in "Inside Passage", so they count only before a determiner. */
const LOOSE_PREPOSITION = '(?:inside|outside|under|over|up|down|by|near|along|across|past|through) ';
const OWN_DETERMINER = new RegExp(`^${DETERMINER}`, 'i');
const BEARING = '(?:north|south|east|west)(?:-?(?:east|west))? of ';
const WHEREABOUTS = new RegExp(`^(?:${PREPOSITION}|${BEARING}|${LOOSE_PREPOSITION}(?=${DETERMINER}))`, 'i');

/** Whether a name says where something is, as "Under the Stairs" does, and not what it is. */
export function isWhereabouts(name: string): boolean {
  return WHEREABOUTS.test(name);
}

/** A name as it stands inside a sentence. One that brings its own determiner, or can take none, gets no other. */
export function theName(name: string): string {
  if (isWhereabouts(name)) return name;
  const determiner = OWN_DETERMINER.exec(name)?.[0];
  return determiner ? determiner.toLowerCase() + name.slice(determiner.length) : `the ${name}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function finePercent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function rangeText(amount: Amount): string {
  const [lowest, highest] = toRange(amount);
  return lowest === highest ? String(lowest) : `${lowest}–${highest}`;
}

export function signed(amount: Amount): string {
  const [lowest, highest] = toRange(amount);
  if (lowest >= 0) return `+${rangeText(amount)}`;
  if (lowest === highest) return `−${-lowest}`;
  return highest > 0 ? `−${-lowest} to +${highest}` : `${highest === 0 ? 0 : `−${-highest}`} to −${-lowest}`;
}

/** Joins the parts that are there, and ends each but the last as a sentence. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  const present = parts.filter((part): part is string => Boolean(part)).map(capitalised);
  return present
    .map((part, index) => (index === present.length - 1 || /[.!?…”]$/.test(part) ? part : `${part}.`))
    .join(' ');
}

/** All the warnings that apply, or null where none does. */
export function warnings(...parts: readonly (string | false | null)[]): string | null {
  return parts.some(Boolean) ? sentences(...parts) : null;
}

export function hiddenMark(dread: number): string {
  return dread >= MAX_DREAD ? '[?????]' : '???';
}

/** Words and figures as one text, for a place that shows no button. */
export function withFigures(words: string, figures: readonly OptionFigure[] = []): string {
  return sentences(words, figures.map(({ text }) => text).join(', '));
}
