import type { RoomType } from '../../../../../src-shared/vocabulary';
import type { DungeonTuning } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import { deadEndsOf } from '../layouts/dead-ends';
import type { Shape, Plot } from '../layouts/shape';
import { takeFrom } from './deck';

/** Neither is certain, so that the floor's shape never proves a preview false. */
const PRIZE_CHANCE = 0.8;
const CONTRAST_CHANCE = 0.9;

const PRIZE_WEIGHTS: Partial<Record<RoomType, number>> = { treasure: 4, rest: 2, event: 1 };

interface Dealing {
  /** A type for each plot but the exit, in the order combat, treasure, event, rest. */
  readonly types: readonly RoomType[];
  readonly exitType: RoomType;
  /** Dead ends that are sure to hold a prize, while there are prizes. */
  readonly vaults: readonly Plot[];
  readonly tuning: DungeonTuning['generation'];
}

/** Decides which plot gets which type of room. */
export function dealRoomTypes(shape: Shape, dealing: Dealing, rng: SeededRNG): Map<Plot, RoomType> {
  const { tuning } = dealing;
  const pile = [...dealing.types];
  const dealt = new Map<Plot, RoomType>().set(shape.exit, dealing.exitType);
  const deal = (plot: Plot, type: RoomType | undefined): void => {
    if (type === undefined) return;
    pile.splice(pile.indexOf(type), 1);
    dealt.set(plot, type);
  };

  if (tuning.guaranteeStartSafe) {
    const safe = pile.filter((type) => type !== 'combat');
    deal(shape.start, tuning.shuffleRoomOrder ? rng.pick(safe) : safe[0]);
  }
  if (tuning.shuffleRoomOrder) {
    for (const plot of dealing.vaults) deal(plot, pickPrize(pile, rng));
    for (const plot of deadEndsOf(shape)) {
      if (!dealt.has(plot) && rng.chance(PRIZE_CHANCE)) deal(plot, pickPrize(pile, rng));
    }
    for (const doors of rng.shuffled(forksOf(shape))) {
      for (const plot of doors) {
        const shown = doors.map((door) => dealt.get(door));
        if (!dealt.has(plot) && rng.chance(CONTRAST_CHANCE)) deal(plot, pickContrast(pile, shown, rng));
      }
    }
  }
  for (const plot of shape.plots) {
    if (dealt.has(plot)) continue;
    if (tuning.shuffleRoomOrder) dealt.set(plot, takeFrom(pile, rng));
    else deal(plot, pile[0]);
  }
  return dealt;
}

/** The rooms that lie ahead of each junction. Plots are numbered away from the start. */
function forksOf({ plots, exit }: Shape): Plot[][] {
  return plots
    .filter((plot) => plot !== exit)
    .map((plot) => plot.neighbours.filter((other) => other.index > plot.index))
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
