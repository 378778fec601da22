import { I18nProvider, Trans } from '@lingui/react';
import type { ReactElement, ReactNode } from 'react';
import { languageWith, type Message, messageKey } from '../../src-shared/words';

interface RichProps<Hole extends string> {
  readonly message: Message<Hole>;
  readonly values?: Readonly<Record<NoInfer<Hole>, ReactNode>>;
  /** The element for each tag of the message: `<b>…</b>` takes `{ b: <strong /> }`. */
  readonly tags?: Readonly<Record<string, ReactElement>>;
}

/** A message with markup in it, or with elements in its holes. */
export function Rich<Hole extends string = never>({ message, values, tags }: RichProps<Hole>): ReactElement {
  const filled = Object.entries<ReactNode>(values ?? {}).map(
    ([hole, value]) => [hole, asText(value)] as const,
  );
  return (
    <I18nProvider i18n={languageWith(messageKey(message))}>
      <Trans
        id={messageKey(message)}
        message={message.text}
        values={Object.fromEntries(filled)}
        components={tags}
      />
    </I18nProvider>
  );
}

/** Lingui would read tags and escapes in a string, and leaves an element alone. */
function asText(value: ReactNode): ReactNode {
  return typeof value === 'string' && /[<>\\]/.test(value) ? <>{value}</> : value;
}
