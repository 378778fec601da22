import type { DungeonCard, Figure } from '../../../src-shared/views/camp';
import {
  checkLoadout,
  type Destination,
  destinations,
  entryOf,
  isOpen,
  isWatcher,
  type Profile,
  progressTowards,
} from '../../core/camp';
import { type ContentRegistry, floorCountOf } from '../../core/content';
import { presentArt } from '../art';
import { theName } from '../wording';
import { figures } from './figures';

/** The name of the pack that an entry's id belongs to, or null for the base game. */
export type PackNamer = (entryId: string) => string | null;

export interface DungeonSources {
  readonly packNameOf: PackNamer;
  readonly proofOf: (dungeonId: string) => DungeonCard['proof'];
}

function describeLock(
  { unlockCondition: condition }: Destination,
  profile: Profile,
  content: ContentRegistry,
): string {
  switch (condition?.type) {
    case undefined:
      return 'Its pack keeps it shut';
    case 'extract': {
      const depth = condition.floor > 1 ? ` from floor ${condition.floor} or deeper` : '';
      return `Leave ${theName(content.get('dungeon', condition.dungeon).name)} alive${depth}`;
    }
    case 'kill': {
      const { done, goal } = progressTowards(condition, profile);
      const times = goal > 1 ? ` ${goal} times (${done} so far)` : '';
      const deed = isWatcher(condition.monster, content) ? 'Drive off' : 'Kill';
      return `${deed} ${theName(content.get('monster', condition.monster).name)}${times}`;
    }
    case 'item':
      return `Bring ${theName(content.get('item', condition.item).name)} back to camp`;
  }
}

function recordIn(destination: Destination, profile: Profile): Figure[] {
  const record = entryOf(profile.dungeons, destination.id);
  if (!record) return [];
  const depth: Record<string, number | string> =
    'floors' in destination ? { 'Deepest exit': record.deepestExit || '–', Wins: record.victories } : {};
  return figures({ Runs: record.runs, ...depth, 'Best score': record.bestScore });
}

function presentDungeon(
  destination: Destination,
  profile: Profile,
  content: ContentRegistry,
): Omit<DungeonCard, 'pack' | 'proof'> {
  const fit = checkLoadout(profile, destination, content);
  return {
    id: destination.id,
    name: destination.name,
    description: destination.description ?? '',
    floorCount: 'floors' in destination ? floorCountOf(destination) : null,
    art: presentArt(destination.art, 'dungeon-gate'),
    palette: content.get('theme', destination.theme ?? content.tuning.defaults.theme).palette,
    locked: isOpen(destination, profile) ? null : describeLock(destination, profile, content),
    overloaded: fit.success ? null : fit.error.message,
    figures: recordIn(destination, profile),
  };
}

/** The base game's open dungeons come first, so that a newcomer's first key press is a good one. */
function placeInList(destination: Destination, packNameOf: PackNamer): number {
  if (packNameOf(destination.id) !== null) return 3;
  if (destination.unlockCondition) return 2;
  return 'floors' in destination ? 0 : 1;
}

/** The order never depends on the profile, so that each dungeon keeps its key. */
export function presentDungeons(
  profile: Profile,
  content: ContentRegistry,
  { packNameOf, proofOf }: DungeonSources,
): DungeonCard[] {
  return destinations(content)
    .toSorted((a, b) => placeInList(a, packNameOf) - placeInList(b, packNameOf))
    .map((destination) => ({
      ...presentDungeon(destination, profile, content),
      pack: packNameOf(destination.id),
      proof: 'floors' in destination ? proofOf(destination.id) : null,
    }));
}
