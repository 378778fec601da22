import type { HolesOf } from './holes';
import { languageWith } from './language';
import { type Literal, type Message, messageKey, type Values } from './message';

type ValuesFor<Hole extends string> = [Hole] extends [never] ? [] : [values: Values<Hole>];

/** A message in the player's language. Call it when the words are needed, never as a module loads. */
export function t<Text extends string>(text: Literal<Text>, ...values: ValuesFor<HolesOf<Text>>): string;
export function t<Hole extends string = never>(
  message: Message<Hole>,
  ...values: ValuesFor<NoInfer<Hole>>
): string;
export function t(source: string | Message<string>, values?: Values<string>): string {
  const message = typeof source === 'string' ? { text: source } : source;
  const filled = Object.entries({ ...message.values, ...values }).map(
    ([hole, value]) => [hole, typeof value === 'number' ? value : verbatim(value)] as const,
  );
  const key = messageKey(message);
  return languageWith(key)._(key, Object.fromEntries(filled), { message: message.text });
}

/** Lingui looks for escapes and marks of its own in what it has filled in, and would turn `C:\x64` into `C:d`. */
function verbatim(value: string | Message): string {
  const text = typeof value === 'string' ? value : t(value);
  return text.replaceAll('\\', '\\x5c').replaceAll('%', '\\x25');
}
