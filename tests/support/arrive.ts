import { onTestFinished } from 'vitest';
import { type Circumstances, Player } from './player';
import { installed } from './relics-pack';
import { tempFolder } from './services';

/** A player for the running test, on a new data folder that holds the Relics pack and `files`. */
export async function arrive({
  files = {},
  ...circumstances
}: Circumstances & { files?: Record<string, unknown> } = {}) {
  const player = await Player.open(tempFolder({ ...installed(), ...files }), circumstances);
  onTestFinished(() => player.close());
  return player;
}
