export type { Art } from './art';
export { assertBaseLoaded, loadPacks, type LoadOptions, type PackLoad } from './load';
export { ContentError, formatProblem, printable } from './problems/format';
export { isError, type Location, type Problem, type ProblemCode } from './problems/problem';
export { reachableEntries } from './reachable';
export type { PackReport } from './report';
export type { PackPath } from './sources/source';
export { loadTuning } from './tuning';
export { loadGame, withBaseProblems, type GameOptions } from './whole-game';
