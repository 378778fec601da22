import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { runStep, tool } from '../../../scripts/setup/processes.js';

/** The headless shell comes first: it draws no toolbar, and opens a page in half the time. */
const NAMES_ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function launchBrowser(flags: string[] = []) {
  return chromium.launch({ executablePath: ensureBrowser(), args: [...OFFLINE_FLAGS, ...flags] });
}

/** The browser named by DREADWARD_BROWSER, else one that is installed, else one that is installed now. */
export function ensureBrowser() {
  const named = process.env.DREADWARD_BROWSER;
  if (named) {
    const file = existsSync(named) ? named : findOnPath(named);
    if (!file) throw new Error(`DREADWARD_BROWSER names ${named}, which is neither a file nor on the PATH.`);
    return file;
  }
  if (!findBrowser()) installBrowser();
  const file = findBrowser();
  if (!file) throw new Error('No Chrome or Chromium was found. Name one in DREADWARD_BROWSER.');
  return file;
}

function findBrowser() {
  const candidates = [...NAMES_ON_PATH.map(findOnPath), ...USUAL_PLACES, chromium.executablePath()];
  return candidates.find((file) => file !== undefined && existsSync(file));
}

function findOnPath(name: string) {
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, fileName))
    .find((file) => existsSync(file));
}

function installBrowser() {
  const failure = 'No browser could be installed. Name a Chrome or Chromium in DREADWARD_BROWSER.';
  console.error('Installing Chromium for the tests...');
  if (isRootOnDebian()) {
    // One unreachable source fails the update, and need not fail the install.
    spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit' });
    runStep(
      failure,
      ['apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'chromium-headless-shell'],
      {
        DEBIAN_FRONTEND: 'noninteractive',
      },
    );
  } else {
    runStep(failure, [...tool('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
  }
}

function isRootOnDebian() {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID="?debian/m.test(readFileSync(release, 'utf8'))
  );
}
