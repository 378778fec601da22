export { presentCamp } from './camp';
export { lessSalvage } from './earnings';
export { presentHistory } from './history';
export { presentHomecoming, playtestChoices } from './homecoming';
export { withCampTies } from './run-ties';
export { presentHome, presentTitle } from './setting';
