import { expect, test } from 'vitest';
import { misses, tableRow } from './figure';

const launch = { work: 'Launch', unit: 'ms', value: 1000 };

test.each([
  [{ baseline: 400, aim: 2.5 }, false, '| Launch | 1000 ms | 400 ms | 2.50x | 2.5x | holds |  |'],
  [{ baseline: 399, aim: 2.5 }, true, '| Launch | 1000 ms | 399 ms | 2.51x | 2.5x | **missed** |  |'],
  [{}, false, '| Launch | 1000 ms |  |  |  |  |  |'],
  [{ aim: 2000 }, true, '| Launch | 1000 ms |  |  | 2000x | **missed** |  |'],
])('only a ratio can meet an aim: %j', (fields, isMissed, row) => {
  expect([misses({ ...launch, ...fields }), tableRow({ ...launch, ...fields })]).toEqual([isMissed, row]);
});
