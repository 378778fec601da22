import type * as FileSystem from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { renameEntry } from '../../../src-main/packs/editing';
import { under } from '../../packs/support/files';
import { load } from '../../packs/support/packs';
import { writeFiles } from '../../support/folders';
import { EEL, EEL_FILE, EEL_TEXT, filesIn } from './open-editor';
import { openPackOf } from './open-pack';

const disk = vi.hoisted(() => ({ onMoment: undefined as (() => void) | undefined }));

// A moment comes halfway through each write, and before each renaming.
vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<typeof FileSystem>();
  return {
    ...fs,
    writeFileSync(file, bytes, options) {
      if (typeof file !== 'number') return fs.writeFileSync(file, bytes, options);
      fs.writeFileSync(file, bytes.subarray(0, bytes.length >> 1));
      disk.onMoment?.();
      return fs.writeFileSync(file, bytes.subarray(bytes.length >> 1));
    },
    renameSync(from, to) {
      disk.onMoment?.();
      fs.renameSync(from, to);
    },
  };
});

afterEach(() => void (disk.onMoment = undefined));

/** Three files are written, and then renamed. */
const MOMENTS = [0, 1, 2, 3, 4, 5];

async function openForRenaming() {
  const open = await openPackOf({
    [EEL_FILE]: EEL_TEXT,
    'dungeons/patch.json': { patch: 'ossuary', monsterPool: ['eel'] },
  });
  return {
    ...open,
    before: filesIn(open.folder),
    rename: () => open.step((context) => renameEntry(context, EEL, 'pike')),
  };
}

function atMoment(moment: number, happen: () => void) {
  let count = 0;
  disk.onMoment = () => void (count++ === moment && happen());
}

describe('a step that changes several files', () => {
  it('leaves each whole and the pack loading, wherever a kill falls in it or in its undoing', async () => {
    const { folder, before, rename, pack } = await openForRenaming();
    const remains: Record<string, string>[] = [];
    disk.onMoment = () => void remains.push(filesIn(folder));
    rename();
    const after = filesIn(folder);
    pack.travel('undo');

    expect(remains).toHaveLength(2 * MOMENTS.length);
    for (const files of remains) {
      for (const name of Object.keys(before)) expect([before[name], after[name]]).toContain(files[name]);
      expect((await load(under('mine', files))).loaded).toContain('mine');
    }
    writeFiles(folder, remains[2]);
    pack.travel('redo');
    expect(filesIn(folder)).toEqual(after);
  });

  it('leaves the pack as it was, wherever the disk fails', async () => {
    const { folder, before, rename, pack } = await openForRenaming();
    for (const moment of MOMENTS) {
      atMoment(moment, () => {
        throw new Error('ENOSPC');
      });
      expect(rename).toThrow('ENOSPC');
      expect([filesIn(folder), pack.history.next('undo')]).toEqual([before, undefined]);
    }
  });

  it('gives way to a save that another editor makes while it is being written', async () => {
    const { folder, before, rename } = await openForRenaming();
    const saved = { [EEL_FILE]: `${EEL_TEXT}// One more thought.\n` };
    atMoment(2, () => writeFiles(folder, saved));
    expect(rename).toThrow('EDIT_CLASH');
    expect(filesIn(folder)).toEqual({ ...before, ...saved });
  });
});
