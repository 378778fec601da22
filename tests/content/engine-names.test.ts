import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { shippedContent } from '../support/content';
import { ROOT } from '../support/folders';

const CORE = path.join(ROOT, 'src-main/core');

const names = new Set(
  (['skill', 'status', 'item', 'monster'] as const)
    .flatMap((kind) =>
      shippedContent()
        .all(kind)
        .map(({ id }) => id),
    )
    .filter((id) => id.startsWith('base:'))
    .flatMap((id) => [id, id.slice('base:'.length)]),
);

/** Where an entry's id is also a word of the engine's own: a type of item, and a keep's sentry. */
const HOMONYMS = /: lockpick$|sites\.ts: guard$/;

/** The texts and identifiers of a file that are an entry's id. Comments do not count. */
function namesIn(source: string) {
  const found = new Set<string>();
  const visit = (node: ts.Node) => {
    if ((ts.isStringLiteralLike(node) || ts.isIdentifier(node)) && names.has(node.text)) found.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('file.ts', source, ts.ScriptTarget.Latest));
  return [...found];
}

it('has no file of core/ that names a skill, a status, an item or a monster', () => {
  expect(namesIn("if (id === 'base:ghoul') hero.poison += 1; // strike")).toEqual(['base:ghoul', 'poison']);
  const found = readdirSync(CORE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      namesIn(readFileSync(path.join(CORE, file), 'utf8')).map((name) => `${file}: ${name}`),
    );
  expect(found.filter((each) => !HOMONYMS.test(each))).toEqual([]);
});
