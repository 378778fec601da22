import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders';
import { tempFolder } from '../support/services';

test.runIf(process.platform === 'linux').each([
  ['with user namespaces', { user: 1000, unshareStatus: 0 }, []],
  ['without user namespaces', { user: 1000, unshareStatus: 1 }, ['--no-sandbox']],
  ['as root', { user: 0, unshareStatus: 0 }, ['--no-sandbox']],
])('the launcher starts the game %s', (_, { user, unshareStatus }, switches) => {
  const scripts = {
    'my games/dreadward-bin': `#!/bin/sh\nprintf '%s\\n' "$@"`,
    'bin/id': `#!/bin/sh\necho ${user}`,
    'bin/unshare': `#!/bin/sh\nexit ${unshareStatus}`,
  };
  const folder = tempFolder(scripts);
  for (const name of Object.keys(scripts)) chmodSync(path.join(folder, name), 0o755);
  const [launcher, link] = ['my games/dreadward', 'bin/dreadward'].map((name) => path.join(folder, name));
  cpSync(path.join(ROOT, 'packaging/linux/dreadward'), launcher);
  symlinkSync(launcher, link);

  const env = { PATH: `${folder}/bin:${process.env.PATH}` };
  const printed = execFileSync(link, ['check', 'my pack'], { env, encoding: 'utf8' });
  expect(printed.trimEnd().split('\n')).toEqual([...switches, 'check', 'my pack']);
});
