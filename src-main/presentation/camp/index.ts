export { presentCamp } from './camp';
export { presentHistory } from './history';
export { presentHomecoming, playtestChoices } from './homecoming';
export { presentHome, presentTitle } from './setting';
