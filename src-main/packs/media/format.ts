import type { PackFile } from '../sources/source';

/** An image or a sound, as it is served. */
export interface Media {
  readonly bytes: Buffer;
  readonly mimeType: string;
}

/** A sort of file that entries name, and the words for it in a message. */
export interface MediaFormat {
  readonly folder: string;
  readonly noun: 'image' | 'sound';
  readonly usualName: RegExp;
  readonly extension: string;
  readonly description: string;
  /** Returns nothing for a file that is of another format by its first bytes. Throws for one past a limit. */
  readonly read: (file: PackFile) => Media | undefined;
}
