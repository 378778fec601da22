import {
  type ContentRegistry,
  type DungeonTemplate,
  type UnlockCondition,
  watcherOf,
  type WildsTemplate,
} from '../content';
import { sum } from '../foundation';
import { entryOf } from './ledger';
import type { DungeonRecord, Profile } from './profile';

/** A place that a run can be started in. */
export type Destination = DungeonTemplate | WildsTemplate;

/** A place or a hero, which a deed may have to open. */
export type Earned = Pick<Destination, 'unlocked' | 'unlockCondition'>;

export interface Progress {
  readonly done: number;
  readonly goal: number;
}

export function destinations(content: ContentRegistry): Destination[] {
  return [...content.all('dungeon'), ...content.all('wilds')];
}

/** Whether a monster is some place's Watcher, which is driven off and never slain. */
export function isWatcher(monsterId: string, content: ContentRegistry): boolean {
  return destinations(content).some((place) => watcherOf(place, content) === monsterId);
}

export function findDestination(content: ContentRegistry, id: string): Destination | undefined {
  return content.find('dungeon', id) ?? content.find('wilds', id);
}

export function mergeDungeonRecords(kept: DungeonRecord, added: DungeonRecord): DungeonRecord {
  return {
    id: kept.id,
    runs: kept.runs + added.runs,
    victories: kept.victories + added.victories,
    deepestExit: Math.max(kept.deepestExit, added.deepestExit),
    bestScore: Math.max(kept.bestScore, added.bestScore),
    depthWon: Math.max(kept.depthWon ?? 0, added.depthWon ?? 0),
  };
}

export function progressTowards(condition: UnlockCondition, profile: Profile): Progress {
  switch (condition.type) {
    case 'all':
    case 'any': {
      const done = condition.conditions.filter((deed) => isMet(deed, profile)).length;
      return { done, goal: condition.type === 'all' ? condition.conditions.length : 1 };
    }
    case 'extract':
      return { done: entryOf(profile.dungeons, condition.dungeon)?.deepestExit ?? 0, goal: condition.floor };
    case 'kill':
      return { done: entryOf(profile.bestiary, condition.monster)?.killed ?? 0, goal: condition.count };
    case 'item':
      return { done: profile.recovered.includes(condition.item) ? 1 : 0, goal: 1 };
    case 'win':
      return { done: Math.min(1, entryOf(profile.dungeons, condition.dungeon)?.victories ?? 0), goal: 1 };
    case 'built':
      return { done: profile.works?.includes(condition.work) ? 1 : 0, goal: 1 };
    case 'total': {
      const totals = {
        ...profile.totals,
        monstersMet: profile.bestiary.length,
        liesCaught: profile.liesCaught ?? 0,
        worksBuilt: profile.works?.length ?? 0,
        contractsDone: sum((profile.contractsDone ?? []).map(({ count }) => count)),
      };
      return { done: totals[condition.of], goal: condition.count };
    }
  }
}

export function isReached({ done, goal }: Progress): boolean {
  return done >= goal;
}

export function isMet(condition: UnlockCondition, profile: Profile): boolean {
  return isReached(progressTowards(condition, profile));
}

/** It follows from what the player has done, so that past deeds open a dungeon that is installed later. */
export function isOpen({ unlocked, unlockCondition }: Earned, profile: Profile): boolean {
  if (!unlockCondition) return unlocked ?? true;
  return unlocked === true || isMet(unlockCondition, profile);
}
