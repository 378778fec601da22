import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 120;

/** A value as it would be typed, cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}

/** "a, b or c". */
export function listOf(words: readonly string[], conjunction: 'and' | 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function essence(word: string): string {
  return word
    .slice(0, LONGEST_QUOTE)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The candidate that a slip of the fingers could have made into `word`. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = essence(word);
  let best: string | undefined;
  let least = Math.min(typed.length, 5, Math.max(3, Math.floor(typed.length / 3) + 1));
  for (const candidate of candidates) {
    const slips = distance(typed, essence(candidate));
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const guess = closest(word, candidates);
  return guess === undefined ? '' : ` Did you mean ${quote(guess)}?`;
}

/** For "25" or "25%" where a share is due: a sentence to append to a message, or nothing. */
export function percentAdvice(text: string): string {
  const percent = Number(text.replace(/%$/, ''));
  return percent > 1 && percent <= 100
    ? ` For ${percent}%, write ${Number((percent / 100).toFixed(6))}.`
    : '';
}
