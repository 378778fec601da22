import { describe, expect, it } from 'vitest';
import { dreadward } from '../../support/cli';
import type { Player } from '../../support/player';
import { arriveWith, stacksOf } from '../../support/works-pack';

const build = (work: string) => ({ type: 'buildWork', workId: `base:${work}` }) as const;
const favour = (id: string) => ({ type: 'toggleFavour', favourId: `base:${id}` }) as const;
const workOf = (player: Player, id: string) => player.camp.works.find((work) => work.id === `base:${id}`)!;
const [SABRE, IDOL] = ['relics:sabre', 'relics:idol'];

describe('building', () => {
  it('takes the gold and the materials in one write, and lasts', async () => {
    const player = await arriveWith({ gold: 1100, stash: stacksOf('base:bog_oak') });
    const revision = () => JSON.parse(player.savedFiles()['game.json']).data.revision;
    const before = revision();
    expect(workOf(player, 'map_table').state).toBe('ready');
    player.do(build('map_table'));
    expect(revision()).toBe(before + 1);

    player.restart();
    expect([workOf(player, 'map_table').state, player.camp.gold, player.stash]).toEqual(['built', 100, {}]);
  });

  it('is refused, and its button is off, for each thing that is lacking', async () => {
    const player = await arriveWith({ gold: 1300, works: ['base:larder'] });
    const { camp } = player;
    const works = ['larder', 'notice_board', 'map_table', 'weapon_rack', 'moat'];
    expect(works.map((work) => player.send(build(work)).error?.code)).toEqual([
      'ALREADY_BUILT',
      'NOT_ENOUGH_GOLD',
      'ITEM_NOT_FOUND',
      'WORK_LOCKED',
      'UNKNOWN_WORK',
    ]);
    expect(player.camp).toEqual(camp);
    expect(workOf(player, 'weapon_rack').choices[0].unavailable).toBe('First: Build the Smithy');
    expect(workOf(player, 'map_table').materials[0].explanation).toContain('Keeps in the Wilds hold it');
    expect(player.do({ type: 'startRun', dungeonId: 'relics:tomb' }).send(build('smithy')).success).toBe(
      false,
    );
  });

  it('is told of by the run that first pays for it', async () => {
    const player = (await arriveWith({ gold: 130 })).do({ type: 'startRun', dungeonId: 'relics:tomb' });
    const told = 'You can now afford to build the Larder.';
    expect(player.finishRun().screen('end').news).toContain(told);
    expect(player.do({ type: 'runAgain' }).finishRun().screen('end').news).not.toContain(told);
  });

  it('adds to the merchant’s shelves, and lets new stock be called for', async () => {
    const player = await arriveWith({ gold: 700, works: ['base:market_bell'] });
    const wares = () => player.camp.merchant.wares.map(({ item }) => item.templateId);
    const few = wares();
    player.do(build('smithy'));
    const more = wares();
    expect(more).toEqual(expect.arrayContaining(few));
    expect(more.length).toBeGreaterThan(few.length);

    player.do(player.camp.merchant.restock!.command);
    expect(wares()).not.toEqual(more);
    expect(player.camp.merchant.restock?.unavailable).toBeTruthy();
  });
});

describe('a favour', () => {
  const works = ['base:larder', 'base:chapel'];
  const held = (player: Player) => {
    const { bag, badges } = player.screen('run').hero;
    return [...bag.map(({ templateId }) => templateId), ...badges.map(({ id }) => id)];
  };

  it('is one of all that are offered, is replayed, and is not had in practice', async () => {
    const player = (await arriveWith({ works })).do(favour('lockpick'), favour('vow_of_haste'));
    expect(player.send(favour('paced_out')).error?.code).toBe('NOT_BUILT');
    player.do({ type: 'startRun', dungeonId: 'relics:tomb' });
    expect(held(player)).toContain('base:vow_of_haste');
    expect(held(player)).not.toContain('base:lockpick');
    player.finishRun().do({ type: 'returnToCamp' });
    expect(await dreadward('replay', player.history[0].replayFile)).toMatchObject({ status: 0 });

    player.do({ type: 'startRun', dungeonId: 'relics:tomb', seed: 'dare' });
    expect(held(player)).not.toContain('base:vow_of_haste');
  });

  it('is never banked', async () => {
    const player = (await arriveWith({ works })).do(favour('lockpick'));
    expect(held(player.do({ type: 'startRun', dungeonId: 'relics:tomb' }))).toContain('base:lockpick');
    expect(player.finishRun().do({ type: 'returnToCamp' }).stash).toEqual({ [SABRE]: 1, [IDOL]: 1 });
  });
});

describe('the strongbox', () => {
  const packed = { works: ['base:strongbox'], stash: stacksOf(SABRE, IDOL), loadout: [SABRE, IDOL] };

  it('saves the dearest packed item, says so beforehand, and leaves it out of the loss', async () => {
    const player = await arriveWith(packed);
    expect(player.camp.loadout.atRisk).toContain('A death would spare the Moon Sabre.');
    player.do({ type: 'startRun', dungeonId: 'relics:pit' });
    expect(player.screen('run').abandon.lines).toContain(
      'Of that, the camp’s works would save the Moon Sabre.',
    );

    const { news, haul } = player.do({ type: 'abandon' }).screen('end');
    expect(news).toContain('The camp’s works have saved the Moon Sabre.');
    expect(haul.items.map(({ templateId }) => templateId)).toEqual([IDOL]);
    expect(player.restart().do({ type: 'returnToCamp' }).stash).toEqual({ [SABRE]: 1 });
  });

  it('saves the one that was chosen instead', async () => {
    const player = await arriveWith(packed);
    const idol = player.camp.loadout.bag.find(({ templateId }) => templateId === IDOL)!;
    expect(player.do(idol.actions[1].command).run('relics:pit').stash).toEqual({ [IDOL]: 1 });
  });

  it('saves nothing that was found, and the dovecote a quarter of the gold', async () => {
    const player = await arriveWith({ works: ['base:strongbox', 'base:dovecote'] });
    player.enterFight('relics:tomb').playUntil((screen) => screen.kind === 'run' && screen.hero.gold > 0);
    player.do({ type: 'abandon' }, { type: 'returnToCamp' });
    expect([player.stash, player.camp.gold]).toEqual([{}, 6]);
  });
});
