import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { EEL as EEL_ENTRY, manifest, pack, png, zip } from '../../packs/support/files';
import { exit, STAIRS } from '../../support/dungeons';
import { tempFolder } from '../../support/services';
import { cave } from '../studio/open-studio';
import { EEL, EEL_FILE, EEL_TEXT, filesIn, openEditorOn, set } from './open-editor';

const CAVE_FILE = 'dungeons/cave.json';
const CAVE = `${CAVE_FILE}#cave`;
const ROOMS = ['floors', 0, 'rooms'];
const corridor = (length: number) =>
  cave([
    ...Array.from({ length }, (_, index) => ({
      id: `r${index}`,
      at: [index, 0],
      exits: [exit('east', index + 1 < length ? `r${index + 1}` : 'stairs')],
    })),
    STAIRS,
  ]);

describe('an edit', () => {
  it('changes only its own bytes, is made whole or not at all, and can be undone and redone', async () => {
    const { edit, send, text, folder } = await openEditorOn();
    const before = filesIn(folder);
    await expect(edit(set(EEL, ['name'], 'Pike'), set(EEL, ['hp', 5], 1))).rejects.toThrow('INVALID_EDIT');
    await expect(edit(set(EEL, ['description'], 'x'.repeat(9e6)))).rejects.toThrow('TOO_LARGE');
    expect(filesIn(folder)).toEqual(before);

    const { view } = await edit(set(EEL, ['hp'], [10, 20]), set(EEL, ['art'], 'eel'));
    expect(text(EEL_FILE)).toBe(EEL_TEXT.replace('14]', '20]').replace('6],', '6],\n  "art": "eel",'));
    expect([view.undo, view.redo]).toEqual(['Change Eel', null]);
    const made = await edit({ op: 'create', kind: 'monster', value: { name: 'Ghoul' } });
    expect(made.handle).toBe('monsters/ghoul_2.json#ghoul_2');
    expect((await edit({ op: 'delete', handle: EEL })).handle).toBeNull();
    const after = filesIn(folder);
    expect(Object.keys(after).sort()).toEqual(['monsters/ghoul_2.json', 'pack.json']);

    const handles = [];
    for (let step = 0; step < 3; step++) handles.push((await send('undoEdit')).handle);
    expect([handles, filesIn(folder)]).toEqual([[EEL, null, EEL], before]);
    await expect(send('undoEdit')).rejects.toThrow('NO_STEP');
    for (let step = 0; step < 3; step++) await send('redoEdit');
    expect(filesIn(folder)).toEqual(after);
  });

  it('is answered before the game loads it, and is loaded before anything else is answered', async () => {
    const { edit, call, look, view } = await openEditorOn({ [CAVE_FILE]: corridor(499) });
    const slip = await edit(set(CAVE, [...ROOMS, 400, 'monster'], 'gohul'));
    expect(slip.view).toMatchObject({ status: 'loaded', problems: [], loadNumber: null });
    expect((await call('getMods')).packs[1].status).toBe('faulty');
    const problem = { code: 'unknown-id', handle: CAVE, path: [...ROOMS, 400, 'monster'] };
    expect((await look()).problems).toMatchObject([problem]);

    const moved = await edit({ op: 'move', handle: CAVE, path: [...ROOMS, 400], to: 7 });
    expect(moved.view.problems).toMatchObject([{ ...problem, path: [...ROOMS, 7, 'monster'] }]);
    await edit({ op: 'remove', handle: CAVE, path: [...ROOMS, 7, 'monster'] });
    const { isOutdated, loadNumber } = await view({ dungeonId: 'mine:cave' });
    expect([isOutdated, loadNumber]).toEqual([false, (await look()).loadNumber]);
  });

  it('follows its path past the edits that were sent before it', async () => {
    const { send, revision, json } = await openEditorOn({ [CAVE_FILE]: corridor(3) });
    const seen = revision();
    const late = (...edits: object[]) => send('editPack', { revision: seen, edits });
    await late({ op: 'remove', handle: CAVE, path: [...ROOMS, 0] });
    await late(set(CAVE, [...ROOMS, 2, 'name'], 'Ha'));
    await late(set(CAVE, [...ROOMS, 2, 'name'], 'Hall'));
    await late(
      { op: 'insert', handle: CAVE, path: [...ROOMS, 2], value: { id: 'nook' } },
      set(CAVE, [...ROOMS, 2, 'name'], 'Nook'),
    );
    await expect(late(set(CAVE, [...ROOMS, 0, 'name'], 'Gone'))).rejects.toThrow('EDIT_CLASH');
    expect(json(CAVE_FILE).floors[0].rooms.map(({ id, name }) => name ?? id)).toEqual([
      'r1',
      'Nook',
      'Hall',
      'stairs',
    ]);
  });

  it('is never written outside the open pack', async () => {
    const outside = tempFolder({ 'kept.txt': 'Mine.' });
    const { edit, folder, call, host, mods } = await openEditorOn(undefined, {
      'z.zip': zip(pack('zipped')),
    });
    symlinkSync(outside, path.join(folder, 'items'), 'junction');
    await expect(edit({ op: 'create', kind: 'item', value: { name: 'Key' } })).rejects.toThrow('UNSAFE_PATH');
    await edit({ op: 'create', kind: 'event', value: { id: '../../up' } });
    expect(readdirSync(path.join(folder, 'events'))).toEqual(['up.json']);
    expect([filesIn(outside), readdirSync(mods).sort()]).toEqual([
      { 'kept.txt': 'Mine.' },
      ['mine', 'z.zip'],
    ]);

    const others = (await call('getMods')).packs.filter(({ id }) => id !== 'mine').map(({ key }) => key);
    expect(others).toHaveLength(2);
    for (const key of [...others, `${outside}#mine`])
      expect(await host.handle('patchEntry', { key, id: 'base:ghoul' })).toMatchObject({
        error: { code: 'NOT_EDITABLE' },
      });
  });
});

describe('another editor', () => {
  it('is seen at once, and neither an edit nor an undo overwrites it', async () => {
    const { edit, send, text, write, look, call } = await openEditorOn();
    const elsewhere = (from: string, to: string) => write({ [EEL_FILE]: text(EEL_FILE).replace(from, to) });
    const counts = await call('awaitChanges', {});
    elsewhere('[3, 6],', '[4, 6], // Harder.');
    expect((await call('awaitChanges', counts)).packs).toBeGreaterThan(counts.packs);

    await expect(edit(set(EEL, ['damage'], [5, 6]))).rejects.toThrow('EDIT_CLASH');
    await edit(set(EEL, ['hp', 0], 12));
    await edit(set(EEL, ['name'], 'Pike'));
    elsewhere('"Pike"', '"Conger"');
    await expect(send('undoEdit')).rejects.toThrow('“Change Pike” is passed over');
    await send('undoEdit');
    expect(text(EEL_FILE)).toBe(
      EEL_TEXT.replace('[3, 6],', '[4, 6], // Harder.').replace('"Eel"', '"Conger"'),
    );
    expect((await look()).entries[1]).toMatchObject({ name: 'Conger', value: { 'x-sketch': 'page 4' } });

    await edit({ op: 'create', kind: 'item', value: { name: 'Key' } });
    write({ 'items/key.json': `// An evening's work.\n${text('items/key.json')}` });
    await expect(send('undoEdit')).rejects.toThrow('EDIT_CLASH');
    await expect(edit({ op: 'delete', handle: 'items/key.json#key' })).rejects.toThrow('EDIT_CLASH');
    expect(text('items/key.json')).toContain('evening');
  });

  it('may leave a file that does not parse, which is left alone while the rest is edited', async () => {
    const { edit, send, text, write, look, call, key } = await openEditorOn();
    await edit(set(EEL, ['name'], 'Pike'));
    const [sound, broken] = [text(EEL_FILE), text(EEL_FILE).slice(0, -9)];
    write({ [EEL_FILE]: broken });
    await expect(edit(set(EEL, ['name'], 'Conger'))).rejects.toThrow('BROKEN_FILE');
    await expect(send('undoEdit')).rejects.toThrow('BROKEN_FILE');
    await call('reloadPacks');
    expect(await look()).toMatchObject({
      status: 'faulty',
      brokenFiles: [EEL_FILE],
      problems: [{ code: 'syntax', handle: null }],
    });
    await expect(edit({ op: 'delete', handle: EEL })).rejects.toThrow('BROKEN_FILE');
    await edit({ op: 'create', kind: 'monster', value: { name: 'Eel' } });
    expect(text(EEL_FILE)).toBe(broken);

    write({ [EEL_FILE]: sound, 'pack.json': '{' });
    await call('reloadPacks');
    expect(await look()).toMatchObject({ key, brokenFiles: ['pack.json'] });
    await send('undoEdit');
    await send('undoEdit');
    expect(text(EEL_FILE)).toBe(EEL_TEXT);
  });
});

describe('a patch', () => {
  it('is begun once, lies over what others made, and depends on their pack without changing what an id means', async () => {
    const monsters = [EEL_ENTRY, { ...EEL_ENTRY, id: 'ghoul' }];
    const { send, edit, look, json } = await openEditorOn(
      { 'monsters/heir.json': { id: 'heir', extends: 'ghoul' } },
      { 'z.zip': zip({ 'pack.json': manifest('zipped'), 'monsters/all.json': monsters }) },
    );
    const { handle } = await send('patchEntry', { id: 'zipped:eel' });
    await edit(set(handle, ['hp'], 99));
    expect((await send('patchEntry', { id: 'zipped:eel' })).handle).toBe(handle);
    await send('patchEntry', { id: 'configs/dread' });
    await expect(send('patchEntry', { id: 'base:nothing' })).rejects.toThrow('UNKNOWN_ENTRY');

    expect(json('pack.json').dependencies).toEqual({ zipped: '>=1.0.0' });
    expect(await look()).toMatchObject({
      status: 'loaded',
      entries: [
        { handle: 'pack' },
        { kind: 'tuning', id: 'configs/dread', beneath: expect.any(Object) },
        {
          name: 'Cave Eel',
          isPatch: true,
          value: { patch: 'zipped:eel', hp: 99 },
          beneath: { hp: [10, 14] },
        },
        { name: 'Ghoul', value: { extends: 'base:ghoul' }, beneath: { id: 'base:ghoul' } },
      ],
    });
  });
});

describe('a dropped file', () => {
  it('becomes the art, is stored once, overwrites nothing, and is undone with its field', async () => {
    const { send, edit, look, json, folder } = await openEditorOn({
      [EEL_FILE]: EEL_TEXT,
      'art/eel.png': png(1, 1),
    });
    await edit(set(EEL, ['figure'], 'ghoul_figure'));
    const before = filesIn(folder);
    const drop = (bytes: Uint8Array, field = 'art') =>
      send('addMedia', {
        handle: EEL,
        path: [field],
        fileName: '../Eel.jpeg',
        base64: Buffer.from(bytes).toString('base64'),
      });
    await expect(drop(Buffer.from('<svg/>'))).rejects.toThrow('not a PNG');
    await expect(drop(png(5000, 1))).rejects.toThrow('at most 4096');
    await expect(drop(png(2, 2), 'hp')).rejects.toThrow('takes no image');

    await drop(png(2, 2));
    await drop(png(2, 2));
    expect([json(EEL_FILE).art, json(EEL_FILE).figure]).toEqual(['art/eel_2.png', undefined]);
    expect(await look()).toMatchObject({ status: 'loaded', media: ['art/eel.png', 'art/eel_2.png'] });
    await send('undoEdit');
    expect(filesIn(folder)).toEqual(before);
  });
});
