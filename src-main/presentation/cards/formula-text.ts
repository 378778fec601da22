import { type Message, msg, t } from '../../../src-shared/words';
import { TAGS } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';

const THEIR = msg('their {quantity}', 'formula');

const SUBJECTS = new Map<string, Message<'quantity'>>([
  ['self', msg('own {quantity}', 'formula')],
  ['hero', msg('your {quantity}', 'formula')],
]);

const WORDS = new Map<string, Message>([
  ['&&', msg('and', 'formula')],
  ['||', msg('or', 'formula')],
  ['health', msg('health', 'formula')],
  ['stamina', msg('stamina', 'formula')],
  ['stacks', msg('stacks', 'formula')],
  ['amount', msg('amount', 'formula')],
  ['roll', msg('roll', 'formula')],
  ['hits', msg('hits', 'formula')],
  ['turn', msg('turn', 'formula')],
  ['foes', msg('foes', 'formula')],
  ['dread', msg('dread', 'formula')],
  ['tier', msg('tier', 'formula')],
  ['floor', msg('floor', 'formula')],
  ['gold', msg('gold', 'formula')],
  ['bag', msg('items in the bag', 'formula')],
  ['liesCaught', msg('lies caught', 'formula')],
  ['wager', msg('your wager', 'formula')],
]);

/** The engine's own tags. A pack's tag is shown by the name of the skill that it is the id of, or else as it is. */
const TAG_NAMES = new Map<string, Message>([
  [TAGS.move, msg('move', 'a kind of action')],
  [TAGS.attack, msg('attack', 'a kind of action')],
  [TAGS.windUp, msg('wind-up', 'a kind of action')],
  [TAGS.flee, msg('flee', 'a kind of action')],
  [TAGS.item, msg('item', 'a kind of action')],
]);

export function tagName(tag: string, content: ContentRegistry): string {
  const name = TAG_NAMES.get(tag);
  return name ? t(name) : (content.find('skill', tag)?.name ?? tag);
}

const FIELD = /(?<owner>self|other|target|hero)(?:\.(?<dotted>\w+)|\['(?<quoted>[^']*)'\])/;
const STATUS = /status\s*\(\s*(?<bearer>\w+)\s*,\s*'(?<status>[^']*)'\s*\)/;
const QUERY = /(?<query>\w+)\s*\(\s*'(?<name>[^']*)'\s*\)/;
/** A word before a bracket is a function of mathematics, which `floor` can be too. */
const WORD = /[a-z]+\b(?!\s*\()|&&|\|\|/;
const ONE_TERM = new RegExp([FIELD, STATUS, QUERY, WORD].map(({ source }) => source).join('|'));
const TERMS = new RegExp(ONE_TERM, 'g');

function wordFor(word: string): string | undefined {
  const message = WORDS.get(word);
  return message && t(message);
}

function ownedBy(subject: string, quantity: string): string {
  return t(SUBJECTS.get(subject) ?? THEIR, { quantity });
}

function termText(term: string, content: ContentRegistry): string {
  const { owner, dotted, quoted, bearer, status = '', query, name = '' } = ONE_TERM.exec(term)?.groups ?? {};
  const field = dotted ?? quoted ?? '';
  if (owner) return ownedBy(owner, wordFor(field) ?? content.find('stat', field)?.name ?? field);
  if (bearer) return ownedBy(bearer, content.find('status', status)?.name ?? status);
  if (query === 'has')
    return t(msg('you carry {item}', 'formula'), { item: content.find('item', name)?.name ?? name });
  if (query === 'tagged') return t(msg('tagged({tag})', 'formula'), { tag: tagName(name, content) });
  // Flags and counters have no names but their authors' ids.
  const id = name.replace(/^[a-z0-9_-]+:/, '');
  if (query === 'flag') return t(msg('flag({id})', 'formula'), { id });
  return query === 'counter' ? t(msg('counter({id})', 'formula'), { id }) : (wordFor(term) ?? term);
}

/** A formula, as near to words as it will go. */
export function formulaText(formula: string, content: ContentRegistry): string {
  const spaced = formula
    .replace(/\s*\*\s*/g, ' × ')
    .replace(/\s*(&&|\|\|)\s*/g, ' $1 ')
    .replace(/={2,3}/g, '=');
  return spaced.replace(TERMS, (term) => termText(term, content));
}
