import { expect, it } from 'vitest';
import { shippedContent } from '../support/content';
import { campaignsHere, simulateHere } from '../support/simulation';
import { BALANCE_TABLE, GUARD_RUNS, measuring, type Row } from './table';

const content = shippedContent();
const measure = measuring(
  content,
  async (plan) => simulateHere(plan, content),
  async (profiles) => campaignsHere(profiles, content),
);

/** Two standard errors of a share, were it truly at this bound. `npm run balance` allows none. */
function marginAt(bound: number, { unit, guardRuns }: Row) {
  return unit === '%' ? 2 * Math.sqrt((bound * (100 - bound)) / guardRuns!) : 0;
}

it.each(BALANCE_TABLE.filter(({ guardRuns }) => guardRuns))('$measure', async (row) => {
  const { least, most } = row;
  const figure = await measure(row, row.guardRuns!);
  if (least !== undefined) expect(figure).toBeGreaterThanOrEqual(least - marginAt(least, row));
  if (most !== undefined) expect(figure).toBeLessThanOrEqual(most + marginAt(most, row));
});

// Health varies far less than winning does, so a few runs show a bot that has grown weak. It averages 39, give or take 2.
it('careful reaches floor 3 of the Ossuary with 35 health or more, on average', async () => {
  const figure: Row['figure'] = async (play) =>
    (await play({ dungeonId: 'base:ossuary' })).floors[2].meanHealth;
  expect(await measure({ measure: 'Health', unit: '', figure }, GUARD_RUNS)).toBeGreaterThanOrEqual(35);
});
