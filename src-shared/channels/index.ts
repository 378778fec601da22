import type { z } from 'zod';
import { dungeonPlanChannels } from './dungeon-plan';
import { editorChannels } from './editor';
import { entryKindChannels } from './entry-kinds';
import { figureChannels } from './figures';
import { formChannels } from './forms';
import { gameChannels } from './game';
import { modsChannels } from './mods';
import { platformChannels } from './platform';
import { quitChannels } from './quit';
import { steamChannels } from './steam';
import { studioChannels } from './studio';

/** The whole IPC contract: each channel's request and response. */
export const channels = {
  ...editorChannels,
  ...figureChannels,
  ...formChannels,
  ...gameChannels,
  ...modsChannels,
  ...platformChannels,
  ...quitChannels,
  ...steamChannels,
  ...studioChannels,
  ...dungeonPlanChannels,
  ...entryKindChannels,
};

export type Channel = keyof typeof channels;
export type RequestOf<C extends Channel> = z.infer<(typeof channels)[C]['request']>;
export type ResponseOf<C extends Channel> = z.infer<(typeof channels)[C]['response']>;

/** Why the host turned a request down. Nothing has changed when one is returned. */
export interface HostError {
  readonly code: string;
  readonly message: string;
}

export type Reply<Value> =
  | { readonly success: true; readonly value: Value }
  | { readonly success: false; readonly error: HostError };

/** What the renderer calls: a named function for each channel. */
export type GameApi = {
  readonly [C in Channel]: (request: RequestOf<C>) => Promise<Reply<ResponseOf<C>>>;
};
