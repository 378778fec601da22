import { z } from 'zod';
import type { Guise } from '../combatant';
import { kitOf, originOf } from '../content';
import { setDread, worthOf } from '../dread';
import type { RunState, Situation, Step } from '../engine';
import type { Immutable } from '../foundation';
import { itemInstanceSchema, outfitHero, wornItems } from '../hero';
import { changeGold, receive } from '../loot';

/** What an earlier hero lost in this dungeon, as it is handed to a run. */
export const shadeSchema = z.strictObject({
  floor: z.int(),
  heroId: z.string(),
  gold: z.int(),
  items: z.array(itemInstanceSchema),
  isBeaten: z.literal(true).optional(),
});

export type Shade = Immutable<z.infer<typeof shadeSchema>>;

export function waitingShade({ shade }: RunState): Shade | null {
  return shade && !shade.isBeaten ? shade : null;
}

/** It is dressed as its hero would be, had they brought all that was lost. */
export function guiseOf({ run, content }: Situation, { heroId, items }: Shade): Guise {
  const { hero } = outfitHero(heroId, kitOf(originOf(run, content), content, heroId), items, content);
  return { heroId, itemIds: wornItems(hero).map(({ templateId }) => templateId) };
}

/** What is taken back joins the wager, or a death on the first floor would be a way to bring gear in unseen. */
export function wagerWith({ run, content }: Situation, { items }: Shade): number {
  return (run.wager ?? 0) + worthOf(items, content);
}

/** What does not fit in the bag is left on the ground. */
export function stripShade(step: Step): void {
  const shade = waitingShade(step.run);
  if (!shade) return;
  step.update({ shade: { ...shade, isBeaten: true }, wager: wagerWith(step, shade) });
  changeGold(step, shade.gold);
  for (const item of shade.items) if (!receive(step, item)) step.place.putDown(item);
  setDread(step, step.run.dread.level, { kind: 'riches' });
}
