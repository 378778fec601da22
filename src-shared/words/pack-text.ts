import { currentLanguage } from './language';
import { messageKey } from './message';

/** No entry has this id, and no message of the interface this context. */
const ANY_OWNER = '*';
const HOLE = /\{([^{}]*)\}/g;
/** A hole that is more than a name. Loading rewrites it, with its ids in full and the player's options filled in. */
const FORMULA_HOLE = /\{(?![a-z]\w*\})[^{}]*\}/gi;

/** Replaces each hole of a pack's text, braces and all. `fill` is told where in the text its formula begins. */
export function fillHoles(text: string, fill: (formula: string, start: number) => string): string {
  return text.replace(HOLE, (_, formula: string, index: number) => fill(formula, index + 1));
}

/** A translation as a catalogue holds it: each formula gives way to its place in the original. */
export function numberFormulas(translation: string, original: string): string {
  const formulas: string[] = original.match(FORMULA_HOLE) ?? [];
  return translation.replace(FORMULA_HOLE, (hole) => `{${formulas.indexOf(hole.normalize())}}`);
}

/** What a catalogue files a pack's text under. */
export function packTextKey(text: string, owner = ANY_OWNER): string {
  return messageKey({ context: owner, text: text.normalize().replace(FORMULA_HOLE, '{}') });
}

/**
 * A pack's text in the player's language, never read as a message. Where its entry has no translation of it, or is
 * not known, that of the same words elsewhere serves: so it is with what is inherited, renamed or held in a save.
 */
export function packText(text: string, owner?: string, { messages } = currentLanguage()): string {
  const translation = messages[packTextKey(text, owner)] ?? messages[packTextKey(text)];
  if (typeof translation !== 'string') return text;
  const formulas = text.match(FORMULA_HOLE) ?? [];
  return translation.replace(FORMULA_HOLE, (place) => formulas[Number(place.slice(1, -1))] ?? place);
}
