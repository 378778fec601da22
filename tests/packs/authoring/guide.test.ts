import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { CONTENT_FOLDERS } from '../../../src-main/core/content';
import { dreadward } from '../../support/cli';
import { ROOT } from '../../support/folders';
import { tempFolder } from '../../support/services';
import { png } from '../support/files';

const guide = readFileSync(path.join(ROOT, 'docs/modding.md'), 'utf8');

it('has examples that load and can be finished, just as they are printed', async () => {
  const examples = [...guide.matchAll(/```jsonc (\S+)\n([^]*?)```/g)].map(([, file, text]) => [file, text]);
  expect(examples).toHaveLength(guide.split('```json').length - 1);

  const mods = tempFolder({ ...Object.fromEntries(examples), 'sunken/art/pearl.png': png(8, 8) });
  const { packs, problems } = JSON.parse(
    (await dreadward('check', '--mods', mods, '--seeds', '3', '--json')).stdout,
  );
  expect(problems).toEqual([]);
  expect(packs).toMatchObject(['base', 'cistern', 'sunken', 'deeper'].map((id) => ({ id, loaded: true })));
});

it('names every content folder', () => {
  expect(Object.values(CONTENT_FOLDERS).filter((folder) => !guide.includes(`\`${folder}/\``))).toEqual([]);
});
