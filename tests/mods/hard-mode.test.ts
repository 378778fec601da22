import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { ROOT } from '../support/folders';

const read = (file: string) => readFileSync(path.join(ROOT, file), 'utf8');

it('is printed in its guide as it is shipped', () => {
  const blocks = [...read('docs/make-a-hard-mode.md').matchAll(/```jsonc (\S+)\n([^]*?)```/g)];
  expect(blocks).toHaveLength(4);
  for (const [, file, text] of blocks)
    expect(parse(text)).toEqual(parse(read(`mods/${file}`).replace(/.*\$schema.*/, '')));
});
