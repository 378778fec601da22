// The game's session as a startup snapshot, with its code and packs already loaded, so that it is cheap to start
// and so to kill. It sends the view that it opens at, and then answers each command.
import { readFileSync } from 'node:fs';
import { startupSnapshot } from 'node:v8';
import { createContentRegistry } from '../../../src-main/core/content';
import { openGameSession } from '../../../src-main/host/game';

const { data, entries, tuning, packs } = JSON.parse(readFileSync('setting.json', 'utf8'));
const load = { registry: createContentRegistry(entries, tuning), packs, problems: [], currentId: (id) => id };
const ignore = () => {};

// The lock's library listens for signals, and a snapshot can hold no listener.
for (const event of process.eventNames())
  if (String(event).startsWith('SIG')) process.removeAllListeners(event);

startupSnapshot.setDeserializeMainFunction(() => {
  const session = openGameSession({
    library: { current: () => load, subscribe: () => ignore },
    services: {
      folders: { data },
      clock: Date.now,
      log: console,
      settings: { repair: () => null },
      steam: { accountId: null, setPresence: ignore, unlockAchievement: ignore },
      changes: { announce: ignore },
    },
  });
  process.on('message', (request) => process.send(session.sendCommand(request)));
  process.send(session.getView());
});
