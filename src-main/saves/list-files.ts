import { readdirSync } from 'node:fs';
import { errorCode } from './disk-errors';

/** The names of the files in a folder that may not exist yet. */
export function listFiles(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? [entry.name] : [],
    );
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}
