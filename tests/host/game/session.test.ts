import { describe, expect, it, vi } from 'vitest';
import { startRun } from '../../../src-main/core/engine';
import { openGameHost } from '../../../src-main/host/game-host';
import { steamOffline } from '../../../src-main/steam/offline';
import { writeFiles } from '../../support/folders';
import { nextMove } from '../../support/next-move';
import { arrive } from '../../support/arrive';
import type { Player } from '../../support/player';
import { savedGameFiles } from '../../support/saves';
import { testServices } from '../../support/services';

const ENTER_TOMB = { type: 'startRun', dungeonId: 'relics:tomb' } as const;

describe('a command that is refused', () => {
  async function expectRefusals(player: Player, cases: [string, object][]) {
    const before = { view: player.view, files: player.savedFiles() };
    for (const [code, command] of cases) {
      expect(player.send(command), code).toEqual({
        success: false,
        error: { code, message: expect.any(String) },
      });
    }
    expect({ view: player.view, files: player.savedFiles() }).toEqual(before);
  }

  it('gets a typed error in camp, and changes nothing', async () => {
    await expectRefusals(await arrive(), [
      ['NO_RUN', { type: 'flee' }],
      ['NO_RUN', { type: 'returnToCamp' }],
      ['NO_RUN', { type: 'runAgain' }],
      ['UNKNOWN_DUNGEON', { type: 'startRun', dungeonId: 'constructor' }],
      ['DUNGEON_LOCKED', { type: 'startRun', dungeonId: 'base:drowned_wheel' }],
      ['DUNGEON_LOCKED', { type: 'startRun', dungeonId: 'base:drowned_wheel', seed: 'a peek' }],
      ['ITEM_NOT_FOUND', { type: 'packItem', itemId: 'relics:sabre' }],
      ['ITEM_NOT_FOUND', { type: 'sellItem', itemId: 'base:worn_sword' }],
      ['NOT_FOR_SALE', { type: 'buyItem', itemId: '__proto__' }],
      ['NOT_ENOUGH_GOLD', { type: 'buyItem', itemId: 'base:healing_draught' }],
    ]);
  });

  it('gets a typed error in a run, and changes nothing', async () => {
    await expectRefusals((await arrive()).enterFight('relics:tomb'), [
      ['COMBAT_IN_PROGRESS', { type: 'extract' }],
      ['RUN_NOT_OVER', { type: 'returnToCamp' }],
      ['RUN_NOT_OVER', { type: 'runAgain' }],
      ['NOT_IN_CAMP', ENTER_TOMB],
      ['NOT_IN_CAMP', { type: 'sellValuables' }],
    ]);
  });

  it('cannot bank a finished run twice', async () => {
    await expectRefusals((await arrive()).do(ENTER_TOMB).finishRun(), [['RUN_OVER', { type: 'extract' }]]);
  });

  it('is turned away by the host when it is malformed, or when it is the second click of two', async () => {
    const host = await openGameHost(testServices({ mods: [] }));
    const start = { revision: 0, command: { type: 'startRun', dungeonId: 'base:ossuary' } };
    const malformed = [
      null,
      { revision: 0 },
      { ...start, revision: '0' },
      { ...start, command: { type: 'winTheGame' } },
      { ...start, command: { ...start.command, seed: '  ' } },
      { ...start, command: { ...start.command, gold: 999 } },
    ];
    for (const request of malformed) {
      expect(await host.handle('sendCommand', request)).toMatchObject({ error: { code: 'INVALID_REQUEST' } });
    }

    const clicks = await Promise.all([host.handle('sendCommand', start), host.handle('sendCommand', start)]);
    await host.close();
    expect(clicks).toMatchObject([{ value: { revision: 1 } }, { error: { code: 'STALE_VIEW' } }]);
  });
});

describe('quitting', () => {
  it.each(['base:ossuary', 'base:silvered_halls'])(
    'after any command in %s continues exactly there',
    async (dungeonId) => {
      const player = await arrive({ freshSeed: () => 'interrupted' });
      const twin = await arrive({ freshSeed: () => 'interrupted' });
      let command = { type: 'startRun', dungeonId };
      for (;;) {
        const { screen } = twin.do(command).view;
        expect(player.do(command).restart().view).toEqual(twin.view);
        if (screen.kind !== 'run') break;
        command = nextMove(screen);
      }
    },
  );

  it('does not undo a death, or write it in the history twice', async () => {
    const player = (await arrive()).do({ type: 'startRun', dungeonId: 'relics:pit' }).finishRun();
    expect(player.restart().restart().screen('end').outcome).toBe('died');
    expect(player.history.map(({ fate }) => fate)).toEqual(['Killed by the Maw on floor 1']);
  });
});

describe('a session', () => {
  it('keeps a run’s seed out of every view until the run is over', async () => {
    const player = (await arrive({ files: savedGameFiles(), freshSeed: () => 'well-kept' })).do(ENTER_TOMB);
    player.playUntil((screen) => {
      expect(JSON.stringify(screen).includes('well-kept')).toBe(screen.kind === 'end');
      return screen.kind === 'end';
    });
  });

  it('shows each hint until the player acts under it, and never again', async () => {
    const player = (await arrive()).enterFight('relics:tomb');
    expect(player.restart().screen('run').hint?.id).toBe('intent');
    player.finishRun().do({ type: 'returnToCamp' }).restart();
    expect(player.enterFight('relics:tomb').screen('run').hint).toBeNull();
  });

  it('offers the date in UTC as the daily seed', async () => {
    const player = await arrive({ services: { clock: () => Date.UTC(2027, 2, 9, 23, 59) } });
    expect(player.camp.dailySeed).toBe('2027-03-09');
  });

  it('goes again on a new seed, or on the same one in practice', async () => {
    const player = await arrive();
    player.do(ENTER_TOMB).finishRun().do({ type: 'runAgain' }).finishRun().do({ type: 'returnToCamp' });
    expect(new Set(player.history.map(({ seed }) => seed)).size).toBe(2);
    player
      .do({ ...ENTER_TOMB, seed: 'mine' })
      .finishRun()
      .do({ type: 'runAgain' });
    expect(player.screen('run').practiceSeed).toBe('mine');
  });

  it('tells Steam where the player is, and each achievement as it is earned and at each launch', async () => {
    const steam = { ...steamOffline(''), unlockAchievement: vi.fn(), setPresence: vi.fn() };
    const player = (await arrive({ services: { steam } })).run('relics:tomb');
    expect(steam.setPresence.mock.calls.flat()).toEqual([
      'In camp',
      expect.stringMatching(/^The Tomb: Floor 1/),
      'In camp',
    ]);
    player.restart();
    expect(steam.unlockAchievement.mock.calls.flat()).toEqual([
      'base:back_by_the_fire',
      'base:back_by_the_fire',
    ]);
  });

  it('lists a new pack’s dungeon, and names a faulty pack, as soon as the packs are reloaded', async () => {
    const player = await arrive();
    const announce = vi.spyOn(player.services.changes, 'announce');
    writeFiles(player.pathOf('mods'), {
      'cellar.json': { id: 'cellar', name: 'The Cellar', floorCount: 2, monsterPool: ['ghoul'] },
      'broken/pack.json': { format: 1, id: 'broken', name: 'Broken Things', version: '1.0.0' },
      'broken/items/axe.json': { id: 'axe', name: 'Axe', type: 'wepon' },
    });
    await player.library.reload();

    expect(announce).toHaveBeenCalledWith('game');
    expect(player.camp.dungeons.map(({ name }) => name)).toContain('The Cellar');
    expect(player.notices).toMatch(/^Broken Things was not loaded\./);
  });

  it('pages through a long history, newest first', async () => {
    const { session } = await arrive({ files: savedGameFiles({ historyLength: 25 }) });
    expect(session.getHistory(0).runs[0].seed).toBe('seed-24');
    expect(session.getHistory(99)).toMatchObject({
      page: 2,
      pageCount: 3,
      runs: { length: 5, 4: { seed: 'seed-0' } },
    });
  });
});

describe('a playtest from the Studio', () => {
  it('writes nothing, and leaves a run in progress as it was', async () => {
    const player = (await arrive()).enterFight('relics:tomb');
    const before = { screen: player.view.screen, files: player.savedFiles() };

    const { registry } = player.library.current();
    const setup = { dungeonId: 'relics:pit', seed: '1', dread: 60, practice: true, loadout: [] };
    player.session.startPlaytest(startRun(setup, registry), registry);
    expect(player.screen('run')).toMatchObject({ title: 'The Pit', dread: { value: 60 } });
    expect(player.finishRun().view).toMatchObject({ playtest: true, screen: { outcome: 'died' } });
    expect(player.screen('end').choices[0]).toMatchObject({ label: 'Back to the Studio' });
    expect(player.send({ type: 'returnToCamp' })).toMatchObject({ error: { code: 'IN_PLAYTEST' } });
    expect(player.do({ type: 'runAgain' }, { type: 'endPlaytest' }).view.playtest).toBe(false);

    expect({ screen: player.view.screen, files: player.savedFiles() }).toEqual(before);
  });
});
