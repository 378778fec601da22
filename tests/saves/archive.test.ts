import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Archive, REPLAYS_KEPT } from '../../src-main/saves/archive';
import { pastRun } from '../support/saves';
import { tempFolder } from '../support/services';

it('keeps every run in the history and the latest 50 replays, whatever the clock said', () => {
  const folder = tempFolder({ 'replays/my best run.json': 'mine' });
  const archive = new Archive(folder);
  // Each run is dated a year before the last.
  const ids = Array.from({ length: REPLAYS_KEPT + 3 }, (_, index) => `${2100 - index}-01-01_000000_a`);
  for (const [index, id] of ids.entries()) {
    archive.addRun({ record: pastRun(index, { id }) });
    if (index >= REPLAYS_KEPT - 1) archive.flush();
  }

  const kept = [...ids.slice(3).map((id) => `${id}.json`), 'my best run.json'];
  expect(readdirSync(path.join(folder, 'replays')).sort()).toEqual(kept.sort());
  const reopened = new Archive(folder);
  reopened.refresh();
  expect(reopened.records.map(({ id }) => id)).toEqual(ids);
  expect([reopened.replayFileOf(ids[2]), reopened.replayFileOf(ids[3])]).toEqual([null, expect.any(String)]);
});

it('holds one ending for each run: the first', () => {
  const archive = new Archive(tempFolder());
  const second = pastRun(1, { outcome: 'extracted' });
  for (const record of [pastRun(0), pastRun(1), pastRun(0), second]) archive.addRecord(record);
  expect(archive.records).toEqual([pastRun(0), pastRun(1)]);
});
