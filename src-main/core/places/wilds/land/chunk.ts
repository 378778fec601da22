import { HEADINGS, type Point } from '../../../../../src-shared/commands/wilds';
import type { BiomeTemplate } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import { clearHub, clearWayside } from './clearings';
import { dangerAt, isHome, strongholdChance } from './danger';
import { type Gates, placeGates } from './gates';
import { pointKey } from './geometry';
import type { Land } from './land';
import {
  furnishStronghold,
  garrisonStronghold,
  hauntTrails,
  type Site,
  type Wayside,
  waysideSite,
} from './sites';
import { placeStronghold, type Setting, type Stronghold } from './stronghold';
import { shapeTerrain } from './terrain';
import type { DraftGrid, TileGrid } from './tiles';
import { surveyTrails } from './trails';

export const LANDMARKS = ['stronghold', 'shelter', 'event', 'lair', 'nothing'] as const;
export type Landmark = (typeof LANDMARKS)[number];

export interface Chunk extends TileGrid {
  readonly at: Point;
  readonly biome: BiomeTemplate;
  readonly danger: number;
  readonly hub: Point;
  readonly gates: Gates;
  readonly landmark: Landmark;
  /** Where the spur trail leads: a stronghold's breach, or a smaller landmark's site. */
  readonly landmarkAt: Point | null;
  readonly stronghold: Stronghold | null;
  readonly sites: readonly Site[];
}

export function chunkStream(land: Land, at: Point): SeededRNG {
  return land.rng.stream(`chunk/${pointKey(at)}`);
}

/** The roll alone, which is cheap. A chunk that passes it may still have no ground fit to build on. */
export function rollsStronghold(land: Land, at: Point): boolean {
  const chance = strongholdChance(dangerAt(at, land.wilds), land.biomeAt(at), land.wilds);
  return !isHome(at) && chunkStream(land, at).stream('stronghold/roll').chance(chance);
}

interface Groundwork extends Pick<Chunk, 'gates' | 'stronghold'> {
  readonly grid: DraftGrid;
  readonly setting: Setting;
}

function layGroundwork(land: Land, at: Point): Groundwork {
  const { wilds } = land;
  const rng = chunkStream(land, at);
  const danger = dangerAt(at, wilds);
  const grid = shapeTerrain(land, at, rng.stream('terrain'));
  const gates = placeGates(land, at);
  const hub = clearHub(grid, rng.stream('hub'));
  const setting = { hub, gates: HEADINGS.map((heading) => gates[heading]), danger, wilds };
  const stronghold = rollsStronghold(land, at)
    ? placeStronghold(grid, setting, rng.stream('stronghold'))
    : null;
  return { grid, gates, setting, stronghold };
}

/** A chunk's landmark, for far less than the chunk costs: a map may ask it of thousands. */
export function findLandmark(land: Land, at: Point): Landmark {
  if (rollsStronghold(land, at) && layGroundwork(land, at).stronghold) return 'stronghold';
  return rollWayside(land, at) ?? 'nothing';
}

/** A pure function of the land's seed and the coordinates. */
export function generateChunk(land: Land, at: Point): Chunk {
  const rng = chunkStream(land, at);
  const { grid, gates, setting, stronghold } = layGroundwork(land, at);
  const { hub, danger, wilds } = setting;
  const wayside = stronghold ? null : rollWayside(land, at);
  const waysideSites = wayside ? [waysideSite(wayside, clearWayside(grid, hub, rng.stream('wayside')))] : [];

  const cutTrail = surveyTrails(grid, hub, stronghold?.footprint ?? null, rng.stream('trails'));
  const trails = setting.gates.flatMap((gate) => cutTrail(gate));
  const spurEnds = stronghold ? [stronghold.entrance] : waysideSites.map((site) => site.at);
  for (const end of spurEnds) cutTrail(end);

  const sites: Site[] = [{ id: 'waystone', at: hub, kind: 'waystone' }, ...waysideSites];
  if (stronghold) {
    sites.push(...furnishStronghold(stronghold, wilds, rng.stream('furnishings')));
    sites.push(...garrisonStronghold(grid, stronghold, setting, rng.stream('garrison')));
  }
  if (!isHome(at)) {
    const safe = [...setting.gates, ...spurEnds, ...sites.map((site) => site.at)];
    sites.push(...hauntTrails(trails, safe, setting, rng.stream('prowlers')));
  }

  return {
    ...grid,
    at,
    biome: land.biomeAt(at),
    danger,
    hub,
    gates,
    landmark: stronghold ? 'stronghold' : (wayside ?? 'nothing'),
    landmarkAt: stronghold?.breach ?? spurEnds[0] ?? null,
    stronghold,
    sites,
  };
}

function rollWayside(land: Land, at: Point): Wayside | null {
  if (isHome(at)) return null;
  const { wilds } = land;
  const rng = chunkStream(land, at).stream('wayside/roll');
  if (rng.chance(wilds.shelterChance)) return 'shelter';
  if (rng.chance(wilds.eventChance)) return 'event';
  return rng.chance(wilds.lairChance) ? 'lair' : null;
}
