import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { ROOT, writeFiles } from '../support/folders';
import { provingGround } from '../support/proving-ground';
import { tempFolder } from '../support/services';

const guide = readFileSync(path.join(ROOT, 'docs/make-a-mechanic.md'), 'utf8');

it('prints what the guide shows, for a reader who follows it from the top', async () => {
  const data = tempFolder();
  const mods = path.join(data, 'mods');
  const blocks = [...guide.matchAll(/```(?:jsonc (\S+)|console\n\$ dreadward (.*))\n([^]*?)```/g)];
  expect(blocks).toHaveLength((guide.split('```').length - 1) / 2);

  for (const [, file, command, text] of blocks) {
    if (file) writeFiles(mods, { [file]: text });
    else {
      // The reader stands in the mods folder, and the test does not.
      const words = command.split(' ').map((word) => (word === 'rime' ? path.join(mods, word) : word));
      const { stdout, stderr } = await dreadward(...words, '--data', data);
      const printed = (stdout + stderr).replace(/\S*rime[\\/](\w+)[\\/]/, 'rime/$1/');
      expect(printed, command).toBe(text);
    }
  }
});

it('names only entries that the Proving Ground has', () => {
  const cells = guide.slice(guide.indexOf('| Mechanic')).match(/^\|[^|]*\|[^|]*/gm) ?? [];
  const ids = cells.flatMap((cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, id]) => `proving_ground:${id}`));
  const kinds = ['status', 'skill', 'item', 'monster', 'blessing'] as const;
  expect(ids.length).toBeGreaterThan(20);
  expect(ids.filter((id) => !kinds.some((kind) => provingGround.find(kind, id)))).toEqual([]);
});
