import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { packages as locked } from '../../package-lock.json';
import { EMBLEMS } from '../../src-shared/emblems';
import { emblemsByAuthor } from './emblem-bundle';

const FILE = 'out/THIRD-PARTY-NOTICES.txt';
const RULE = `\n\n${'-'.repeat(100)}\n\n`;

const PREFACE = `Dreadward includes the work of others, listed below with its licences.
Those of Electron and Chromium lie beside the packaged game's executable.

The emblems are from https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
They are altered: recoloured, scaled and lit.
They are by ${Object.keys(emblemsByAuthor(EMBLEMS)).sort().join(', ')}.

The Steamworks library that comes with steamworks.js is Valve Corporation's, under the Steamworks SDK Access Agreement.`;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

/** The folders of all packages that ship. It starts with those that do so outside any script bundle. */
const shipped = new Set(
  Object.entries<{ dev?: boolean; devOptional?: boolean; version: string }>(locked)
    .filter(
      ([folder, { dev, devOptional }]) =>
        folder.includes('/@fontsource/') || (folder !== '' && !dev && !devOptional),
    )
    .map(([folder]) => path.resolve(folder)),
);

/** Notes which packages a build has bundled, and writes the notices of all that are known so far. */
export function thirdPartyNotices(): Plugin {
  return {
    name: 'third-party-notices',
    apply: 'build',
    writeBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      for (const id of modules) {
        const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
        if (folder) shipped.add(folder);
      }
      const notices = new Set([...shipped].filter((folder) => existsSync(folder)).map(noticeOf));
      writeFileSync(FILE, `${[PREFACE, ...[...notices].sort()].join(RULE)}\n`);
    },
  };
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(path.join(folder, name), 'utf8').trim();
  const { name, version, license = 'see below' } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}
