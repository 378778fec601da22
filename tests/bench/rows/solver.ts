import { deepStrictEqual } from 'node:assert';
import { proveDungeon } from '../../../src-main/analysis/solver';
import { dungeonWith, fixtureContent } from '../../support/dungeons';
import { GALLERY_WITH_DROPS, LOCKED_GALLERY, TWENTY_KEYS } from '../../support/large-floors';
import { milliseconds } from '../timing';

const FLOORS = {
  'Proving a floor of 201 rooms and 20 keys': LOCKED_GALLERY,
  'The same with 20 locked one-way drops': GALLERY_WITH_DROPS,
};

/** The slowest of five, so that the first proof counts, in which the code is still cold. */
export async function measure() {
  const content = fixtureContent({ item: TWENTY_KEYS });
  const figures = [];
  for (const [work, floor] of Object.entries(FLOORS)) {
    const times = [];
    for (let round = 0; round < 5; round++) {
      const template = dungeonWith([floor]);
      times.push(
        await milliseconds(() => deepStrictEqual(proveDungeon(template, content, { seeds: 1 }), [])),
      );
    }
    figures.push({ work, unit: 'ms', value: Math.max(...times) });
  }
  return figures;
}
