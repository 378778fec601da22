import type { SteamService } from '../host/steam-service';
import type { SteamClient } from './client';
import { singleLine } from './text';

const NORMAL_INPUT = 0;
const SINGLE_LINE = 0;

/** The library gives null for a keyboard that was closed, and at once for one that never opened, as in Desktop Mode. */
const QUICKEST_CANCEL_MS = 300;

export function createKeyboard({ utils }: SteamClient): SteamService['askForText'] {
  const isDeck = utils.isSteamRunningOnSteamDeck();
  return async ({ prompt, text, maxLength }) => {
    if (!isDeck) return { kind: 'unavailable' };
    const askedAt = performance.now();
    const typed = await utils.showGamepadTextInput(
      NORMAL_INPUT,
      SINGLE_LINE,
      singleLine(prompt),
      maxLength,
      singleLine(text),
    );
    // It may hand over its whole buffer, terminator and all.
    if (typed !== null) return { kind: 'entered', text: typed.split('\0')[0] ?? '' };
    return { kind: performance.now() - askedAt < QUICKEST_CANCEL_MS ? 'unavailable' : 'cancelled' };
  };
}
