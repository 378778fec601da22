import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULES_VERSION } from '../../../src-main/core/engine';
import { REPLAY_DOCUMENT } from '../../../src-main/saves';
import { seal } from '../../../src-main/saves/envelope';
import { arrive } from '../../support/arrive';
import { dreadward } from '../../support/cli';
import { tempFolder } from '../../support/services';

/** The replay of a run that takes two items, walks north, strikes until the moth dies, and leaves. */
async function tombReplay(edit = (_replay) => {}) {
  const [{ replayFile }] = (await arrive()).run('relics:tomb', 'moth').history;
  const replay = JSON.parse(readFileSync(replayFile, 'utf8')).data;
  edit(replay);
  writeFileSync(replayFile, seal(REPLAY_DOCUMENT, replay).text);
  return replayFile;
}

const sharpenMoth = ({ content }) =>
  (content.entries.monster.find(({ id }) => id === 'relics:moth').damage = 20);

describe('dreadward replay', () => {
  it('plays a run that was quit half way, from a copy of the file alone', async () => {
    const player = (await arrive({ freshSeed: () => 'again' })).run('relics:tomb');
    player.do({ type: 'packItem', itemId: 'relics:sabre' }).enterFight('base:ossuary').restart().finishRun();
    const copy = path.join(tempFolder(), 'sent by a friend.json');
    copyFileSync(player.history[0].replayFile, copy);

    const { status, stdout } = await dreadward('replay', copy);
    expect(stdout).toMatch(/^The Ossuary, seed "again": .*\nIt plays out as recorded\.\n$/);
    expect(status).toBe(0);
  });

  it('names the first command after which a figure differs', async () => {
    const { status, stdout } = await dreadward('replay', await tombReplay(sharpenMoth));
    expect(stdout).toMatch(
      /first differs at command 4, {"type":"skill","skillId":"base:strike"}: health is \d+ where the recording has \d+\./,
    );
    expect(status).toBe(1);
  });

  it('finds a difference that no figure shows yet', async () => {
    const toughenMoth = ({ content }) => content.entries.monster.find(({ id }) => id === 'relics:moth').hp++;
    const { stdout } = await dreadward('replay', await tombReplay(toughenMoth), '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      dungeon: 'relics:tomb',
      seed: 'moth',
      difference: { message: expect.stringContaining('something else in the run does not') },
    });
  });

  it('reports a command that is now refused', async () => {
    const file = await tombReplay(({ recording }) => (recording.steps[0].command = { type: 'flee' }));
    expect((await dreadward('replay', file)).stdout).toContain('command 1, {"type":"flee"}: it is refused.');
  });

  it('reads a replay of older rules, reports the mismatch, and still compares the figures', async () => {
    const age = ({ recording }) =>
      Object.assign(recording, { rulesVersion: 0, atStart: recording.atStart.with(3, 0) });
    const alike = await dreadward('replay', await tombReplay(age));
    expect(alike.stdout).toContain(
      `rules version 0, and this game has version ${RULES_VERSION}.\nIt plays out as recorded.`,
    );
    const changed = await dreadward(
      'replay',
      await tombReplay((replay) => [age(replay), sharpenMoth(replay)]),
    );
    expect(changed.stdout).toContain('first differs at command 4');
  });

  it.each([
    ['absent.json', 'is missing'],
    ['cut.json', 'is cut off or garbled'],
    ['newer.json', 'was written by a newer version'],
    ['pack.json', 'is not a Dreadward replay file'],
  ])('says why it cannot play %s', async (name, reason) => {
    const file = path.join(
      tempFolder({ 'cut.json': '{"for', 'newer.json': { format: 9 }, 'pack.json': { format: 1 } }),
      name,
    );
    expect(await dreadward('replay', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${file} ${reason}`),
    });
  });
});
