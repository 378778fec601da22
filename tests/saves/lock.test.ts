import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DataFolderInUseError, FolderLock } from '../../src-main/saves/lock';
import { tempFolder } from '../support/services';

/** A data folder whose game died with the lock in hand, and last touched it `age` milliseconds ago. */
function leftLocked(age: number) {
  const folder = tempFolder();
  const touchedAt = new Date(Date.now() - age);
  mkdirSync(path.join(folder, 'game.lock'));
  utimesSync(path.join(folder, 'game.lock'), touchedAt, touchedAt);
  return folder;
}

function expectTakeover(folder: string) {
  const lock = new FolderLock(folder);
  lock.hold();
  expect(() => new FolderLock(folder).hold()).toThrow(DataFolderInUseError);
  lock.release();
  expect(readdirSync(folder)).not.toContain('game.lock');
}

describe('the lock on a data folder', () => {
  it('has one owner at a time, and passes on when it is released', () => {
    const folder = tempFolder();
    const [first, second] = [new FolderLock(folder), new FolderLock(folder)];
    first.hold();
    expect(() => second.hold()).toThrow(DataFolderInUseError);
    second.release();
    expect(() => second.hold()).toThrow(DataFolderInUseError);
    first.release();
    expectTakeover(folder);
  });

  it('is taken from a game that a shutdown ended', () => expectTakeover(leftLocked(60_000)));

  it('is taken after the clock has been put back', () => expectTakeover(leftLocked(-3_600_000)));

  it('is waited out where its game was killed a moment ago', async () => {
    const folder = leftLocked(2000);
    await new FolderLock(folder).outwait();
    expectTakeover(folder);
  });

  it('pays no heed to a claim that an earlier release left, though its process id is in use', () => {
    expectTakeover(tempFolder({ [`play.lock/${process.ppid}-0`]: '' }));
  });
});
