const HOLE = /\{([^{}]*)\}/g;

/** Replaces each formula in braces, braces and all. `fill` is told where in the summary the formula begins. */
export function fillHoles(summary: string, fill: (formula: string, start: number) => string): string {
  return summary.replace(HOLE, (_, formula: string, index: number) => fill(formula, index + 1));
}
