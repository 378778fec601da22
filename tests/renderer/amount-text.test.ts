import { expect, it } from 'vitest';
import { amountText } from '../../src-renderer/ui/amount-text';

it.each([
  ['harm', 0, 0, '0'],
  ['damage', 5, 7, '5–7'],
  ['stamina', -2, -2, '−2'],
  ['healing', 3, 5, '+3…+5'],
  ['dread', 0, 5, '0…+5'],
  ['dread', -20, 0, '0…−20'],
  ['dread', -4, -2, '−2…−4'],
  ['dread', -4, 3, '−4…+3'],
] as const)('writes %s of %i to %i as %s', (kind, least, most, text) => {
  expect(amountText({ kind, amount: [least, most], text: '' })).toBe(text);
});
