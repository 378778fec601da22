import type * as FileSystem from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { SYNC_INTERVAL_MS } from '../../../src-main/host/game/session';
import { dreadward } from '../../support/cli';
import { arrive } from '../../support/arrive';
import { Player } from '../../support/player';

const disk = vi.hoisted(() => ({ code: 'ENOSPC', refuses: (_text: string): boolean => false }));

// A disk that fills up takes part of a write before it fails.
vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<typeof FileSystem>();
  const writeFileSync = (file: string | number, text: string) => {
    if (!disk.refuses(String(text))) return fs.writeFileSync(file, text);
    if (text !== '') fs.writeFileSync(file, text.slice(0, 100));
    throw Object.assign(new Error(disk.code), { code: disk.code });
  };
  const mkdirSync: typeof fs.mkdirSync = (folder, options) => {
    if (disk.code === 'EROFS' && disk.refuses('')) throw Object.assign(new Error(), { code: disk.code });
    return fs.mkdirSync(folder, options);
  };
  return { ...fs, writeFileSync, mkdirSync };
});

const EVERYTHING = () => true;
const NOTHING = () => false;
const filesOf = (kind: string) => (text: string) => text.includes(`"kind":"${kind}","checksum"`);

afterEach(() => {
  Object.assign(disk, { code: 'ENOSPC', refuses: NOTHING });
  vi.useRealTimers();
});

describe('a full disk', () => {
  it('is told to the player, harms no file, and is retried until all is saved', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const player = (await arrive()).enterFight('relics:tomb');
    const announce = vi.spyOn(player.services.changes, 'announce');
    const files = player.savedFiles();

    disk.refuses = EVERYTHING;
    player.finishRun().do({ type: 'returnToCamp' }).run('relics:pit');
    vi.advanceTimersByTime(SYNC_INTERVAL_MS);
    expect(player.notices).toContain(
      `The game could not save to ${player.pathOf('saves')}: the disk is full.`,
    );
    expect(player.savedFiles()).toEqual(files);
    expect(announce).not.toHaveBeenCalled();

    disk.refuses = NOTHING;
    vi.advanceTimersByTime(SYNC_INTERVAL_MS);
    expect(announce).toHaveBeenCalledWith('game');
    expect(player.notices).toBe('');
    expect(player.restart().stash).toEqual({ 'relics:sabre': 1, 'relics:idol': 1 });
    expect(player.history.map(({ replayFile }) => replayFile)).toEqual([
      expect.any(String),
      expect.any(String),
    ]);
  });

  it('is tried once more on quitting', async () => {
    const player = await arrive();
    disk.refuses = EVERYTHING;
    const { screen } = player.enterFight('relics:tomb').view;
    disk.refuses = NOTHING;
    expect(player.restart().view).toMatchObject({ screen, notices: [] });
  });

  it('never lets a save name content that was not written', async () => {
    const player = await arrive();
    disk.refuses = filesOf('content');
    player.enterFight('relics:tomb').restart();
    expect(player.view).toMatchObject({ screen: { kind: 'camp' }, notices: [] });
  });
});

describe('a read-only disk', () => {
  it('still opens the save, and says that it cannot be written', async () => {
    const player = (await arrive()).run('relics:tomb');
    player.restart(() => Object.assign(disk, { code: 'EROFS', refuses: EVERYTHING }));
    expect(player.camp.gold).toBe(25);
    expect(player.notices).toContain('the disk is read-only');
  });

  it('never lets a game that could not claim the folder write over one that has since', async () => {
    const late = await arrive();
    late.restart(() => Object.assign(disk, { code: 'EROFS', refuses: EVERYTHING }));
    disk.refuses = NOTHING;
    const owner = await Player.open(late.services.folders.data);
    late.do({ type: 'startRun', dungeonId: 'relics:pit' });
    await owner.run('relics:tomb').close();

    expect(late.notices).toContain('another Dreadward is using it');
    late.session.sync();
    expect(late.view.question?.title).toBe('Your saves differ');
    expect(late.restart().camp.gold).toBe(25);
  });
});

describe('a game that stops between the save of a run’s end and', () => {
  it('its history has the run in the history at the next launch', async () => {
    const player = await arrive();
    disk.refuses = filesOf('history');
    player
      .run('relics:pit')
      .run('relics:tomb')
      .restart(() => (disk.refuses = NOTHING));
    expect(player.restart().history.map(({ dungeonName }) => dungeonName)).toEqual(['The Tomb', 'The Pit']);
  });

  it('its replay has the replay once it is played again', async () => {
    const player = await arrive();
    disk.refuses = filesOf('replay');
    player
      .enterFight('relics:pit')
      .finishRun()
      .restart(() => (disk.refuses = NOTHING));
    expect(player.do({ type: 'returnToCamp' }).history).toHaveLength(1);
    expect(await dreadward('replay', player.history[0].replayFile)).toMatchObject({ status: 0 });
  });
});
