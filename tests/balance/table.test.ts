import { expect, it } from 'vitest';
import { shippedContent } from '../support/content';
import { simulateHere } from '../support/simulation';
import { BALANCE_TABLE, measuring } from './table';

const content = shippedContent();
const measure = measuring(content, async (plan) => simulateHere(plan, content));

it.each(BALANCE_TABLE.filter(({ guardRuns }) => guardRuns))('$measure', async (row) => {
  const figure = await measure(row, row.guardRuns!);
  expect(figure).toBeGreaterThanOrEqual(row.least ?? 0);
  expect(figure).toBeLessThanOrEqual(row.most ?? Infinity);
});
