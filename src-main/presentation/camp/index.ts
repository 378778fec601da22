export { presentCamp } from './camp';
export { presentHistory } from './history';
export { presentHomecoming, playtestChoices } from './homecoming';
