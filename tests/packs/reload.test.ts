import { expect, it } from 'vitest';
import { pack } from './support/files';
import { load } from './support/packs';

it('judges an entry of the base game afresh in each load in which a patch has changed it', async () => {
  const patched = (hp: unknown) => load(pack('mine', { 'monsters/ghoul.json': { patch: 'ghoul', hp } }));
  expect((await patched([5, 6])).registry.get('monster', 'ghoul').hp).toEqual([5, 6]);
  expect((await patched('lots')).loaded).not.toContain('mine');
  expect((await patched([7, 8])).registry.get('monster', 'ghoul').hp).toEqual([7, 8]);
});
