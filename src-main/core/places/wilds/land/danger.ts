import type { Point } from '../../../../../src-shared/commands/wilds';
import type { BiomeTemplate, WildsTemplate } from '../../../content';
import type { FloorNumber } from '../../../foundation';
import { manhattan, samePoint } from './geometry';

export const HOME: Point = [0, 0];

export function isHome(chunk: Point): boolean {
  return samePoint(chunk, HOME);
}

export function dangerAt(chunk: Point, wilds: WildsTemplate): number {
  if (isHome(chunk)) return 0;
  return Math.min(wilds.maxDepth, wilds.depthBase + wilds.depthPerChunk * manhattan(chunk, HOME));
}

/** The dungeon floor whose monsters and loot a degree of danger has. */
export function floorAtDanger(danger: number, wilds: WildsTemplate): FloorNumber {
  return 1 + Math.floor(danger / wilds.depthPerFloor);
}

/** Multiplies the health and the damage of the land's monsters. */
export function mightAtDanger(danger: number, wilds: WildsTemplate): number {
  return 1 + wilds.mightPerDepth * Math.max(0, danger - dangerAt([1, 0], wilds));
}

/** Multiplies the gold in loot. */
export function richesAtDanger(danger: number, wilds: WildsTemplate): number {
  return 1 + danger * wilds.lootPerDepth;
}

export function strongholdChance(danger: number, biome: BiomeTemplate, wilds: WildsTemplate): number {
  const counted = Math.min(danger, wilds.strongholdDepthCap);
  return (wilds.strongholdChance + wilds.strongholdChancePerDepth * counted) * biome.strongholdFactor;
}

export function lockChance(danger: number, wilds: WildsTemplate): number {
  return Math.min(wilds.maxLockChance, wilds.lockChance + wilds.lockChancePerDepth * danger);
}

/** How far from home a danger is first reached, or null where it never is. */
export function leaguesToDanger(danger: number, wilds: WildsTemplate): number | null {
  if (danger <= dangerAt([1, 0], wilds)) return 1;
  if (danger > wilds.maxDepth || wilds.depthPerChunk === 0) return null;
  return Math.ceil((danger - wilds.depthBase) / wilds.depthPerChunk);
}
