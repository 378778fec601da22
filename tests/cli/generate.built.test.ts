import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';
import { BUILT_CLI } from '../support/web-host';

it('generates the same bytes in every process, whatever its locale', async () => {
  const args = ['generate', 'silvered_halls', '--seed', 'İı', '--count', '20', '--dread', '85', '--json'];
  const { stdout } = await dreadward(...args);
  expect(stdout.trimEnd().split('\n')).toHaveLength(20);

  for (const locale of ['C', 'tr_TR.UTF-8']) {
    const options = { env: { ...process.env, LC_ALL: locale }, encoding: 'utf8' } as const;
    expect(execFileSync(process.execPath, [BUILT_CLI, '--data', tempFolder(), ...args], options)).toBe(
      stdout,
    );
  }
});
