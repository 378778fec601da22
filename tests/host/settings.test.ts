import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { nodeInstallation } from '../../src-main/cli/node-installation';
import { settingsSchema } from '../../src-main/host/settings/schema';
import { openSettings } from '../../src-main/host/settings/store';
import { ROOT } from '../support/folders';
import { tempFolder, testServices } from '../support/services';

const packs = {
  order: ['b.dotted', 'a'],
  disabled: ['c'],
  enabled: ['d'],
  options: { 'a:hard': true },
  modsOff: false,
};
const settingsIn = (data: string) => testServices({ data }).settings;

test('reading the settings creates nothing, and a change is there next time', () => {
  const data = path.join(tempFolder(), 'Żółć 测试 #1%');
  expect(settingsIn(data).get('window')).toBeNull();
  expect(existsSync(data)).toBe(false);

  settingsIn(data).set('packs', packs);
  expect(settingsIn(data).get('packs')).toEqual(packs);
});

test.each(['{"packs": {"ord', '\0\0\0\0', '{"packs": 7}'])('the damaged file %j is kept aside', (damaged) => {
  const data = tempFolder({ 'settings.json': damaged });
  const settings = settingsIn(data);
  expect(settings.get('packs')).toEqual(settingsSchema.parse({}).packs);
  expect(readFileSync(path.join(data, 'settings.json'), 'utf8')).toBe(damaged);

  settings.set('packs', packs);
  expect(readFileSync(path.join(data, 'settings.damaged.json'), 'utf8')).toBe(damaged);
  expect(settingsIn(data).get('packs')).toEqual(packs);
});

test('one bad section does not cost the others', () => {
  const data = tempFolder({ 'settings.json': { window: { width: -1 }, packs } });
  expect(settingsIn(data).get('window')).toBeNull();
  expect(settingsIn(data).get('packs')).toEqual(packs);
});

test('volumes that were set before there was music are kept', () => {
  const volumes = { masterVolume: 40, ambienceVolume: 5, effectsVolume: 95 };
  const data = tempFolder({ 'settings.json': { preferences: volumes } });
  expect(settingsIn(data).get('preferences')).toMatchObject({ ...volumes, musicVolume: 70 });
});

test('a preference from a later release, or a BOM, is no damage', () => {
  const data = tempFolder({
    'settings.json': `\ufeff${JSON.stringify({ preferences: { muted: true, bloom: 3 } })}`,
  });
  expect(settingsIn(data).get('preferences').muted).toBe(true);
  expect(existsSync(path.join(data, 'settings.damaged.json'))).toBe(false);
});

test('a change that cannot be written still holds until the game is closed', () => {
  const { log } = testServices();
  const data = path.join(tempFolder({ file: 'not a folder' }), 'file', 'data');
  const settings = openSettings(data, nodeInstallation(ROOT).openSettingsFile, log);
  settings.set('packs', packs);
  expect(settings.get('packs')).toEqual(packs);
  expect(log.error).toHaveBeenCalledOnce();
});
