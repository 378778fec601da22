import { expect, it } from 'vitest';
import { newProfile, reconcile } from '../../../src-main/core/camp';
import { shippedContent } from '../../support/content';

it('remembers what was looted on an expedition during which its land was renamed', () => {
  const registry = shippedContent();
  const memoryOf = (spent: string[]) => ({ seed: 'land', chunks: { '0,0': { seen: '', spent } } });
  const wilds = [
    { id: 'mod:moor', memory: memoryOf([]) },
    { id: 'mod:heath', memory: memoryOf(['chest']) },
  ];
  const currentId = (id: string) => (id === 'mod:heath' ? 'mod:moor' : id);
  expect(reconcile({ ...newProfile('land', registry), wilds }, { registry, currentId }).wilds).toEqual([
    { id: 'mod:moor', memory: memoryOf(['chest']) },
  ]);
});
