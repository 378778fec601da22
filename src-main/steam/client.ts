import type { Client } from 'steamworks.js';

/** The part of steamworks.js that the game uses. */
export interface SteamClient {
  readonly achievement: Pick<Client['achievement'], 'activate' | 'isActivated'>;
  readonly localplayer: Pick<Client['localplayer'], 'setRichPresence'>;
  readonly utils: Pick<Client['utils'], 'isSteamRunningOnSteamDeck' | 'showGamepadTextInput'>;
  readonly workshop: Pick<
    Client['workshop'],
    'getSubscribedItems' | 'installInfo' | 'download' | 'state' | 'createItem' | 'updateItemWithCallback'
  >;
}

export interface SteamLibrary {
  readonly init: (appId: number) => SteamClient;
}
