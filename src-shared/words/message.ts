import type { HolesOf } from './holes';

/** Words of the interface that are not in any language yet. `t` puts them into the player's. */
export interface Message<Hole extends string = never> {
  /** The English, in ICU's message format. */
  readonly text: string;
  /** Tells apart two senses of the same English. */
  readonly context?: string;
  readonly values?: Values<string>;
  /** The holes that are still to be filled. Only the compiler reads this. */
  readonly holes?: readonly Hole[];
}

export type Values<Hole extends string> = Readonly<Record<Hole, string | number | Message>>;

/** Refuses text that is not written out, since no catalogue could hold it. */
export type Literal<Text extends string> = string extends Text ? never : Text;

/** Marks a message to be translated later, as one in a table must be. */
export function msg<Text extends string>(text: Literal<Text>, context?: string): Message<HolesOf<Text>> {
  return context === undefined ? { text } : { text, context };
}

/** A message with its values, for code that does not know the player's language. */
export function phrase<Text extends string>(text: Literal<Text>, values: Values<HolesOf<Text>>): Message {
  return { text, values };
}

/** What a catalogue files a message under. The separator is gettext's. */
export function messageKey({ text, context }: Pick<Message, 'text' | 'context'>): string {
  return context ? `${context}\u0004${text}` : text;
}
