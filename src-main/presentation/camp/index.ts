export { presentCamp } from './camp';
export { presentHistory } from './history';
export { presentHomecoming, TRIAL_CHOICES } from './homecoming';
