import { describeError } from '../../src-shared/describe-error';
import type { Visibility } from '../../src-shared/channels/steam';
import type { Workshop, WorkshopUpload } from '../host/steam-service';
import type { SteamClient } from './client';
import { paragraphs, singleLine, withinBytes } from './text';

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

/** By the library's UgcItemVisibility. */
const VISIBILITY: Record<Visibility, number> = { public: 0, friends: 1, private: 2, unlisted: 3 };

const TITLE_LIMIT_BYTES = 128;
/** Steam's 8,000 include the terminator. */
const TEXT_LIMIT_BYTES = 7999;

type Texts = Pick<WorkshopUpload, 'title' | 'description' | 'changeNote'>;

/** The texts as Steam can take them, and a warning for each that had to be cut. */
function fitTexts({ title, description, changeNote }: Texts): { texts: Texts; warnings: string[] } {
  const warnings: string[] = [];
  function fit(name: string, text: string, limit: number): string {
    const fitted = withinBytes(text, limit);
    if (fitted !== text) warnings.push(`The item's ${name} was cut to the ${limit} bytes that Steam takes.`);
    return fitted;
  }
  const texts = {
    title: fit('title', singleLine(title), TITLE_LIMIT_BYTES),
    description: description && fit('description', paragraphs(description), TEXT_LIMIT_BYTES),
    changeNote: fit('change note', paragraphs(changeNote), TEXT_LIMIT_BYTES),
  };
  return { texts, warnings };
}

export function createWorkshop({ workshop }: SteamClient, appId: number): Workshop {
  return {
    address: `https://steamcommunity.com/app/${appId}/workshop/`,
    createItem: async () => String((await workshop.createItem(appId)).itemId),
    upload: ({ itemId, contentFolder, previewFile, tags, visibility, ...written }, onProgress) =>
      new Promise((resolve, reject) => {
        const { texts, warnings } = fitTexts(written);
        // The library polls on a thread of its own, which may report once more after the upload has ended.
        let hasEnded = false;
        workshop.updateItemWithCallback(
          BigInt(itemId),
          {
            ...texts,
            tags: tags?.map(singleLine),
            visibility: visibility && VISIBILITY[visibility],
            contentPath: contentFolder,
            previewPath: previewFile,
          },
          appId,
          ({ needsToAcceptAgreement }) => {
            hasEnded = true;
            resolve({ needsAgreement: needsToAcceptAgreement, warnings });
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
