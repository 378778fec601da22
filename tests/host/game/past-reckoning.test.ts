import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { pastReckoning } from '../../../src-main/host/game/past-reckoning';
import { readDocument, REPLAY_DOCUMENT } from '../../../src-main/saves';
import { makeTempFolder, removeFolder } from '../../support/folders';
import { Player } from '../../support/player';

let data: string;
let player: Player;

beforeEach(async () => {
  data = makeTempFolder();
  player = await Player.open(data);
});

afterEach(async () => {
  await player.close();
  removeFolder(data);
});

function endRun(dungeonId: string) {
  player.do({ type: 'startRun', dungeonId, seed: 'again' });
  if (dungeonId === 'base:wilds') player.do({ type: 'abandon' });
  const { reckoning } = player.finishRun().screen('end');
  player.do({ type: 'returnToCamp' });
  return { reckoning, ...player.history[0]! };
}

it('gives each past run the reckoning that its end screen had, after a restart too', () => {
  const runs = [endRun('base:ossuary'), endRun('base:wilds')];
  player.restart();
  for (const { id, reckoning } of runs) {
    expect(reckoning).not.toEqual([]);
    expect(player.session.getReckoning(id)).toEqual({ success: true, value: reckoning });
  }
});

it('plays a replay that does not hold its end, and refuses one that now plays otherwise', () => {
  const { reckoning, replayFile } = endRun('base:ossuary');
  const replay = { ...(readDocument(REPLAY_DOCUMENT, replayFile!) as any).value, ended: undefined };
  expect(pastReckoning(replay)).toEqual({ success: true, value: reckoning });
  replay.recording.steps[0].after[0] += 1;
  expect(pastReckoning(replay)).toMatchObject({ error: { message: expect.stringMatching(/older rules/) } });
});

it('says so when the replay is damaged, and opens none that the history does not name', () => {
  const { id, replayFile } = endRun('base:ossuary');
  cpSync(replayFile!, path.join(data, 'saves', 'other.json'));
  writeFileSync(replayFile!, '{');
  for (const runId of [id, '../other']) {
    expect(player.session.getReckoning(runId)).toMatchObject({ error: { code: 'NO_RECKONING' } });
  }
});
