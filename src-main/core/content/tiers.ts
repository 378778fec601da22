import { DREAD_TIERS, type DreadTier } from '../../../src-shared/vocabulary';
import { MAX_DREAD } from '../foundation';
import type { ContentRegistry } from './registry';

export function tierOf(level: number, content: ContentRegistry): DreadTier {
  const { uneasy, shaken, terrified } = content.tuning.dread.tierStarts;
  if (level >= MAX_DREAD) return 'breaking';
  if (level >= terrified) return 'terrified';
  if (level >= shaken) return 'shaken';
  return level >= uneasy ? 'uneasy' : 'calm';
}

export function tiersAboveCalm(level: number, content: ContentRegistry): number {
  return DREAD_TIERS.indexOf(tierOf(level, content));
}

export function hasReached(tier: DreadTier, level: number, content: ContentRegistry): boolean {
  return tiersAboveCalm(level, content) >= DREAD_TIERS.indexOf(tier);
}
