import type { ContentRegistry } from '../content/registry';
import type { Cause } from '../foundation';
import { type Hero, modifierOf } from '../items';
import type { Step } from './place-rules';
import { changeDread, updateDread } from './vitals';

/** What a new room, or a new stretch of the Wilds, costs this hero. */
export function dreadToAdvance(hero: Hero, base: number, content: ContentRegistry): number {
  return Math.max(0, base + modifierOf(hero, 'dreadPerRoom', content));
}

/** New ground costs Dread, and wears bought truth down. */
export function advance(step: Step, base: number, cause: Cause): void {
  const { hero, dread } = step.run;
  if (dread.truthRooms > 0) updateDread(step, { truthRooms: dread.truthRooms - 1 });
  changeDread(step, dreadToAdvance(hero, base, step.content), cause);
}
