import type { ContentRegistry } from '../content';
import { mergeBeastRecords } from './bestiary';
import { mergeContractCounts } from './contracts';
import { repack } from './loadout';
import type { Profile } from './profile';
import { mergeShades } from './shades';
import { mergeStacks } from './stash';
import { mergeDungeonRecords } from './unlocks';

/** The packs that are loaded now. */
export interface Installed {
  readonly registry: ContentRegistry;
  /** What an entry is called today, after every renaming. */
  readonly currentId: (id: string) => string;
}

function keepFirst<Entry>(kept: Entry): Entry {
  return kept;
}

function keepLatest<Entry>(_kept: Entry, added: Entry): Entry {
  return added;
}

/**
 * A profile as the loaded packs see it: under today's ids, with only what can be packed in its loadout. It is for
 * showing and for judging commands, and is never stored.
 */
export function reconcile(profile: Profile, { registry, currentId }: Installed): Profile {
  const renameAll = (ids: readonly string[]): string[] => ids.map((id) => currentId(id));
  const rename = <Entry extends { readonly id: string }>(entry: Entry): Entry => ({
    ...entry,
    id: currentId(entry.id),
  });
  const refile = <Entry extends { readonly id: string }>(
    ledger: readonly Entry[],
    merge: (kept: Entry, added: Entry) => Entry,
  ): Entry[] => {
    const filed = new Map<string, Entry>();
    for (const entry of ledger.map(rename)) {
      const kept = filed.get(entry.id);
      filed.set(entry.id, kept ? merge(kept, entry) : entry);
    }
    return [...filed.values()];
  };

  const { trade, contracts, story } = profile;
  const renamed: Profile = {
    ...profile,
    stash: refile(profile.stash, mergeStacks).map((stack) => ({
      ...stack,
      name: registry.find('item', stack.id)?.name ?? stack.name,
    })),
    trade: { ...trade, bought: renameAll(trade.bought), sold: trade.sold.map(rename) },
    bestiary: refile(profile.bestiary, mergeBeastRecords),
    dungeons: refile(profile.dungeons, mergeDungeonRecords),
    ...(profile.shades && {
      shades: refile(profile.shades, mergeShades).map((shade) => ({
        ...shade,
        heroId: currentId(shade.heroId),
        items: shade.items.map(rename),
      })),
    }),
    seen: [...new Set(renameAll(profile.seen ?? []))],
    ...(profile.heroId !== undefined && { heroId: currentId(profile.heroId) }),
    ...(story && {
      story: {
        heard: renameAll(story.heard),
        ...(story.saying !== undefined && { saying: currentId(story.saying) }),
        endings: refile(story.endings, keepFirst),
      },
    }),
    recovered: [...new Set(renameAll(profile.recovered))],
    achievements: refile(profile.achievements, keepFirst),
    works: [...new Set(renameAll(profile.works ?? []))],
    favours: [...new Set(renameAll(profile.favours ?? []))],
    keepsakes: renameAll(profile.keepsakes ?? []),
    ...(contracts && { contracts: { ...contracts, standing: [...new Set(renameAll(contracts.standing))] } }),
    contractsDone: refile(profile.contractsDone ?? [], mergeContractCounts),
    // A land that was walked under two ids is filed under both, the latest last.
    wilds: refile(profile.wilds, keepLatest),
  };
  return repack(renamed, renameAll(profile.loadout), registry);
}
