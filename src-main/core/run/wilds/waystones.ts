import type { Fee } from '../../items';
import { isHome, moved, type Point, pointOfKey, samePoint } from '../../overworld';
import { extract, type WayOut } from '../endings';
import type { Step } from '../place-rules';
import { refuse, type Verdict } from '../refusal';
import { checkSeal } from '../watcher';
import { enterChunk } from './crossing';
import { isAtHand, type Locale, localeOf, spend } from './whereabouts';

const WAYSTONE = 'waystone';

export function isAtWaystone({ place, chunk }: Locale): boolean {
  return isAtHand(place.at, chunk.hub);
}

/** Where the hero comes out of a waystone. */
export function besideWaystone(hub: Point): Point {
  return moved(hub, 'east');
}

export function wayOutOf({ world, chunk }: Locale): WayOut {
  const fee: Fee = {
    goldPercent: Math.min(1, chunk.depth * world.wilds.feePerDepth),
    minGold: chunk.depth * world.wilds.minFeePerDepth,
    allowItem: true,
  };
  return { fee, outcome: 'extracted' };
}

export function leaveWilds(step: Step, payWithItemId: string | undefined): Verdict {
  const locale = localeOf(step.run, step.content);
  if (!isAtWaystone(locale)) return refuse('CANNOT_EXTRACT', 'Only a waystone can take you back to camp.');
  return extract(step, wayOutOf(locale), payWithItemId);
}

export function touchWaystone(step: Step): void {
  const { chunk, memory } = localeOf(step.run, step.content);
  if (isHome(chunk.at) || memory.spent.includes(WAYSTONE)) return;
  spend(step, WAYSTONE);
  step.emit({
    type: 'NARRATED',
    text: `The waystone wakes. The stone at home can send you here ${step.run.practice ? 'until this practice ends' : 'from now on'}.`,
  });
}

/** Only the stone at home sends the hero out. A leap the other way would dodge the fee. */
export function leapsFrom(locale: Locale): Point[] {
  if (!isHome(locale.chunk.at) || !isAtWaystone(locale)) return [];
  return Object.entries(locale.place.memory.chunks)
    .filter(([, { spent }]) => spent.includes(WAYSTONE))
    .map(([key]) => pointOfKey(key));
}

export function leap(step: Step, chunk: Point): Verdict {
  const locale = localeOf(step.run, step.content);
  if (!leapsFrom(locale).some((woken) => samePoint(woken, chunk))) {
    return refuse(
      'NOT_HERE',
      'Only the stone at home can send you out, and only to one that you have woken.',
    );
  }
  const sealed = checkSeal(step.run);
  if (sealed) return sealed;
  enterChunk(step, chunk, besideWaystone(locale.world.chunkAt(chunk).hub));
  step.emit({ type: 'WALKED', direction: null });
  return null;
}
