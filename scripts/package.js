import './prepare.js';
import { runStep, tool } from './setup/processes.js';

const options = [
  '--config',
  'packaging/electron-builder.yml',
  '--publish',
  'never',
  ...process.argv.slice(2),
];
runStep('The game could not be packaged.', [...tool('electron-builder'), ...options]);
