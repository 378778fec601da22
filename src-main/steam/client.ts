import type { Client } from 'steamworks.js';

type UpdateItem = Parameters<Client['workshop']['updateItemWithCallback']>;

/** The part of steamworks.js that the game uses. */
export interface SteamClient {
  readonly achievement: Pick<Client['achievement'], 'activate' | 'isActivated'>;
  readonly apps: Pick<Client['apps'], 'availableGameLanguages' | 'currentGameLanguage'>;
  readonly localplayer: Pick<Client['localplayer'], 'setRichPresence' | 'getSteamId'>;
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
    'getSubscribedItems' | 'installInfo' | 'download' | 'state' | 'createItem'
  > & {
    /** The visibility is a const enum too. */
    readonly updateItemWithCallback: (
      itemId: bigint,
      details: Omit<UpdateItem[1], 'visibility'> & { visibility?: number },
      appId: number,
      onSuccess: UpdateItem[3],
      onError: UpdateItem[4],
      onProgress: UpdateItem[5],
      progressEveryMs: number,
    ) => void;
  };
}

export interface SteamLibrary {
  readonly init: (appId: number) => SteamClient;
  readonly restartAppIfNecessary: (appId: number) => boolean;
  readonly electronEnableSteamOverlay: () => void;
}
