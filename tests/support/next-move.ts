import type { Command } from '../../src-shared/commands';
import type { RunView } from '../../src-shared/views/run';
import { optionsOf } from './play';

const BY_PREFERENCE: readonly Command['type'][] = ['skill', 'take', 'extract', 'move'];

/** Strikes, takes what lies about, walks on, and leaves by the first stairwell. */
export function nextMove({ choices }: RunView) {
  const commands = optionsOf(choices).flatMap(({ unavailable, command }) =>
    unavailable === null ? [command] : [],
  );
  const preferred = BY_PREFERENCE.flatMap((wanted) => commands.filter(({ type }) => type === wanted));
  return preferred[0] ?? commands[0];
}
