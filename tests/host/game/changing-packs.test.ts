import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { dreadward } from '../../support/cli';
import { writeFiles } from '../../support/folders';
import { arrive } from '../../support/arrive';
import type { Player } from '../../support/player';
import { RELICS } from '../../support/relics-pack';

const SECOND_EDITION = {
  'pack.json': {
    ...RELICS['pack.json'],
    version: '2.0.0',
    renamed: { sabre: 'scimitar', moth: 'miller', tomb: 'vault' },
  },
  'dungeons/all.json': {
    id: 'vault',
    name: 'The Vault',
    floorCount: 3,
    monsterPool: ['miller'],
    eventPool: ['cold_camp'],
  },
  'monsters/all.json': { id: 'miller', name: 'Miller Moth', hp: 500, damage: 500 },
  'items/all.json': { id: 'scimitar', name: 'Moon Scimitar', type: 'weapon', damage: 14, value: 45 },
};

async function replacePack(player: Player, files: Record<string, unknown>) {
  rmSync(player.pathOf('mods/relics'), { recursive: true, force: true });
  writeFiles(player.pathOf('mods/relics'), files);
  expect((await player.library.reload()).problems).toEqual([]);
}

it('finishes a run whose pack is updated and then deleted, and its items wait for the pack', async () => {
  const player = (await arrive()).enterFight('relics:tomb');
  const fight = player.view;

  await replacePack(player, SECOND_EDITION);
  expect(player.restart().view).toEqual(fight);
  player.do({ type: 'skill', skillId: 'base:strike' });

  await replacePack(player, {});
  const end = player.restart().finishRun().screen('end');
  expect(end.haul).toMatchObject({ gold: 25, items: { length: 2 } });
  expect(end.choices[1]).toMatchObject({
    label: 'Go again',
    unavailable: expect.stringContaining('No loaded pack'),
  });

  player.do({ type: 'returnToCamp' }).restart();
  expect(player.camp.stash).toMatchObject([
    { inert: true, item: { name: 'Moon Sabre', properties: ['Waits for the pack “relics”'], actions: [] } },
    { inert: true, item: { name: 'Jade Idol' } },
  ]);
  for (const type of ['packItem', 'sellItem'] as const) {
    expect(player.send({ type, itemId: 'relics:sabre' })).toMatchObject({ error: { code: 'ITEM_UNUSABLE' } });
  }
  expect(await dreadward('replay', player.history[0].replayFile)).toMatchObject({ status: 0 });

  await replacePack(player, SECOND_EDITION);
  expect(player.restart().camp.stash).toMatchObject([
    { inert: false, item: { templateId: 'relics:scimitar', name: 'Moon Scimitar', value: 45 } },
    { inert: true, item: { name: 'Jade Idol' } },
  ]);
  expect(player.camp.bestiary.known.map(({ name }) => name)).toEqual(['Miller Moth']);
  expect(player.camp.dungeons.find(({ id }) => id === 'relics:vault')?.figures[0]).toEqual({
    label: 'Runs',
    value: '1',
  });
});

it('banks an item under its new id when the pack renamed it during the run', async () => {
  const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
  player.enterFight('relics:tomb');
  await replacePack(player, SECOND_EDITION);
  player.finishRun().do({ type: 'returnToCamp' });

  expect(player.stash).toEqual({ 'relics:scimitar': 1, 'relics:idol': 2 });
  expect(player.camp.loadout.worn[0].item?.name).toBe('Moon Scimitar');
});

it('leaves a packed item in the stash when its pack goes, and gives it back whole', async () => {
  const player = (await arrive()).run('relics:tomb');
  const before = player.camp.stash;
  player.do({ type: 'packItem', itemId: 'relics:sabre' });

  await replacePack(player, {});
  player.do({ type: 'startRun', dungeonId: 'base:ossuary' }, { type: 'abandon' }, { type: 'returnToCamp' });
  await replacePack(player, RELICS);
  expect(player.camp.stash).toEqual(before);
});

it('deletes a run’s copy of its content once neither the save nor its previous copy names it', async () => {
  const player = await arrive();
  const snapshots = () => Object.keys(player.savedFiles()).filter((name) => name.startsWith('content/'));
  player.run('relics:tomb');
  const [tomb] = snapshots();
  expect(player.savedFiles()['game.previous.json']).toContain(tomb.slice('content/'.length, -'.json'.length));

  player.do({ type: 'startRun', dungeonId: 'relics:pit' });
  expect(snapshots()).toEqual([expect.not.stringContaining(tomb)]);
  player.finishRun().do({ type: 'returnToCamp' }, { type: 'sellValuables' });
  expect(snapshots()).toEqual([]);
  expect(player.enterFight('relics:pit').restart().notices).toBe('');
});

it('keeps an item packed through a typo that is mended, whatever is done meanwhile', async () => {
  const player = (await arrive()).run('relics:tomb').do({ type: 'packItem', itemId: 'relics:sabre' });
  const { loadout } = player.camp;
  const files = player.savedFiles();
  writeFiles(player.pathOf('mods/relics'), { 'items/all.json': '[{ "id": "sabre" "name"' });
  await player.library.reload();
  expect(player.camp.loadout).not.toEqual(loadout);
  expect(player.restart().savedFiles()).toEqual(files);

  player.do(
    { type: 'startRun', dungeonId: 'base:ossuary', seed: '1' },
    { type: 'abandon' },
    { type: 'returnToCamp' },
  );
  await replacePack(player, RELICS);
  expect(player.restart().camp.loadout).toEqual(loadout);
});

it('strands nothing when a renaming is tried, played under and undone', async () => {
  const player = (await arrive()).run('relics:tomb').run('relics:tomb').run('relics:tomb');
  await replacePack(player, SECOND_EDITION);
  const itemId = 'relics:scimitar';
  player.do({ type: 'sellItem', itemId }, { type: 'buyBackItem', itemId }, { type: 'packItem', itemId });
  expect(player.restart().stash).toMatchObject({ [itemId]: 2 });
  expect(player.savedFiles()['game.json']).not.toMatch(/relics:(scimitar|miller|vault)/);

  await replacePack(player, RELICS);
  expect(player.stash).toEqual({ 'relics:sabre': 2, 'relics:idol': 3 });
  expect(player.camp.loadout.worn[0].item?.name).toBe('Moon Sabre');
  expect(player.camp.bestiary.known.map(({ name }) => name)).toEqual(['Grave Moth']);
});
