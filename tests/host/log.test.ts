import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openLog } from '../../src-main/host/log';
import { tempFolder } from '../support/services';

test('the log rotates, so it stays small and ends with the latest error', () => {
  const folder = path.join(tempFolder(), 'logs');
  const log = openLog(folder);
  for (let line = 0; line < 500; line++) log.info('x'.repeat(10_000));
  log.error('It broke.', new Error('The cause'));

  const files = readdirSync(folder).sort();
  expect(files).toEqual(['dreadward.log', 'dreadward.old.log']);
  for (const file of files) expect(statSync(path.join(folder, file)).size).toBeLessThan(1_100_000);
  expect(readFileSync(path.join(folder, 'dreadward.log'), 'utf8')).toMatch(
    /It broke\. Error: The cause\s+at /,
  );
});
