export { callsOn, presentFightVerdict } from './calls';
export { describePattern } from './pattern';
export { withFightLies } from './reckoning';
export { describeFigure, sortOfMove } from './stances';
