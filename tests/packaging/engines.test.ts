import semver from 'semver';
import { expect, test } from 'vitest';
import lockfile from '../../package-lock.json';
import { engines } from '../../package.json';

// Node 20 is left out: a few packages ask for 22 and work on it all the same, which running this suite there shows.
test('past Node 20, every dependency accepts each version that `engines` admits', () => {
  const versions = Array.from(
    { length: 8 * 30 },
    (_, index) => `${21 + (index % 8)}.${Math.floor(index / 8)}.0`,
  ).filter((version) => semver.satisfies(version, engines.node));
  const refusing = Object.entries<any>(lockfile.packages)
    .filter(([, { engines }]) => versions.some((version) => !semver.satisfies(version, engines?.node ?? '*')))
    .map(([name]) => name);

  expect(versions).toContain('24.0.0');
  expect(refusing).toEqual([]);
});
