import { closeSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { savedGameFiles } from '../../support/saves';
import { openTimedHost } from '../host';
import { milliseconds, race } from '../timing';

function bareWrite(file: string, bytes: Buffer) {
  const descriptor = openSync(`${file}.tmp`, 'w');
  writeFileSync(descriptor, bytes);
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(`${file}.tmp`, file);
}

export async function measure() {
  const host = await openTimedHost(savedGameFiles({ historyLength: 1000 }));
  const times = await race(
    {
      ours: host.playOn,
      baseline: () => {
        const bytes = readFileSync(path.join(host.data, 'saves', 'game.json'));
        return milliseconds(() => bareWrite(path.join(host.data, 'bare.json'), bytes));
      },
    },
    { warmUp: 100, rounds: 1000 },
  );
  await host.close();
  return [{ work: 'A command, durable save included', unit: 'ms', ...times, aim: 3 }];
}
