import path from 'node:path';
import { newProfile, type Profile, type RunRecord } from '../../src-main/core/camp';
import { createContentRegistry } from '../../src-main/core/content';
import { loadTuning } from '../../src-main/packs/tuning';
import { GAME_DOCUMENT, HISTORY_DOCUMENT } from '../../src-main/saves/documents';
import { seal } from '../../src-main/saves/envelope';
import { ROOT } from './folders';

/** A death on the Ossuary's third floor, a minute later for each `index`. */
export function pastRun(index: number, changes: Partial<RunRecord> = {}): RunRecord {
  const startedAt = Date.UTC(2025, 0, 1, 0, index);
  return {
    id: `past_${index}`,
    startedAt,
    endedAt: startedAt + 30_000,
    packs: [{ id: 'base', version: '1.0.0' }],
    dungeonId: 'base:ossuary',
    dungeonName: 'The Ossuary',
    seed: `seed-${index}`,
    practice: false,
    outcome: 'died',
    cause: { kind: 'monster', id: 'base:ghoul' },
    killerName: 'Ghoul',
    inWilds: false,
    floor: 3,
    route: [1, 2, 3].map((floor) => ({
      floor,
      rooms: ['treasure', 'combat', 'event', 'combat', 'stairwell'],
    })),
    score: 180,
    kills: 6,
    health: 0,
    dread: 48,
    gold: 64,
    itemsCarried: 3,
    itemsBrought: 0,
    ...changes,
  };
}

/** The files of a data folder whose player stands in camp. The profile's `seed` is also the seed of the Wilds. */
export function savedGameFiles({
  historyLength = 0,
  ...changes
}: Partial<Profile> & { historyLength?: number } = {}) {
  const content = createContentRegistry({}, loadTuning(path.join(ROOT, 'configs')));
  const fresh = newProfile('test', content);
  const profile = { ...fresh, totals: { ...fresh.totals, runs: historyLength }, ...changes };
  const history = Array.from({ length: historyLength }, (_, index) => pastRun(index));
  return {
    'saves/game.json': seal(GAME_DOCUMENT, {
      revision: 0,
      savedAt: null,
      lineage: [],
      profile,
      expedition: null,
      unfiled: [],
    }).text,
    'saves/history.json': seal(HISTORY_DOCUMENT, history).text,
  };
}
