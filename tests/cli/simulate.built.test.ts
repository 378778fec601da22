import { describe, expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { tempFolder } from '../support/services';

describe('dreadward simulate', () => {
  it('prints JSON alone, with counts that add up to the runs', async () => {
    const { status, stdout } = await dreadward(
      ...'simulate ossuary --runs 8 --leave-at 3 --seed cave --json'.split(' '),
    );
    const report = JSON.parse(stdout);
    expect(status).toBe(0);
    expect(report).toMatchObject({
      dungeonId: 'base:ossuary',
      bot: 'careful',
      seed: 'cave',
      leaveAt: 3,
      runs: 8,
      won: 0,
      stuck: 0,
    });
    expect(report.extracted + report.died).toBe(8);
    expect(report.floors[2].left).toBe(report.extracted);
  });

  it('prints deaths by floor and by monster, the Dread curve and the loot', async () => {
    const { stdout } = await dreadward(...'simulate ossuary --runs 10 --bot reckless'.split(' '));
    expect(stdout).toContain('The Ossuary: 10 runs by reckless, going to the end, from seed 1');
    expect(stdout).toMatch(/Floor +Reached +Died +Left +Dread +Health +Gold\n1 +10 /);
    expect(stdout).toMatch(/Killed by +Runs +Share\n\w/);
    expect(stdout).toContain('Banked per attempt');
  });

  it('plays at a depth, with the Dread that the items wager', async () => {
    const call = 'simulate ossuary --runs 1 --bot random --leave-at 1 --depth 10 --items daybreak --json';
    const report = JSON.parse((await dreadward(...call.split(' '))).stdout);
    expect(report).toMatchObject({ depth: 10, stuck: 0 });
    expect(report.floors[0].meanDread).toBeGreaterThan(0);
  });

  it('plays whole profiles to the ending of a pack’s campaign', async () => {
    const rooms = [
      { id: 'hall', exits: [{ direction: 'north', to: 'stairs' }] },
      { id: 'stairs', type: 'stairwell' },
    ];
    const goals = [
      { id: 'out', dungeon: 'walk', condition: { type: 'win', dungeon: 'walk' }, next: 'Walk.' },
    ];
    const mods = tempFolder({
      'stroll/pack.json': { format: 1, id: 'stroll', name: 'Stroll', version: '1.0.0' },
      'stroll/dungeons/walk.json': {
        id: 'walk',
        name: 'Walk',
        floors: [{ floor: 1, layoutType: 'authored', rooms }],
      },
      'stroll/campaigns/stroll.json': { id: 'tale', name: 'Tale', goals },
      'stroll/camps/camp.json': { patch: 'base:camp', campaign: 'tale' },
    });
    const { stdout } = await dreadward('simulate', '--campaign', '--runs', '2', '--json', '--mods', mods);
    expect(JSON.parse(stdout)).toMatchObject({ profiles: 2, finished: 2, medianRuns: 1 });
  });

  it('plays the Wilds', async () => {
    const { stdout } = await dreadward(...'simulate wilds --runs 2 --leave-at 2'.split(' '));
    expect(stdout).toContain('The Wilds: 2 runs by careful, leaving at floor 2');
    expect(stdout).toMatch(/Extracted +2 /);
  });

  it('names the seeds on which a mod’s dungeon cannot be finished', async () => {
    const rooms = [
      { id: 'cell', exits: [{ direction: 'north', to: 'stairs', flag: 'never_set' }] },
      { id: 'stairs', type: 'stairwell' },
    ];
    const mods = tempFolder({
      'oubliette.json': {
        id: 'oubliette',
        name: 'Oubliette',
        floors: [{ floor: 1, layoutType: 'authored', rooms }],
      },
    });
    const { stdout } = await dreadward('simulate', 'oubliette', '--runs', '2', '--mods', mods);
    expect(stdout).toMatch(/Stuck +2 +100.0%/);
    expect(stdout).toContain('Seeds that got stuck: 1, 2');
  });

  it.each([
    ['ossuery', 'Did you mean "ossuary"?'],
    ['ossuary --bot brave', 'careful, trusting, paranoid, blind, rote, greedy, reckless, random'],
    ['ossuary --depth 11', '--depth is 11, but the depths are 0, 1,'],
    ['wilds --depth 1', 'there are no depths in The Wilds'],
    ['ossuary --campaign', '--campaign takes no dungeon.'],
    ['--campaign --depth 1', 'cannot be used with'],
    ['--runs 1', 'Name a dungeon'],
    ['ossuary --runs 0', 'Give a whole number from 1'],
    ['ossuary --leave-at 6', '--leave-at is 6, but The Ossuary has 5 floors.'],
  ])('refuses "%s" as a wrong call', async (args, message) => {
    const { status, stdout, stderr } = await dreadward('simulate', ...args.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(message);
  });
});
