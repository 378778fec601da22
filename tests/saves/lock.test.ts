import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DataFolderInUseError, FolderLock } from '../../src-main/saves/lock';
import { tempFolder } from '../support/services';

const claimsIn = (folder: string) => readdirSync(path.join(folder, 'play.lock'));

function expectTakeover(folder: string) {
  const lock = new FolderLock(folder);
  lock.hold();
  expect(claimsIn(folder)).toEqual([expect.stringMatching(`^${process.pid}-`)]);
  lock.release();
}

describe('the lock on a data folder', () => {
  it('has one owner at a time, and passes on when it is released', () => {
    const folder = tempFolder();
    const [first, second] = [new FolderLock(folder), new FolderLock(folder)];
    first.hold();
    expect(() => second.hold()).toThrow(DataFolderInUseError);
    second.release();
    expect(claimsIn(folder)).toHaveLength(1);
    first.release();
    expectTakeover(folder);
  });

  it('gives way to a live process, names it, and leaves no claim behind', () => {
    const folder = tempFolder({ [`play.lock/${process.ppid}-0`]: '' });
    expect(() => new FolderLock(folder).hold()).toThrow(`already running (process ${process.ppid})`);
    expect(claimsIn(folder)).toEqual([`${process.ppid}-0`]);
  });

  it('is taken from a process that has ended', () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    expectTakeover(tempFolder({ [`play.lock/${pid}-0`]: '' }));
  });

  it('is taken from a pid that another program has since been given', () => {
    expectTakeover(tempFolder({ [`play.lock/${process.ppid}-999999999999`]: '' }));
  });

  it('is taken from a claim made before the machine started', () => {
    const claim = `play.lock/${process.ppid}-0`;
    const folder = tempFolder({ [claim]: '' });
    utimesSync(path.join(folder, claim), 1, 1);
    expectTakeover(folder);
  });
});
