export { checkFormula } from './check-formula';
export { formOf } from './controls';
export { pickablesOf } from './pickables';
export { resolverFor } from './resolver';
