import type { ContentRegistry } from '../content/registry';
import { DREAD_TIERS, type DreadTier, MAX_DREAD } from '../foundation';
import { type Hero, modifierOf } from '../items';
import type { DreadState } from './state';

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

export function isWatcherAwake(dread: DreadState): boolean {
  return dread.level >= MAX_DREAD;
}

/** Whether bought truth clears Dread's lies of one kind. */
export function seesTruly(
  { hero, dread }: { readonly hero: Hero; readonly dread: DreadState },
  sight: 'truePreviews' | 'trueIntents',
  content: ContentRegistry,
): boolean {
  return dread.truthRooms > 0 || modifierOf(hero, sight, content) > 0;
}
