import type { RoomType } from '../../../../../src-shared/vocabulary';
import type { DungeonTuning } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import { deadEndsOf } from '../layouts/dead-ends';
import type { Shape, Site } from '../layouts/shape';
import { takeFrom } from './deck';

/** Neither is certain, so that the floor's shape never proves a preview false. */
const PRIZE_CHANCE = 0.8;
const CONTRAST_CHANCE = 0.9;

const PRIZE_WEIGHTS: Partial<Record<RoomType, number>> = { treasure: 4, rest: 2, event: 1 };

interface Dealing {
  /** A type for each site but the exit, in the order combat, treasure, event, rest. */
  readonly types: readonly RoomType[];
  readonly exitType: RoomType;
  /** Dead ends that are sure to hold a prize, while there are prizes. */
  readonly vaults: readonly Site[];
  readonly tuning: DungeonTuning['generation'];
}

/** Decides which site gets which type of room. */
export function dealRoomTypes(shape: Shape, dealing: Dealing, rng: SeededRNG): Map<Site, RoomType> {
  const { tuning } = dealing;
  const pile = [...dealing.types];
  const dealt = new Map<Site, RoomType>().set(shape.exit, dealing.exitType);
  const deal = (site: Site, type: RoomType | undefined): void => {
    if (type === undefined) return;
    pile.splice(pile.indexOf(type), 1);
    dealt.set(site, type);
  };

  if (tuning.guaranteeStartSafe) {
    const safe = pile.filter((type) => type !== 'combat');
    deal(shape.start, tuning.shuffleRoomOrder ? rng.pick(safe) : safe[0]);
  }
  if (tuning.shuffleRoomOrder) {
    for (const site of dealing.vaults) deal(site, pickPrize(pile, rng));
    for (const site of deadEndsOf(shape)) {
      if (!dealt.has(site) && rng.chance(PRIZE_CHANCE)) deal(site, pickPrize(pile, rng));
    }
    for (const doors of rng.shuffled(forksOf(shape))) {
      for (const site of doors) {
        const shown = doors.map((door) => dealt.get(door));
        if (!dealt.has(site) && rng.chance(CONTRAST_CHANCE)) deal(site, pickContrast(pile, shown, rng));
      }
    }
  }
  for (const site of shape.sites) {
    if (dealt.has(site)) continue;
    if (tuning.shuffleRoomOrder) dealt.set(site, takeFrom(pile, rng));
    else deal(site, pile[0]);
  }
  return dealt;
}

/** The rooms that lie ahead of each junction. Sites are numbered away from the start. */
function forksOf({ sites, exit }: Shape): Site[][] {
  return sites
    .filter((site) => site !== exit)
    .map((site) => site.neighbours.filter((other) => other.index > site.index))
    .filter((ahead) => ahead.length > 1);
}

function pickPrize(pile: readonly RoomType[], rng: SeededRNG): RoomType | undefined {
  const prizes = pile.filter((type) => type in PRIZE_WEIGHTS);
  return prizes.length > 0 ? rng.weighted(prizes, (type) => PRIZE_WEIGHTS[type] ?? 0) : undefined;
}

function pickContrast(
  pile: readonly RoomType[],
  shown: readonly (RoomType | undefined)[],
  rng: SeededRNG,
): RoomType | undefined {
  const others = pile.filter((type) => !shown.includes(type));
  return others.length > 0 ? rng.pick(others) : undefined;
}
