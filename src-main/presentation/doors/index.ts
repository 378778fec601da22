export { deceitsAt } from './deceits';
export type { DoorPresenter } from './door-presenter';
export { presentDoubts } from './doubts';
export { describeSettled, presentVerdict, settledLabel, verdictOn } from './verdict';
export { describeWitnesses, type DoorWords, evidenceOf, presentWitnesses } from './witnesses';
