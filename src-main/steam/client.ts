import type { Client } from 'steamworks.js';

/** The part of steamworks.js that the game uses. */
export interface SteamClient {
  readonly achievement: Pick<Client['achievement'], 'activate' | 'isActivated'>;
  readonly localplayer: Pick<Client['localplayer'], 'setRichPresence'>;
  readonly utils: Pick<Client['utils'], 'isSteamRunningOnSteamDeck'> & {
    /** The library declares both modes as const enums, whose members a bundler cannot reach. */
    readonly showGamepadTextInput: (
      inputMode: number,
      lineMode: number,
      prompt: string,
      maxLength: number,
      text: string,
    ) => Promise<string | null>;
  };
  readonly workshop: Pick<
    Client['workshop'],
    'getSubscribedItems' | 'installInfo' | 'download' | 'state' | 'createItem' | 'updateItemWithCallback'
  >;
}

export interface SteamLibrary {
  readonly init: (appId: number) => SteamClient;
}
