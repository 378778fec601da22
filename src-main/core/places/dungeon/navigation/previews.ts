import type { EnemyType, RoomType } from '../../../../../src-shared/vocabulary';
import type { RoomInstanceState } from '../state';

export interface RoomPreview {
  readonly dangerLevel: 'low' | 'medium' | 'high';
  readonly hasTreasure: boolean;
  readonly hasCombat: boolean;
  readonly enemyTypeHint?: EnemyType;
}

/** A preview tells nothing but these two facts, so a false one made from them looks like a true one. */
export function previewFor(type: RoomType, enemyType: EnemyType = 'basic'): RoomPreview {
  if (type !== 'combat' && type !== 'boss') {
    return { dangerLevel: 'low', hasTreasure: type === 'treasure', hasCombat: false };
  }
  const enemyTypeHint = type === 'boss' ? 'boss' : enemyType;
  const dangerLevel = enemyTypeHint === 'basic' ? 'medium' : 'high';
  return { dangerLevel, hasTreasure: false, hasCombat: true, enemyTypeHint };
}

export function previewOf({ type, contents }: RoomInstanceState): RoomPreview {
  return previewFor(type, contents.type === 'combat' && contents.isElite ? 'elite' : 'basic');
}
