import type { WildsMap } from '../../../src-shared/views/wilds';
import { type Message, msg, t } from '../../../src-shared/words';
import { type Chunk, pointKey } from '../../core/places/wilds';
import { countStronghold, type StrongholdCounters } from './chunk-stats';

export const COUNTERS: readonly (readonly [label: Message, counter: keyof StrongholdCounters])[] = [
  [msg('Strongholds'), 'overworldStrongholdCount'],
  [msg('Buildings'), 'overworldStrongholdBuildingCount'],
  [msg('Caches'), 'overworldStrongholdCacheCount'],
  [msg('Wall tiles'), 'overworldStrongholdWallTiles'],
];

/** The same figures in the game and on the command line. */
export function chunkFigures(chunk: Chunk): WildsMap['figures'] {
  const counters = countStronghold(chunk);
  return [
    { label: t('Chunk'), value: pointKey(chunk.at) },
    { label: t('Biome'), value: chunk.biome.name },
    { label: t('Danger'), value: String(chunk.danger) },
    ...COUNTERS.map(([label, counter]) => ({ label: t(label), value: String(counters[counter]) })),
  ];
}
