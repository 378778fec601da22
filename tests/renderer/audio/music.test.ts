import { expect, it } from 'vitest';
import { presentScore } from '../../../src-main/presentation';
import { barsOf, perform } from '../../../src-renderer/audio/music/performance';
import { shippedContent } from '../../support/content';

const pieces = shippedContent()
  .all('music')
  .map((piece) => [piece.id, presentScore(piece)] as const);
const [, score] = pieces.find(([id]) => id === 'base:the_wheel_goes_round')!;

const played = (dread: number, isFight = false) =>
  barsOf(score).flatMap((bar, count) => perform(score, bar, count, { dread, isFight }));

function centsOff(dread: number) {
  const semitones = played(dread).flatMap(({ hertz }) => hertz.map((each) => 12 * Math.log2(each / 440)));
  return (
    (100 * semitones.reduce((sum, each) => sum + Math.abs(each - Math.round(each)), 0)) / semitones.length
  );
}

it.each(pieces)('%s lasts a minute before it repeats, and uses all that it has', (_, piece) => {
  const bars = barsOf(piece);
  expect(bars.length * piece.barSeconds).toBeGreaterThanOrEqual(60);
  expect(new Set(bars.flat().map(({ instrument }) => instrument)).size).toBe(piece.instruments.length);
});

it('a fight adds its layer to what was playing', () => {
  const [calm, fight] = [played(0), played(0, true)];
  expect(fight.length).toBe(barsOf(score).flat().length);
  expect(fight.filter(({ instrument }) => score.instruments[instrument].layer === 'always')).toEqual(calm);
  expect(fight.length).toBeGreaterThan(calm.length);
});

it('Dread puts it further out of tune, and drops more of it', () => {
  expect(centsOff(0)).toBeCloseTo(0);
  expect(centsOff(0.4)).toBeGreaterThan(3);
  expect(centsOff(0.9)).toBeGreaterThan(20);
  const [whole, uneasy, terrified] = [0, 0.4, 0.9].map((dread) => played(dread).length);
  expect(uneasy).toBeLessThan(whole);
  expect(terrified / whole).toBeLessThan(0.75);
  expect(terrified / whole).toBeGreaterThan(0.5);
});
