const HOLE = /\{([^{}]*)\}/g;

/** The formulas in the braces of a summary, and where each begins. */
export function holesIn(summary: string): { readonly formula: string; readonly offset: number }[] {
  return [...summary.matchAll(HOLE)].map(({ 1: formula = '', index }) => ({ formula, offset: index + 1 }));
}

export function fillHoles(summary: string, fill: (formula: string) => string): string {
  return summary.replace(HOLE, (_, formula: string) => fill(formula));
}
