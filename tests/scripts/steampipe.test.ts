import { expect, test } from 'vitest';
import { buildScripts } from '../../scripts/steampipe/build-scripts';

const build = { appId: 1000, description: 'The "first"', depots: [{ id: 1003, folder: 'linux-unpacked' }] };
const flat = (text = '') => text.replace(/\s+/g, ' ').trim();

test('the app file names each depot file, which maps its folder without steam_appid.txt', () => {
  const scripts = buildScripts({ ...build, branch: 'beta' });
  expect([...scripts.keys()]).toEqual(['app_build_1000.vdf', 'depot_build_1003.vdf']);
  expect(flat(scripts.get('app_build_1000.vdf'))).toBe(
    `"AppBuild" { "AppID" "1000" "Desc" "The 'first'" "ContentRoot" ".." "BuildOutput" "output" "Preview" "0" ` +
      '"SetLive" "beta" "Depots" { "1003" "depot_build_1003.vdf" } }',
  );
  expect(flat(scripts.get('depot_build_1003.vdf'))).toBe(
    '"DepotBuild" { "DepotID" "1003" "FileMapping" { "LocalPath" "linux-unpacked/*" "DepotPath" "." ' +
      '"Recursive" "1" } "FileExclusion" "*steam_appid.txt" }',
  );
});

test('nothing goes live unless asked, and never on the default branch', () => {
  expect(buildScripts(build).get('app_build_1000.vdf')).not.toContain('SetLive');
  expect(() => buildScripts({ ...build, branch: 'Default' })).toThrow('default branch');
});

test('two depots cannot share an id', () => {
  const depots = [...build.depots, { id: 1003, folder: 'win-unpacked' }];
  expect(() => buildScripts({ ...build, depots })).toThrow('an id of their own');
});
