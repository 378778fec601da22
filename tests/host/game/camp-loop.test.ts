import { describe, expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import type { Player } from '../../support/player';
import { savedGameFiles } from '../../support/saves';

const PACK_SABRE = { type: 'packItem', itemId: 'relics:sabre' } as const;

const beast = (player: Player, id: string) => player.camp.bestiary.known.find((each) => each.id === id);
const labelsOf = (figures: { label: string }[] = []) => figures.map(({ label }) => label);

describe('extraction', () => {
  it('banks the gold and what was found, and never the kit', async () => {
    const player = (await arrive()).run('relics:tomb').run('relics:tomb');
    expect(player.stash).toEqual({ 'relics:sabre': 2, 'relics:idol': 2 });
    expect(player.camp.gold).toBe(50);
  });

  it('brings a packed item home once, and packs it again', async () => {
    const player = (await arrive()).run('relics:tomb').do(PACK_SABRE).enterFight('relics:tomb');
    expect(player.screen('run').hero.equipment.weapon?.name).toBe('Moon Sabre');
    player.finishRun().do({ type: 'returnToCamp' });

    expect(player.stash['relics:sabre']).toBe(1);
    expect(player.camp.loadout.atRisk).toBe('You risk 1 item from the stash, worth 40 gold.');
  });

  it('finds room in a stash of any size', async () => {
    const stash = [{ id: 'relics:idol', name: 'Jade Idol', count: 100_000 }];
    const player = (await arrive({ files: savedGameFiles({ stash }) })).run('relics:tomb');
    expect(player.stash['relics:idol']).toBe(100_001);
  });
});

describe('what was brought from the stash', () => {
  it('is lost to a death with all that was found, while the rest of the camp is safe', async () => {
    const player = (await arrive()).run('relics:tomb').do(PACK_SABRE).run('relics:pit');
    expect(player.stash).toEqual({ 'relics:idol': 1 });
    expect(player.camp).toMatchObject({ gold: 25, loadout: { atRisk: null } });
  });

  it('is lost by abandoning the run', async () => {
    const player = (await arrive()).run('relics:tomb').do(PACK_SABRE).enterFight('relics:tomb');
    expect(player.do({ type: 'abandon' }, { type: 'returnToCamp' }).stash).toEqual({ 'relics:idol': 1 });
    expect(beast(player, 'relics:moth')?.figures).toContainEqual({ label: 'Killed you', value: '0' });
  });
});

describe('a run on a chosen seed', () => {
  it('uses the kit, and changes nothing in camp but the history', async () => {
    const player = (await arrive()).run('relics:tomb').do(PACK_SABRE);
    const before = player.camp;
    player.do({ type: 'startRun', dungeonId: 'relics:pit', seed: 'dare' });
    expect(player.screen('run').hero.equipment.weapon?.value).toBeNull();
    player.finishRun().do({ type: 'returnToCamp' }).run('relics:tomb', 'dare');

    expect(player.camp).toEqual(before);
    expect(player.history.map(({ practice }) => practice)).toEqual([true, true, false]);
  });
});

describe('the merchant', () => {
  it('has new stock after a run, but not after one that is given up', async () => {
    const player = await arrive({ files: savedGameFiles() });
    const onSale = () => player.camp.merchant.wares.map(({ item }) => item.templateId);
    const before = onSale();
    player.enterFight('relics:pit').do({ type: 'abandon' }, { type: 'returnToCamp' }).restart();
    expect(onSale()).toEqual(before);
    player.run('relics:pit');
    expect(onSale()).not.toEqual(before);
  });
});

describe('the bestiary', () => {
  it('fills in with meetings and kills', async () => {
    const player = (await arrive())
      .enterFight('relics:tomb')
      .do({ type: 'abandon' }, { type: 'returnToCamp' });
    expect(labelsOf(beast(player, 'relics:moth')?.figures)).not.toContain('Health');

    expect(beast(player.run('relics:tomb'), 'relics:moth')).toMatchObject({
      figures: expect.arrayContaining([{ label: 'Health', value: '22' }]),
      moves: [],
      next: expect.stringMatching(/^2 more kills/),
    });
    expect(beast(player.run('relics:tomb').run('relics:tomb'), 'relics:moth')?.moves).toHaveLength(1);
  });

  it('is filled in whole by a death, and names nothing that was never met', async () => {
    const { bestiary } = (await arrive()).run('relics:pit').camp;
    expect(bestiary.known).toMatchObject([{ name: 'Maw', moves: [{ value: '900 damage' }], next: null }]);
  });
});

describe('the history', () => {
  it('holds each run’s seed, route, fate, packs and score', async () => {
    const player = (await arrive({ freshSeed: () => 'noted' })).do({
      type: 'startRun',
      dungeonId: 'relics:tomb',
    });
    const [score] = player.finishRun().screen('end').figures;
    expect(player.history).toMatchObject([
      {
        seed: 'noted',
        fate: expect.stringMatching(/^(Got out|Saw it through)/),
        route: [
          {
            label: 'Floor 1',
            rooms: [{ label: 'a passage' }, { label: 'a fight' }, { label: 'the stairs' }],
          },
        ],
        packs: [expect.stringMatching(/^base /), 'relics 1.0.0'],
        figures: expect.arrayContaining([score]),
      },
    ]);
  });
});

describe('a pack’s own unlocks and achievements', () => {
  const behind = (id: string, unlockCondition: object) => ({ id, name: id, floorCount: 1, unlockCondition });
  const files = {
    'mods/relics/dungeons/locked.json': [
      behind('after_exit', { type: 'extract', dungeon: 'tomb' }),
      behind('after_idol', { type: 'item', item: 'idol' }),
      behind('after_kills', { type: 'kill', monster: 'moth', count: 2 }),
      behind('after_pit', { type: 'extract', dungeon: 'pit' }),
    ],
    'mods/relics/achievements/all.json': [
      {
        id: 'robber',
        name: 'Robber',
        description: 'Rob it.',
        secret: true,
        condition: { type: 'feat', dungeon: 'tomb' },
      },
    ],
  };
  const locks = (player: Player) =>
    player.camp.dungeons.filter(({ id }) => id.startsWith('relics:after')).map(({ locked }) => locked);

  it('say what is needed, are not met by dying, and are announced once when they are met', async () => {
    const player = (await arrive({ files })).run('relics:pit');
    expect(locks(player)).toEqual([
      'Leave the Tomb alive',
      'Bring the Jade Idol back to camp',
      'Kill the Grave Moth 2 times (0 so far)',
      'Leave the Pit alive',
    ]);
    expect(JSON.stringify(player.camp)).not.toContain('Robber');

    const news = () =>
      player
        .finishRun()
        .screen('end')
        .news.filter((line) => /open|Robber/.test(line));
    player.do({ type: 'startRun', dungeonId: 'relics:tomb' });
    expect(news()).toEqual([
      'Depth 1 is open here, with a new rule and better loot.',
      'after_exit is open to you.',
      'after_idol is open to you.',
      'Achievement: Robber. Rob it.',
    ]);
    player.do({ type: 'runAgain' });
    expect(news()).toEqual(['after_kills is open to you.']);

    const sellIdol = { type: 'sellItem', itemId: 'relics:idol' } as const;
    expect(player.do({ type: 'returnToCamp' }, sellIdol, sellIdol).stash['relics:idol']).toBeUndefined();
    expect(locks(player)).toEqual([null, null, null, 'Leave the Pit alive']);
  });
});
