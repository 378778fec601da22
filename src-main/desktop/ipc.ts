import { ipcMain } from 'electron';
import { channels } from '../../src-shared/channels';
import { err } from '../core/foundation';
import type { Dispatch } from '../host/dispatch';

/** Answers the top frame of the game's own page, and nobody else. */
export function serveChannels(handle: Dispatch, pageAddress: string): void {
  for (const channel of Object.keys(channels)) {
    ipcMain.handle(channel, ({ senderFrame }, request: unknown) =>
      senderFrame?.parent === null && senderFrame.url.startsWith(pageAddress)
        ? handle(channel, request)
        : err({ code: 'FOREIGN_SENDER', message: "Only the game's own page may call the game." }),
    );
  }
}
