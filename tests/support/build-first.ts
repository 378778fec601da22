export { ensureBuild as setup } from '../../scripts/setup/build.js';
