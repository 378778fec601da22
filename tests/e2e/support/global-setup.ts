import { ensureBuild } from '../../../scripts/setup/build.js';
import { ensureBrowser } from './browser';
import { electronUnderTest } from './hosts';

export default function setUp() {
  ensureBuild();
  const electron = electronUnderTest();
  console.log(electron ? `Testing in Electron: ${electron}` : `Testing on the web host: ${ensureBrowser()}`);
}
