import { currentLanguage } from './language';
import { messageKey } from './message';

/** No entry has this id, and no message of the interface this context. */
const ANY_OWNER = '*';

/** What a catalogue files a pack's text under. */
export function packTextKey(text: string, owner = ANY_OWNER): string {
  return messageKey({ context: owner, text: text.normalize() });
}

/**
 * A pack's text in the player's language, never read as a message. Where its entry has no translation of it, or is
 * not known, that of the same words elsewhere serves: so it is with what is inherited, renamed or held in a save.
 */
export function packText(text: string, owner?: string, { messages } = currentLanguage()): string {
  const translation = messages[packTextKey(text, owner)] ?? messages[packTextKey(text)];
  return typeof translation === 'string' ? translation : text;
}
