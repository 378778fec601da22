import type { ContentRegistry } from '../../content';
import type { Step } from '../../engine';
import { eventContents, type Feature, isSpent, rollChest, rollRest } from '../../features';
import { collect, leaveBehind } from '../../loot';
import { prizesAt } from './aim';
import { type CurrentChunk, currentChunkOf, isAtHand, spend, withVisit } from './current-chunk';
import { poolsOf, siteStream } from './denizens';
import type { Site } from './land/sites';

export interface SitedFeature {
  readonly site: Site;
  readonly feature: Feature;
}

export function featureSitesOf({ chunk }: CurrentChunk): Site[] {
  return chunk.sites.filter(({ kind }) => kind === 'cache' || kind === 'event' || kind === 'shelter');
}

/** The chunk's caches, wayside event and shelter, as they now stand. */
export function featuresOf(current: CurrentChunk, content: ContentRegistry): SitedFeature[] {
  return featureSitesOf(current).flatMap((site) => {
    const feature = current.visit.features[site.id] ?? featureAsFound(current, site, content);
    return feature ? [{ site, feature }] : [];
  });
}

export function featureAtHand(current: CurrentChunk, content: ContentRegistry): SitedFeature | undefined {
  return featuresOf(current, content).find(({ site }) => isAtHand(current.place.at, site.at));
}

export function saveFeature(step: Step, feature: Feature): void {
  const current = currentChunkOf(step.run, step.content);
  const site = featureAtHand(current, step.content)?.site;
  if (!site) return;
  step.run = withVisit(step.run, ({ features }) => ({ features: { ...features, [site.id]: feature } }));
  // An event that came back would be gold or gear for nothing, a leap from home away.
  if (feature.type !== 'rest' && isSpent(feature)) spend(step, site.id);
  if (feature.type !== 'treasure' || !feature.opened) return;
  const itemIds = step.luck.unseen(
    () => prizesIn(current, site),
    () => [[]],
  );
  leaveBehind(step, [...feature.loot, ...collect(step, { gold: 0, itemIds })]);
}

function featureAsFound(current: CurrentChunk, site: Site, content: ContentRegistry): Feature | null {
  const { rooms } = content.tuning;
  const rng = siteStream(current, site);
  if (site.kind === 'shelter') return rollRest(rooms, rng);
  const spent = current.memory.spent.includes(site.id);
  if (site.kind === 'event') {
    return { ...eventContents(rng.pick(poolsOf(current, content).eventPool).id), completed: spent };
  }
  if (site.kind !== 'cache') return null;
  const chest = rollChest(site.grade === 'keep' ? 'ornate' : 'standard', rooms, rng);
  return { ...chest, opened: spent };
}

function prizesIn(current: CurrentChunk, site: Site): string[] {
  return site.kind === 'cache' && site.grade === 'keep' ? prizesAt(current.world, current.chunk.at) : [];
}
