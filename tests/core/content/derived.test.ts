import { expect, it, vi } from 'vitest';
import { createContentRegistry, derived } from '../../../src-main/core/content';
import { shippedContent } from '../../support/content';

it('works a value out once for each entry and registry', () => {
  const [one, other] = [1, 2].map(() => createContentRegistry({}, shippedContent().tuning));
  const [rat, ghoul] = [{ id: 'rat' }, { id: 'ghoul' }];
  const derive = vi.fn(({ id }: typeof rat) => [id]);
  const idsOf = derived(derive);

  expect(idsOf(rat, one)).toBe(idsOf(rat, one));
  expect(idsOf(ghoul, one)).toEqual(['ghoul']);
  expect(idsOf(rat, other)).not.toBe(idsOf(rat, one));
  expect(derive).toHaveBeenCalledTimes(3);
});
