import type { DungeonCard, Figure } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import {
  checkLoadout,
  type Destination,
  destinations,
  entryOf,
  isOpen,
  isPrologue,
  prologues,
  type Profile,
} from '../../core/camp';
import { type ContentRegistry, floorCountOf } from '../../core/content';
import { presentArt } from '../art';
import { reasonText } from '../wording';
import { describeLock } from './deeds';
import { figures, type Labelled } from './figures';
import { outingsMenu } from './outings';
import { presentStakes } from './stakes';

/** The name of the pack that an entry's id belongs to, or null for the base game. */
export type PackNamer = (entryId: string) => string | null;

export interface DungeonSources {
  readonly packNameOf: PackNamer;
  readonly proofOf: (dungeonId: string) => DungeonCard['proof'];
}

function recordIn(destination: Destination, profile: Profile): Figure[] {
  const record = entryOf(profile.dungeons, destination.id);
  if (!record) return [];
  const below: Labelled[] =
    'floors' in destination
      ? [
          [t('Deepest exit'), record.deepestExit || '–'],
          [t('Wins'), record.victories],
        ]
      : [];
  return figures([t('Runs'), record.runs], ...below, [t('Best score'), record.bestScore]);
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
    overloaded: fit.success ? null : reasonText(fit.error),
    rule: ('rule' in destination && destination.rule) || null,
    ...presentStakes(destination.id, profile, content),
    outings:
      'floors' in destination || !isOpen(destination, profile)
        ? null
        : outingsMenu(destination, profile, content),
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
    .filter(({ id }) => !isPrologue(id, content))
    .toSorted((a, b) => placeInList(a, packNameOf) - placeInList(b, packNameOf))
    .map((destination) => ({
      ...presentDungeon(destination, profile, content),
      pack: packNameOf(destination.id),
      proof: 'floors' in destination ? proofOf(destination.id) : null,
    }));
}

export function presentPrologues(
  profile: Profile,
  content: ContentRegistry,
  { packNameOf, proofOf }: DungeonSources,
): DungeonCard[] {
  return prologues(content).map((prologue) => ({
    ...presentDungeon(prologue, profile, content),
    overloaded: null,
    wager: null,
    pack: packNameOf(prologue.id),
    proof: proofOf(prologue.id),
  }));
}
