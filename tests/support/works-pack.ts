import type { Profile } from '../../src-main/core/camp';
import { arrive } from './arrive';
import { installed } from './relics-pack';
import { savedGameFiles } from './saves';

export const VETERAN = { runs: 9, extractions: 4, victories: 0, deaths: 5, kills: 0, goldBanked: 0 };

/** Contracts for the Relics pack's dungeons, in place of the base game's. */
export function withContracts(
  ...contracts: { id: string; condition: object; gold?: number; item?: string }[]
) {
  return installed({
    'contracts/all.json': [
      { patch: { kind: 'contract', where: { pack: ['base'] } }, disabled: true },
      ...contracts.map(({ id, condition, gold = 100, item }) => ({
        id,
        name: id,
        condition: { type: 'feat', ...condition },
        gold,
        item,
      })),
    ],
  });
}

export const stacksOf = (...ids: string[]) => ids.map((id) => ({ id, name: id, count: 1 }));

export function arriveWith(profile: Partial<Profile>, files: Record<string, unknown> = {}) {
  return arrive({ files: { ...savedGameFiles(profile), ...files } });
}
