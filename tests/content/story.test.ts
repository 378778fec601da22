import { expect, it } from 'vitest';
import { lineSchema } from '../../src-main/core/content/schemas/line';
import { shippedContent } from '../support/content';

const content = shippedContent();
const lines = content.all('line');

it('has a hundred lines or more, no two alike', () => {
  expect(new Set(lines.map(({ text }) => text)).size).toBe(lines.length);
  expect(lines.length).toBeGreaterThanOrEqual(100);
});

it.each(['extracted', 'won', 'died', 'abandoned'] as const)(
  'has something to say of any run that was %s, whoever has left the fire',
  (outcome) => {
    const always = lines.filter(
      ({ run, once, after, until, present, lastCall }) =>
        !(once || after || until || present || lastCall) &&
        run?.outcome?.includes(outcome) &&
        Object.keys(run).length === 1,
    );
    const speakers = new Set(always.map(({ speaker }) => speaker));
    expect(speakers).toContain('base:lamplighter');
    expect(speakers.size).toBeGreaterThan(1);
  },
);

it('gives each person a figure and each hero a last page', () => {
  expect(content.all('person').filter(({ figure }) => !figure)).toEqual([]);
  expect(content.all('hero').filter(({ lastPage }) => !lastPage?.length)).toEqual([]);
});

it.each([
  [{ outcome: ['won'], killer: ['rat'] }, 'run.killer'],
  [{ outcome: ['died'], firstWin: true }, 'run.firstWin'],
  [{ atLeast: { gold: 5 }, atMost: { gold: 4 } }, 'run.atLeast.gold'],
])('refuses a line for the run %j, which none can fit', (run, place) => {
  const { error } = lineSchema.safeParse({ id: 'a', speaker: 'b', text: 'c', run });
  expect(error?.issues.map(({ path }) => path.join('.'))).toEqual([place]);
});
