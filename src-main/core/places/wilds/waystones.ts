import type { Point } from '../../../../src-shared/commands/wilds';
import { msg } from '../../../../src-shared/words/message';
import { checkSeal } from '../../dread';
import type { CommandRule, Step } from '../../engine';
import type { WayOut } from '../../features';
import { refuse } from '../../foundation';
import type { Fee } from '../../hero';
import { enterChunk } from './crossing';
import { type CurrentChunk, currentChunkOf, isAtHand, spend, wildsPlaceOf, worldOf } from './current-chunk';
import { HOME, isHome } from './land/danger';
import { manhattan, moved, pointOfKey, samePoint } from './land/geometry';
import type { WildsMemory } from './memory';

const WAYSTONE = 'waystone';

export function isAtWaystone({ place, chunk }: CurrentChunk): boolean {
  return isAtHand(place.at, chunk.hub);
}

/** Where the hero comes out of a waystone. */
export function besideWaystone(hub: Point): Point {
  return moved(hub, 'east');
}

export function wayOutByWaystone({ world, chunk }: CurrentChunk): WayOut {
  const fee: Fee = {
    goldPercent: Math.min(world.wilds.maxFee, chunk.danger * world.wilds.feePerDepth),
    minGold: chunk.danger * world.wilds.minFeePerDepth,
    allowItem: true,
  };
  return { fee, outcome: 'extracted' };
}

export function touchWaystone(step: Step): void {
  const { chunk, memory } = currentChunkOf(step.run, step.content);
  if (isHome(chunk.at) || memory.spent.includes(WAYSTONE)) return;
  spend(step, WAYSTONE);
  step.emit({
    type: 'NOTICED',
    what: step.run.practice ? 'practiceWaystone' : 'waystone',
    name: null,
  });
}

/** The chunks whose stones are awake, the farthest from home first. */
export function wokenStones({ chunks }: WildsMemory): Point[] {
  return Object.entries(chunks)
    .filter(([, { spent }]) => spent.includes(WAYSTONE))
    .map(([key]) => pointOfKey(key))
    .sort((a, b) => manhattan(b, HOME) - manhattan(a, HOME));
}

/** Only the stone at home sends the hero out. A leap the other way would dodge the fee. */
function leapsFrom(current: CurrentChunk): Point[] {
  return isHome(current.chunk.at) && isAtWaystone(current) ? wokenStones(current.place.memory) : [];
}

export const leapRule: CommandRule<'leap'> = {
  during: ['peace'],
  candidates: ({ run, content }) =>
    leapsFrom(currentChunkOf(run, content)).map((chunk) => ({ type: 'leap', chunk })),
  check: ({ run, content }, { chunk }) =>
    leapsFrom(currentChunkOf(run, content)).some((woken) => samePoint(woken, chunk))
      ? checkSeal(run)
      : refuse(
          'NOT_HERE',
          msg('Only the stone at home can send you out, and only to one that you have woken.'),
        ),
  perform(step, { chunk }) {
    enterChunk(step, chunk, besideWaystone(worldOf(wildsPlaceOf(step.run), step.content).chunkAt(chunk).hub));
    step.emit({ type: 'WALKED', direction: null });
  },
};
