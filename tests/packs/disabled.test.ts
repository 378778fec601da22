import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { depart, destinations, newProfile, wares } from '../../src-main/core/camp';
import { CONTENT_KINDS, shapeOfKind } from '../../src-main/packs/kinds';
import { childShape } from '../../src-main/packs/shapes/shape';
import { ROOT } from '../support/folders';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const says = (id: string, statements: unknown) => pack(id, { 'monsters/all.json': statements });
const off = (patch: unknown) => ({ patch, disabled: true });
const allBase = (kind: string) => off({ kind, where: { pack: 'base' } });
const inRealGame = (statements: unknown) =>
  load(says('a', statements), { baseDir: path.join(ROOT, 'content') });

describe('disabled', () => {
  it('is a field of every kind, as tags is', () => {
    const lacking = CONTENT_KINDS.filter(
      (kind) => !['tags', 'disabled'].every((key) => childShape(shapeOfKind(kind), key)),
    );
    expect(lacking).toEqual([]);
  });

  it('takes an entry out of pools and lists, and keeps it for those who own it', async () => {
    const { registry, found } = await inRealGame([off('ghoul'), off('healing_draught')]);
    const named = (id: string) =>
      [
        ...registry.all('dungeon'),
        ...registry.all('loot'),
        ...registry.all('monster'),
        registry.tuning,
      ].filter((each) => JSON.stringify(each).includes(`"${id}"`));
    expect(named('base:ghoul')).toEqual([]);
    expect(JSON.stringify([registry.tuning, registry.all('loot')])).not.toContain('base:healing_draught');
    expect(registry.get('item', 'healing_draught').effects).not.toEqual([]);
    expect(found.filter((each) => each.startsWith('error'))).toEqual([]);
  });

  it('empties the camp of the base game', async () => {
    const { registry } = await inRealGame(['dungeon', 'wilds', 'item', 'achievement'].map(allBase));
    const profile = newProfile('seed', registry);
    expect([destinations(registry), wares(profile, registry), registry.all('achievement')]).toEqual([
      [],
      [],
      [],
    ]);
    expect(depart(profile, { dungeonId: 'base:ossuary', seed: 's', practice: true }, registry).success).toBe(
      false,
    );
  });

  it('leaves an entry where a field cannot do without it, and says where', async () => {
    const { registry, codes, messages } = await inRealGame([off('the_ossuary_keeper'), off('delver')]);
    expect(registry.get('dungeon', 'ossuary').bossId).toBe('base:the_ossuary_keeper');
    expect(codes).toEqual(['disabled', 'disabled']);
    expect(messages[0]).toContain('is still used in "bossId" of "base:ossuary"');
    expect(messages[1]).toContain('is still used in "hero" of "configs/defaults"');
  });

  it('takes out a group that holds it, and a boss among others', async () => {
    const kept = { leader: 'base:plague_rat', escort: ['base:plague_rat'] };
    const groupPool = [{ ...kept, leader: 'ghoul' }, { ...kept, escort: ['ghoul'] }, kept];
    const { registry, codes } = await load(
      says('a', [
        { ...EEL, id: 'warden', type: 'boss', disabled: true },
        { patch: 'ossuary', groupPool, otherBosses: [{ monster: 'warden' }] },
        off('ghoul'),
      ]),
    );
    expect(registry.get('dungeon', 'ossuary')).toMatchObject({ groupPool: [kept], otherBosses: [] });
    expect(codes).not.toContain('disabled');
  });

  it('keeps a list that cannot be empty', async () => {
    const { registry, messages } = await inRealGame(allBase('biome'));
    expect(registry.all('wilds')[0].biomePool).not.toEqual([]);
    expect(messages[0]).toContain('is still used in "biomePool[');
  });

  it('is not inherited, and a later pack can undo it', async () => {
    const { registry } = await load({
      ...says('a', [
        off('ghoul'),
        { ...EEL, disabled: true },
        { id: 'elver', extends: 'eel' },
        { id: 'wight', extends: 'ghoul' },
      ]),
      ...says('b', { patch: 'ghoul', disabled: false }),
    });
    const ids = registry.all('monster').map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(['a:elver', 'a:wight', 'base:ghoul']));
    expect(ids).not.toContain('a:eel');
    expect(registry.get('dungeon', 'ossuary').monsterPool).toContain('base:ghoul');
  });

  it('warns a pack whose selector disables what it uses itself', async () => {
    const { messages } = await load(
      says('a', [off({ kind: 'monster', where: { id: 'ghoul' } }), { ...EEL, escort: ['ghoul'] }]),
    );
    expect(messages).toContainEqual(
      expect.stringContaining('This pack disables "base:ghoul", so it is left out here'),
    );
  });

  it('is refused of a stat', async () => {
    expect((await load(says('a', off('damage')))).messages).toEqual([
      expect.stringContaining('A stat cannot be disabled'),
    ]);
  });
});
