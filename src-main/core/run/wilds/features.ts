import type { ContentRegistry } from '../../content/registry';
import { eventContents, rollChest, rollRest } from '../../dungeon';
import type { Site } from '../../overworld';
import { type Feature, type FeatureCommand, handleFeature, NOT_HERE } from '../features';
import { collect, leaveBehind } from '../gains';
import type { Step } from '../place-rules';
import type { Verdict } from '../refusal';
import { poolsOf, siteStream } from './denizens';
import { isAtHand, type Locale, localeOf, spend, withVisit } from './whereabouts';

export interface SitedFeature {
  readonly site: Site;
  readonly feature: Feature;
}

/** The chunk's caches, wayside event and shelter, as they now stand. */
export function featuresOf(locale: Locale, content: ContentRegistry): SitedFeature[] {
  return locale.chunk.sites.flatMap((site) => {
    const feature = locale.visit.features[site.id] ?? featureAsFound(locale, site, content);
    return feature ? [{ site, feature }] : [];
  });
}

export function featureAtHand(locale: Locale, content: ContentRegistry): SitedFeature | undefined {
  return featuresOf(locale, content).find(({ site }) => isAtHand(locale.place.at, site.at));
}

export function useFeature(step: Step, command: FeatureCommand): Verdict {
  const locale = localeOf(step.run, step.content);
  const found = featureAtHand(locale, step.content);
  if (!found) return NOT_HERE;
  const { site, feature } = found;
  const save = (changed: Feature): void => {
    step.run = withVisit(step.run, ({ features }) => ({ features: { ...features, [site.id]: changed } }));
    if (changed.type !== 'treasure' || !changed.opened) return;
    spend(step, site.id);
    leaveBehind(step, [...changed.loot, ...collect(step, { gold: 0, itemIds: prizesIn(locale, site) })]);
  };

  const ambushers = poolsOf(locale, step.content).monsterPool;
  const refusal = handleFeature(step, feature, command, { id: site.id, ambushers, save });
  if (!refusal && command.type === 'choose' && feature.type === 'event') {
    save({ ...feature, completed: true, choiceMade: command.choiceId });
    // An event that came back would be gold or gear for nothing, a leap from home away.
    spend(step, site.id);
  }
  return refusal;
}

function featureAsFound(locale: Locale, site: Site, content: ContentRegistry): Feature | null {
  const { rooms } = content.tuning;
  const rng = siteStream(locale, site);
  if (site.kind === 'shelter') return rollRest(rooms, rng);
  const spent = locale.memory.spent.includes(site.id);
  if (site.kind === 'event') {
    return { ...eventContents(rng.pick(poolsOf(locale, content).eventPool).id), completed: spent };
  }
  if (site.kind !== 'cache') return null;
  const chest = rollChest(site.grade === 'keep' ? 'ornate' : 'standard', rooms, rng);
  return { ...chest, opened: spent };
}

function prizesIn(locale: Locale, site: Site): string[] {
  if (site.kind !== 'cache' || site.grade !== 'keep') return [];
  const rng = siteStream(locale, site);
  return locale.world.wilds.keepPrizes
    .filter(({ item, chance, minDepth }) => locale.chunk.depth >= minDepth && rng.stream(item).chance(chance))
    .map(({ item }) => item);
}
