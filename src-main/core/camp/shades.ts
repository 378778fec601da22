import type { Shade } from '../combat';
import { type ContentRegistry, floorCountOf, shadeMonsterOf } from '../content';
import { addCapped } from '../foundation';
import { possessions } from '../hero';
import type { Salvage } from './keepsakes';
import { entryOf } from './ledger';
import type { Profile, ShadeRecord, StashedItem } from './profile';
import type { Installed } from './reconcile';
import { asStashed, type FinishedRun, isSurvival, type RunRecord } from './run-record';
import { deposit } from './stash';

/** For two dungeons that a pack has renamed to one. */
export function mergeShades(kept: ShadeRecord, added: ShadeRecord): ShadeRecord {
  return { ...kept, gold: addCapped(kept.gold, added.gold), items: [...kept.items, ...added.items] };
}

/** It tells which of a record's items a run was given. */
function itemIdAt(index: number): string {
  return `shade_${index}`;
}

/** The shade that the next run in a dungeon would meet, as far as the loaded packs can show it. */
export function shadeWaitingIn(profile: Profile, dungeonId: string, content: ContentRegistry): Shade | null {
  const [record, dungeon] = [entryOf(profile.shades ?? [], dungeonId), content.find('dungeon', dungeonId)];
  if (!record || !dungeon || !shadeMonsterOf(content)) return null;
  return {
    floor: Math.min(record.floor, floorCountOf(dungeon)),
    heroId: content.find('hero', record.heroId)?.id ?? content.tuning.defaults.hero,
    gold: record.gold,
    items: record.items.flatMap(({ id }, index) => {
      const item = content.find('item', id);
      return item && item.type !== 'key' ? [{ id: itemIdAt(index), templateId: item.id }] : [];
    }),
  };
}

/** What a death took. */
type Loss = Pick<ShadeRecord, 'gold' | 'items'>;

/** All that the works did not save. Null where the run's content has no shade to wear it. */
export function lossIn(finished: FinishedRun, saved: Salvage): Loss | null {
  const { run, content } = finished;
  if (!shadeMonsterOf(content)) return null;
  const lost = possessions(run.hero).filter(({ id }) => !saved.items.some((item) => item.id === id));
  return { gold: run.hero.gold - saved.gold, items: lost.map((item) => asStashed(item, finished)) };
}

interface Aftermath {
  readonly record: RunRecord;
  /** The shade that the run was given. Left out, none of its items is known to have been in the run. */
  readonly met?: FinishedRun['setup']['shade'];
  /** Null where a death leaves no shade. */
  readonly loss: Loss | null;
}

/**
 * The shade that a run was given has had its one chance, and a death leaves another. Until now it has stayed in the
 * profile, so a run that is lost with its files costs nothing.
 */
export function settleShades(
  profile: Profile,
  { record, met, loss }: Aftermath,
  currentId: Installed['currentId'],
): Profile {
  const { shades = [] } = profile;
  const isHere = ({ id }: ShadeRecord): boolean => currentId(id) === currentId(record.dungeonId);
  const others = record.shade ? shades.filter((shade) => !isHere(shade)) : shades;
  // What the run could not hold, for want of its pack, shares the fate of all that the hero carried.
  const unseen = (record.shade === 'recovered' ? shades.filter(isHere) : [])
    .flatMap(({ items }): readonly StashedItem[] => items)
    .filter((_, index) => !met?.items.some(({ id }) => id === itemIdAt(index)));
  if (isSurvival(record.outcome)) return { ...unseen.reduce(deposit, profile), shades: others };

  const { dungeonId: id, floor, hero } = record;
  const items = [...(loss?.items ?? []), ...unseen];
  if (!loss || !hero || record.inWilds || loss.gold + items.length === 0)
    return { ...profile, shades: others };
  return { ...profile, shades: [...others, { id, floor, heroId: hero.id, gold: loss.gold, items }] };
}
