export { presentArt } from './art';
export { presentScore } from './audio/score';
export { hintFor } from './hints';
export { presentItem } from './item';
export { presentRun } from './run';
export { presentRunEnd } from './run-end';
