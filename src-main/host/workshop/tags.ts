import { t } from '../../../src-shared/words';

const TAG_LIMIT_BYTES = 255;
const LIST_LIMIT_BYTES = 1024;

/** The tags in a list as an author types it, with commas between. Throws where Steam would refuse them. */
export function parseTags(list: string): string[] {
  const tags = [...new Set(list.split(/[,，、\p{Cc}]/u).map((tag) => tag.trim()))].filter(Boolean);
  const tooLong = tags.find((tag) => Buffer.byteLength(tag) > TAG_LIMIT_BYTES);
  if (tooLong)
    throw new Error(
      t('The tag "{tag}" is too long: Steam takes {bytes} bytes.', { tag: tooLong, bytes: TAG_LIMIT_BYTES }),
    );
  if (Buffer.byteLength(tags.join(',')) > LIST_LIMIT_BYTES) {
    throw new Error(
      t('There are too many tags: Steam takes {bytes} bytes of them.', { bytes: LIST_LIMIT_BYTES }),
    );
  }
  return tags;
}
