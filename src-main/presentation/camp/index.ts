export { presentCamp } from './camp';
export { presentHistory } from './history';
export { presentHomecoming, PLAYTEST_CHOICES } from './homecoming';
