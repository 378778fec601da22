import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../src-main/packs';
import { newPackFiles } from '../../../src-main/packs/editing';
import { under } from '../../packs/support/files';
import { ROOT } from '../../support/folders';
import { tempFolder } from '../../support/services';
import { openStudioOn } from '../studio/open-studio';
import { filesIn, set } from './open-editor';

const MAP = `<trizbort><map>
  <room id="1" name="Porch" x="0" y="0" w="96" h="64" /><room id="2" name="Hall" x="160" y="0" w="96" h="64" />
  <line id="3"><dock index="0" id="1" port="e" /><dock index="1" id="2" port="w" /></line>
  <line id="4"><dock index="0" id="2" port="e" /><point index="1" x="400" y="32" /></line>
</map></trizbort>`;

describe('a new pack', () => {
  it('plays as it is made, takes no other’s place, and is exported once it is sound', async () => {
    const { call, mods } = await openStudioOn({ 'kings_well/notes.txt': 'Mine.' });
    const { view, handle } = await call('createPack', { name: 'King’s Well', copyOf: null });
    const { key, id } = view;
    expect(view).toMatchObject({ id: 'kings_well_2', name: 'King’s Well', status: 'loaded', problems: [] });
    expect(filesIn(path.join(mods, 'kings_well'))).toEqual({ 'notes.txt': 'Mine.' });
    const { dungeons } = await call('getEditablePacks');
    expect(dungeons.filter(({ packKey }) => packKey)).toEqual([
      { id: `${id}:${id}`, name: view.name, packKey: key },
    ]);

    const edits = [set(handle, ['floors', 0, 'rooms', 0, 'exits', 0, 'flag'], 'never')];
    await call('editPack', { key, revision: view.revision, edits });
    expect(await call('exportPack', { key })).toMatchObject({
      outcome: 'refused',
      problems: [{ code: 'unsolvable' }],
    });
    await call('undoEdit', { key });
    const { file } = await call('exportPack', { key });
    expect(path.basename(file)).toBe('kings_well_2-0.1.0.zip');

    const other = await openStudioOn({});
    expect(
      await other.call('installPack', { fileName: 'well.zip', base64: readFileSync(file, 'base64') }),
    ).toMatchObject({ outcome: 'installed', packs: [{ id, status: 'loaded' }] });
  });

  it('copies any of the shipped dungeons', async () => {
    const shipped = { path: path.join(ROOT, 'mods'), origin: 'shipped' as const };
    const game = {
      baseDir: path.join(ROOT, 'content'),
      configsDir: path.join(ROOT, 'configs'),
      modDirs: [shipped],
    };
    const first = await loadGame(game);
    const originals = first.registry.all('dungeon');
    const files = originals.map(({ id }, index) =>
      under(
        `copy${index}`,
        Object.fromEntries(newPackFiles({ id: `copy${index}`, name: 'Copy', copyOf: id }, first)),
      ),
    );
    const copies = { path: tempFolder(Object.assign({}, ...files)), origin: 'user' as const };
    const { registry, problems } = await loadGame({ ...game, modDirs: [shipped, copies] });

    expect(problems).toEqual([]);
    expect(originals.map(({ id }) => id)).toContain('underground:underground');
    const open = { unlocked: undefined, unlockCondition: undefined, prologue: undefined };
    for (const [index, original] of originals.entries()) {
      const id = `copy${index}:copy${index}`;
      expect(registry.get('dungeon', id)).toEqual({ ...original, ...open, id, name: 'Copy' });
    }
  });

  it('is made of a map, and a map that is cut off writes nothing', async () => {
    const { call, mods } = await openStudioOn({});
    const drop = (text: string) =>
      call('importMap', { fileName: 'Old House.trizbort', base64: Buffer.from(text).toString('base64') });
    await expect(drop(MAP.slice(0, 90))).rejects.toThrow('INVALID_MAP');
    expect(filesIn(mods)).toEqual({});
    expect(await drop(MAP)).toMatchObject({
      handle: 'dungeons/map.json#map',
      view: { name: 'Old House', status: 'loaded' },
      skipped: [{ line: 4 }],
    });
    expect((await drop(MAP)).view.id).toBe('old_house_2');
  });
});
