import type { Point } from '../../../../src-shared/commands/wilds';
import { isWatcherAwake, noteMove } from '../../dread';
import type { Step } from '../../engine';
import { currentChunkOf, isAtHand, wildsPlaceOf, withPlace } from './current-chunk';
import { denizensOf, engage } from './denizens';
import { findsOf, takeFind } from './finds';
import { lockedDoorOf, openKeep } from './keep';
import { samePoint } from './land/geometry';
import { noticeNews } from './outlook';
import { denizensInView } from './routing';
import { touchWaystone } from './waystones';

/** Takes a hero who has fled one step back. */
export function fallBack(step: Step): void {
  const { at, behind } = wildsPlaceOf(step.run);
  noteMove(step);
  step.run = withPlace(step.run, { at: behind.at(-1) ?? at, behind: [at] });
  step.emit({ type: 'WALKED', direction: null });
}

/** Walks a route tile by tile, until it ends or something calls for a choice. */
export function march(step: Step, route: readonly Point[]): 'arrived' | 'halted' {
  const current = currentChunkOf(step.run, step.content);
  const door = lockedDoorOf(current);
  const finds = findsOf(current);
  const denizens = step.luck.unseen(
    () => denizensOf(current, step.content),
    () => [denizensInView(current, step.content)],
  );

  noteMove(step);
  step.run = withPlace(step.run, { behind: [] });
  if (route.length > 0) step.emit({ type: 'WALKED', direction: null });
  for (const next of route) {
    if (door && samePoint(door, next)) openKeep(step);
    const { at, behind } = wildsPlaceOf(step.run);
    step.run = withPlace(step.run, { at: next, behind: [...behind, at] });

    const hasNews = noticeNews(step);
    if (isAtHand(next, current.chunk.hub)) touchWaystone(step);
    for (const find of finds) if (samePoint(find.at, next)) takeFind(step, find);
    const attacker = denizens.find((denizen) => isAtHand(denizen.at, next));
    if (attacker) engage(step, attacker);
    if (attacker || hasNews || isWatcherAwake(step.run.dread)) return 'halted';
  }
  return 'arrived';
}
