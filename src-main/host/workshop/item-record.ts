import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { t } from '../../../src-shared/words';
import { err, ok, type Result } from '../../core/foundation';

/** A dotfile, which the loader ignores and no zip or upload includes. */
const FILE_NAME = '.workshop.json';

/** The id is text, since it can be too large for a JSON number. */
const recordSchema = z.object({ itemId: z.string().regex(/^\d{1,20}$/) });

/** The Workshop item that a pack was uploaded as, or null where it never was. */
export function readItemId(packFolder: string): Result<string | null, string> {
  const file = path.join(packFolder, FILE_NAME);
  if (!existsSync(file)) return ok(null);
  try {
    return ok(recordSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(file)))).itemId);
  } catch {
    return err(
      t('{file} must read like {example}. Mend it, or delete it to publish a new item.', {
        file,
        example: '{ "itemId": "123456" }',
      }),
    );
  }
}

export function writeItemId(packFolder: string, itemId: string): void {
  writeFileSync(path.join(packFolder, FILE_NAME), `${JSON.stringify({ itemId })}\n`);
}
