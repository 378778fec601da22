import { AsyncResource } from 'node:async_hooks';
import { describeError } from '../../src-shared/describe-error';
import type { Visibility } from '../../src-shared/channels/steam';
import { type Message, msg, t } from '../../src-shared/words';
import type { Workshop, WorkshopUpload } from '../host/steam-service';
import type { SteamClient } from './client';
import { paragraphs, singleLine, withinBytes } from './text';

const PROGRESS_EVERY_MS = 250;

/** By the library's UpdateStatus. */
const STAGES = [
  msg('Waiting for Steam'),
  msg('Preparing'),
  msg('Preparing the files'),
  msg('Uploading the files'),
  msg('Uploading the preview'),
  msg('Finishing'),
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
  function fit(warning: Message<'bytes'>, text: string, limit: number): string {
    const fitted = withinBytes(text, limit);
    if (fitted !== text) warnings.push(t(warning, { bytes: limit }));
    return fitted;
  }
  const texts = {
    title: fit(
      msg("The item's title was cut to the {bytes} bytes that Steam takes."),
      singleLine(title),
      TITLE_LIMIT_BYTES,
    ),
    description:
      description &&
      fit(
        msg("The item's description was cut to the {bytes} bytes that Steam takes."),
        paragraphs(description),
        TEXT_LIMIT_BYTES,
      ),
    changeNote: fit(
      msg("The item's change note was cut to the {bytes} bytes that Steam takes."),
      paragraphs(changeNote),
      TEXT_LIMIT_BYTES,
    ),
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
          AsyncResource.bind((cause: unknown) => {
            hasEnded = true;
            reject(
              new Error(t('Steam refused the upload: {cause}', { cause: describeError(cause) }), { cause }),
            );
          }),
          // A native callback is outside the scope of the host's language.
          AsyncResource.bind(({ status, progress, total }) => {
            if (hasEnded) return;
            const fraction = total > 0n ? Number(progress) / Number(total) : 0;
            onProgress({ stage: t(STAGES[status] ?? msg('Uploading')), fraction });
          }),
          PROGRESS_EVERY_MS,
        );
      }),
  };
}
