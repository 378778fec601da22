import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { emblemOutlines, emblemsByAuthor } from '../../scripts/build/emblem-bundle';
import { EMBLEMS } from '../../src-shared/emblems';
import { ROOT } from '../support/folders';

it('bundles the listed emblems and no others', () => {
  const outlines = emblemOutlines(EMBLEMS);
  expect(Object.keys(outlines)).toEqual(EMBLEMS);
  expect(Object.values(outlines).filter((outline) => !/^m/i.test(outline))).toEqual([]);
});

it('credits an author for every emblem', () => {
  const credits = emblemsByAuthor(EMBLEMS);
  expect(new Set(Object.values(credits).flat())).toEqual(new Set(EMBLEMS));
  expect(credits.delapouite).toContain('3d-stairs');
});

it('stops the build at a name that is no icon', () => {
  expect(() => emblemOutlines(['no-such-icon'])).toThrow(/emblems\.ts lists "no-such-icon"/);
  expect(() => emblemsByAuthor(['no-such-icon'])).toThrow(/has no author/);
});

it('lists every emblem that a screen names', () => {
  const folder = path.join(ROOT, 'src-renderer');
  const named = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(path.join(folder, file), 'utf8'))
    .flatMap((source) => [...source.matchAll(/(?:<Emblem name=|\bemblem(?:=|: |\())["']([\w-]+)["']/g)])
    .map(([, name]) => name);
  expect(named).toContain('padlock');
  expect(named.filter((name) => !EMBLEMS.includes(name))).toEqual([]);
});
