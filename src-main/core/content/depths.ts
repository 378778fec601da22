import { sum } from '../foundation';
import { derived } from './derived';
import type { ContentRegistry } from './registry';
import type { DepthTemplate } from './schemas/depth';
import type { Tuning } from './tuning';

/** A run, or the plan of one. Left out, its depth is 0, where no rule is added. */
export interface AtDepth {
  readonly depth?: number | undefined;
}

/** What the rules of one depth and of all shallower ones come to. */
export interface DepthTerms extends Pick<DepthTemplate, 'dread' | 'loot'> {
  /** The shallowest first. */
  readonly rules: readonly DepthTemplate[];
}

function addUp(rules: readonly DepthTemplate[]): DepthTerms {
  const total = (figureOf: (rule: DepthTemplate) => number): number => sum(rules.map(figureOf));
  return {
    rules,
    dread: {
      start: total(({ dread }) => dread.start),
      least: Math.max(0, ...rules.map(({ dread }) => dread.least)),
      wrong: total(({ dread }) => dread.wrong),
      hidden: total(({ dread }) => dread.hidden),
      falseIntents: total(({ dread }) => dread.falseIntents),
      phantoms: total(({ dread }) => dread.phantoms),
    },
    loot: {
      gold: total(({ loot }) => loot.gold),
      rarity: Math.min(
        1,
        total(({ loot }) => loot.rarity),
      ),
    },
  };
}

const termsByDepth = derived((_: Tuning) => new Map<number, DepthTerms>());

export function depthTerms({ depth = 0 }: AtDepth, content: ContentRegistry): DepthTerms {
  const known = termsByDepth(content.tuning, content);
  let terms = known.get(depth);
  if (!terms) {
    const rules = content.all('depth').filter(({ level }) => level <= depth);
    known.set(depth, (terms = addUp(rules.toSorted((a, b) => a.level - b.level))));
  }
  return terms;
}

/** Each depth that adds a rule, the shallowest first. */
export function depthLevels(content: ContentRegistry): number[] {
  return [...new Set(content.all('depth').map(({ level }) => level))].sort((a, b) => a - b);
}
