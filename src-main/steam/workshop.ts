import { describeError } from '../../src-shared/describe-error';
import type { Workshop } from '../host/steam-service';
import type { SteamClient } from './client';

const PROGRESS_EVERY_MS = 250;

/** By the library's UpdateStatus. */
const STAGES = [
  'Waiting for Steam',
  'Preparing',
  'Preparing the files',
  'Uploading the files',
  'Uploading the preview',
  'Finishing',
];

export function createWorkshop({ workshop }: SteamClient, appId: number): Workshop {
  return {
    address: `https://steamcommunity.com/app/${appId}/workshop/`,
    createItem: async () => String((await workshop.createItem(appId)).itemId),
    upload: ({ itemId, contentFolder, previewFile, ...texts }, onProgress) =>
      new Promise((resolve, reject) => {
        // The library polls on a thread of its own, which may report once more after the upload has ended.
        let hasEnded = false;
        workshop.updateItemWithCallback(
          BigInt(itemId),
          { ...texts, contentPath: contentFolder, previewPath: previewFile },
          appId,
          ({ needsToAcceptAgreement }) => {
            hasEnded = true;
            resolve({ needsAgreement: needsToAcceptAgreement });
          },
          (cause: unknown) => {
            hasEnded = true;
            reject(new Error(`Steam refused the upload: ${describeError(cause)}`, { cause }));
          },
          ({ status, progress, total }) => {
            if (hasEnded) return;
            const fraction = total > 0n ? Number(progress) / Number(total) : 0;
            onProgress({ stage: STAGES[status] ?? 'Uploading', fraction });
          },
          PROGRESS_EVERY_MS,
        );
      }),
  };
}
