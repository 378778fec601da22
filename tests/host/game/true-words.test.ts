import { describe, expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import { dreadward } from '../../support/cli';
import { optionsOf } from '../../support/play';
import type { Player } from '../../support/player';
import { installed, RELICS } from '../../support/relics-pack';
import { savedGameFiles } from '../../support/saves';

const WILDS = { type: 'startRun', dungeonId: 'base:wilds' } as const;
const HOME = { type: 'returnToCamp' } as const;

const stashOf = (...ids: string[]) =>
  savedGameFiles({ stash: ids.map((id) => ({ id, name: id, count: 1 })) });
const earned = ({ camp }: Player) => camp.achievements.filter(({ earnedAt }) => earnedAt).map(({ id }) => id);

describe('the Wilds', () => {
  it('have no floors, for an achievement or in the history', async () => {
    const files = installed({
      ...RELICS,
      'achievements/all.json': [
        { id: 'deep', name: 'Deep', description: 'A floor.', condition: { type: 'feat', floor: 1 } },
        { id: 'alive', name: 'Alive', description: 'Any run.', condition: { type: 'feat' } },
      ],
      'items/purse.json': {
        id: 'coins',
        name: 'Coins',
        type: 'consumable',
        effects: [{ type: 'gold', amount: 5 }],
      },
    });
    const player = await arrive({ files: { ...files, ...stashOf('relics:coins') } });
    const { bag } = player.do({ type: 'packItem', itemId: 'relics:coins' }, WILDS).screen('run').hero;
    player.do(bag.find(({ name }) => name === 'Coins')!.actions[0].command, { type: 'extract' }, HOME);
    expect(earned(player)).toContain('relics:alive');
    expect(earned(player)).not.toContain('relics:deep');
    expect(player.history[0].route.map(({ label }) => label)).toEqual(['Leagues']);
    expect((await dreadward('replay', player.history[0].replayFile)).stdout).toContain('extracted after 2');
    expect(earned(player.run('relics:tomb'))).toContain('relics:deep');
  });

  it('count an abandoned outing as the death that it was said to be, though it met nothing', async () => {
    const player = (await arrive()).do(WILDS);
    expect(player.screen('run').abandon.options[0].detail).toBe('It counts as a death');
    expect(player.do({ type: 'abandon' }, HOME).camp.totals).toContainEqual({ label: 'Deaths', value: '1' });
  });
});

it('packing three trinkets moves the Underground’s lantern to the bag', async () => {
  const underground = { type: 'startRun', dungeonId: 'relics:cave' } as const;
  const rings = ['ring1', 'ring2', 'ring3'];
  const itemIds = rings.map((id) => `relics:${id}`);
  const files = installed({
    ...RELICS,
    'dungeons/all.json': { ...RELICS['dungeons/all.json'][0], id: 'cave', startingKit: ['lamp', 'pin'] },
    'items/gear.json': [
      { id: 'lamp', name: 'Lamp', type: 'trinket', light: true },
      { id: 'pin', name: 'Pin', type: 'trinket' },
      ...rings.map((id) => ({ id, name: 'Ring', type: 'trinket' })),
    ],
  });
  const player = await arrive({ files: { ...files, ...stashOf(...itemIds) } });
  const { equipment, bag } = player
    .do(...itemIds.map((itemId) => ({ type: 'packItem', itemId })), underground)
    .screen('run').hero;
  expect([equipment.trinket?.name, bag.map(({ name }) => name)]).toEqual(['Ring', ['Lamp']]);
});

describe('a tool', () => {
  const [tomb] = RELICS['dungeons/all.json'];
  const winch = { id: 'winch', name: 'Winch', use: { label: 'Turn it', requires: { item: 'crank' } } };
  const rooms = [{ id: 'stairs', type: 'stairwell', scenery: [winch] }];
  const extractionCost = { goldPercent: 0, minGold: 10, allowItem: true };
  const files = {
    ...installed({
      ...RELICS,
      'dungeons/all.json': { ...tomb, floors: [{ floor: 1, layoutType: 'authored', rooms, extractionCost }] },
      'items/tools.json': [
        { id: 'crank', name: 'Crank', type: 'valuable', value: 20 },
        { id: 'locket', name: 'Locket', type: 'valuable', value: 20, tool: true },
      ],
    }),
    ...stashOf('base:barrow_map', 'relics:crank', 'relics:locket', 'relics:idol'),
  };

  it('is not called useless, nor sold with the valuables', async () => {
    const player = await arrive({ files });
    const useless = player.camp.stash.filter(({ item }) => item.properties.join().includes('Of no use'));
    expect(useless.map(({ item }) => item.name)).toEqual(['Jade Idol']);
    player.do(player.camp.merchant.sellValuables!.command);
    expect(player.stash).toEqual({ 'base:barrow_map': 1, 'relics:crank': 1, 'relics:locket': 1 });
  });

  it('is sold alone with a warning, if it has work left to do', async () => {
    const { offers } = (await arrive({ files })).camp.merchant;
    const warned = offers.filter(({ item }) => item.actions.some(({ warning }) => warning));
    expect(warned.map(({ item }) => item.name).sort()).toEqual(['Crank', 'Locket']);
  });

  it('is not offered as a fee', async () => {
    const player = await arrive({ files });
    for (const itemId of Object.keys(player.stash)) player.do({ type: 'packItem', itemId });
    const { choices } = player.do({ type: 'startRun', dungeonId: 'relics:tomb' }).screen('run');
    const payments = optionsOf(choices).filter(({ id }) => id.startsWith('extract'));
    expect(payments.map(({ label }) => label)).toEqual(['Pay Jade Idol']);
  });
});

it('the camp says that the Watcher is driven off, and never that it is slain', async () => {
  const unlockCondition = { type: 'kill', monster: 'base:the_watcher' };
  const files = {
    'mods/relics/dungeons/locked.json': { id: 'eye', name: 'Eye', floorCount: 1, unlockCondition },
    ...savedGameFiles({ bestiary: [{ id: 'base:the_watcher', met: 1, killed: 1, diedTo: 0 }] }),
  };
  const camp = JSON.stringify((await arrive({ files })).camp.bestiary);
  expect(camp).toContain('{"label":"Driven off","value":"1"}');
  expect(camp).not.toMatch(/Slain|more kill/);
  const stranger = await arrive({ files: { ...files, ...savedGameFiles({}) } });
  expect(stranger.camp.dungeons.map(({ locked }) => locked)).toContain('Drive off the Watcher');
});
