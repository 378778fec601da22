import { z } from 'zod';
import { LIE_FATES, STANCES } from '../../../src-shared/vocabulary';
import { depthTerms, type FightLies, hasReached, originOf, tierOf } from '../content';
import type { Situation } from '../engine';
import type { Immutable } from '../foundation';
import { ratesAt, seesTruly } from './deceit';

const told = { fate: z.enum(LIE_FATES), floor: z.int(), monsterId: z.string() };

/** A lie that was told in a fight. It is written down only once it is over, so the record gives nothing away. */
export const fightLieSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('intent'),
    ...told,
    shownMoveId: z.string(),
    trueMoveId: z.string(),
    stance: z.enum(STANCES),
  }),
  z.strictObject({ kind: z.literal('phantom'), ...told }),
]);

export type FightLie = Immutable<z.infer<typeof fightLieSchema>>;

export function fightLieFigure(
  { run, content }: Situation,
  name: Exclude<keyof FightLies, 'falseIntents' | 'phantoms'>,
): number {
  return originOf(run, content).dread?.fights?.[name] ?? content.tuning.dread.fights[name];
}

function chanceNow(
  { run, content }: Situation,
  name: 'falseIntents' | 'phantoms',
  otherwise: number,
): number {
  const tier = tierOf(run.dread.level, content);
  const own = originOf(run, content).dread?.fights?.[name]?.[tier] ?? content.tuning.dread.fights[name][tier];
  return Math.min(1, (own ?? otherwise) + depthTerms(run, content).dread[name]);
}

export function phantomChance(situation: Situation): number {
  return seesTruly(situation, 'trueIntents') ? 0 : chanceNow(situation, 'phantoms', 0);
}

/** For a monster with no chance of its own. */
export function falseIntentChance(situation: Situation): number {
  if (seesTruly(situation, 'trueIntents')) return 0;
  const { run, content } = situation;
  const dread = run.dread.level;
  const likeDoors = hasReached(content.tuning.dread.falseIntentsFrom, dread, content)
    ? ratesAt({ dread, origin: originOf(run, content), depth: 0, content }).wrong
    : 0;
  return chanceNow(situation, 'falseIntents', likeDoors);
}
