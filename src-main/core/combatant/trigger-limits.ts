import { z } from 'zod';
import { evaluateWhole, type Trigger } from '../content';
import type { Step } from '../engine';
import { combatantOf, HERO, type Who } from './roster';
import { scopeOf, type Viewpoint } from './scope';

const counts = z.record(z.string(), z.int());

/** How often each trigger with a limit has fired. */
export const firedSchema = z.strictObject({ turn: counts, fight: counts, run: counts });

const SPANS = firedSchema.keyof().options;

type Span = (typeof SPANS)[number];

/** Counts one firing of a trigger, unless it has reached a limit. `key` tells it from its owner's others. */
export function countFiring(step: Step, { limit }: Trigger, key: string, viewpoint: Viewpoint): boolean {
  if (!limit) return true;
  const fired = { ...step.run.fired };
  for (const span of SPANS) {
    const most = limit[span];
    if (most === undefined) continue;
    // A foe's number means nothing in the next fight, so over a run all of its kind count together.
    const label = `${span === 'run' ? combatantOf(step, viewpoint.self).templateId : viewpoint.self}/${key}`;
    const count = fired[span][label] ?? 0;
    if (count >= evaluateWhole(most, scopeOf(step, viewpoint))) return false;
    fired[span] = { ...fired[span], [label]: count + 1 };
  }
  step.update({ fired });
  return true;
}

export function resetLimits(step: Step, ...spans: readonly Span[]): void {
  for (const span of spans) {
    const { fired } = step.run;
    if (Object.keys(fired[span]).length > 0) step.update({ fired: { ...fired, [span]: {} } });
  }
}

/** After the row has changed. `origins` holds, for each new place, the old number whose counts it takes. */
export function renumberFirings(step: Step, origins: readonly Who[]): void {
  const { fired } = step.run;
  const counts = [HERO, ...origins].flatMap((origin, who) =>
    Object.entries(fired.fight)
      .filter(([label]) => label.startsWith(`${origin}/`))
      .map(([label, count]) => [label.replace(`${origin}/`, `${who}/`), count] as const),
  );
  step.update({ fired: { ...fired, fight: Object.fromEntries(counts) } });
}
