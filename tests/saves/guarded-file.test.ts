import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { seal } from '../../src-main/saves/envelope';
import { GuardedFile } from '../../src-main/saves/guarded-file';
import { tempFolder } from '../support/services';

const counter = { kind: 'game', schema: z.int(), migrations: [] } as const;

function savedTwice() {
  const folder = tempFolder();
  const reopen = () => new GuardedFile(folder, counter);
  const file = reopen();
  file.write(1);
  file.write(2);
  return { folder, reopen, current: file.path, previous: file.previousPath, staged: `${file.path}.tmp` };
}

describe('a write that is killed', () => {
  it('before its renames leaves the last copy in force, with nothing to report', () => {
    const { reopen, staged } = savedTwice();
    writeFileSync(staged, seal(counter, 3).text.slice(0, 40));
    expect(reopen().read()).toMatchObject({ copies: [{ data: 2 }, { data: 1 }], failures: [] });
  });

  it('between its renames is finished', () => {
    const { folder, reopen, current, previous, staged } = savedTwice();
    writeFileSync(staged, seal(counter, 3).text);
    renameSync(current, previous);

    const file = reopen();
    expect(file.read()).toMatchObject({ copies: [{ data: 3 }, { data: 2 }], failures: [] });
    file.write(4);
    expect(readFileSync(previous, 'utf8')).toBe(seal(counter, 3).text);
    expect(readdirSync(folder).sort()).toEqual(['game.json', 'game.previous.json']);
  });
});

describe('a guarded file', () => {
  it('falls back on its previous copy when it has been deleted, and says so', () => {
    const { reopen, current } = savedTwice();
    rmSync(current);
    expect(reopen().read()).toMatchObject({
      copies: [{ data: 1 }],
      failures: [{ kind: 'missing', path: current }],
    });
  });

  it('never lets a damaged copy take the place of the good one', () => {
    const { reopen, current, previous } = savedTwice();
    writeFileSync(current, 'rubbish');
    const file = reopen();
    file.read();
    file.write(5);
    expect(readFileSync(previous, 'utf8')).toBe(seal(counter, 1).text);
  });

  it('keeps each damaged copy under a name of its own', () => {
    const { folder, reopen, current } = savedTwice();
    for (const rubbish of ['first', 'second']) {
      writeFileSync(current, rubbish);
      const file = reopen();
      file.read();
      file.write(5);
    }
    const kept = ['game.1.json', 'game.2.json'].map((name) =>
      readFileSync(path.join(folder, 'damaged', name), 'utf8'),
    );
    expect(kept).toEqual(['first', 'second']);
  });

  it('is refused when its only sound copy is from a newer version', () => {
    const { reopen, current, previous } = savedTwice();
    writeFileSync(current, '');
    writeFileSync(previous, '{"format":7}');
    const file = reopen();
    file.read();
    expect(file.obstacle).toMatchObject({ kind: 'newer', path: previous });
  });
});
