import { MAX_SEED_LENGTH } from '../../../src-shared/commands/camp';
import type { CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { isNewcomer, type Profile, spareValuables, usualOutfit } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { presentArt } from '../art';
import { presentAchievements, presentTotals } from './achievements';
import { presentBestiary } from './bestiary';
import { presentContracts } from './contracts';
import { type DungeonSources, presentDungeons, presentPrologues } from './dungeons';
import { presentHeroes } from './heroes';
import { presentSkillLore, presentTrinketLore } from './lore';
import { presentMerchant } from './merchant';
import { presentLoadout, presentStash } from './stash';
import { presentStory } from './story';
import { presentWorks } from './works';

interface CampSetting extends DungeonSources {
  readonly now: number;
  readonly hasPractised: boolean;
}

/** For how many runs the camp explains itself. */
const NEWCOMER_RUNS = 3;

function campHint(profile: Profile, content: ContentRegistry): string | null {
  if (profile.totals.runs === 0) return t('Choose a dungeon. The kit is free, so you have nothing to lose.');
  if (profile.totals.runs > NEWCOMER_RUNS) return null;
  if (spareValuables(profile, content).length > 0) return t('The merchant pays gold for your valuables.');
  const hasGear = profile.stash.some(
    ({ id }) => (content.find('item', id)?.type ?? 'valuable') !== 'valuable',
  );
  if (hasGear && profile.loadout.length === 0) return t('Pack from your stash to set out stronger.');
  return profile.totals.extractions === 0
    ? t('Leave by a stairwell, and what you carry is yours to keep.')
    : null;
}

export function presentCamp(
  profile: Profile,
  content: ContentRegistry,
  { packNameOf, proofOf, now, hasPractised }: CampSetting,
): CampView {
  const outfitting = { profile, content, hero: usualOutfit(profile, content).hero };
  const hero = content.get('hero', outfitting.hero.templateId);
  return {
    kind: 'camp',
    gold: profile.gold,
    hint: campHint(profile, content),
    // The date in UTC, so that the whole world shares a seed.
    dailySeed: new Date(now).toISOString().slice(0, 'YYYY-MM-DD'.length),
    maxSeedLength: MAX_SEED_LENGTH,
    hero: { templateId: hero.id, art: presentArt(hero.art, 'hooded-figure') },
    heroes: presentHeroes(profile, content),
    story: presentStory(profile, hasPractised, content),
    dungeons: presentDungeons(profile, content, { packNameOf, proofOf }),
    prologues: presentPrologues(profile, content, { packNameOf, proofOf }),
    isNewcomer: isNewcomer(profile),
    stash: presentStash(outfitting, packNameOf),
    loadout: presentLoadout(outfitting),
    merchant: presentMerchant(outfitting),
    works: presentWorks(profile, content),
    contracts: presentContracts(profile, content),
    bestiary: presentBestiary(profile, content),
    skills: presentSkillLore(profile, content),
    trinkets: presentTrinketLore(profile, content),
    achievements: presentAchievements(profile, content),
    totals: presentTotals(profile),
  };
}
