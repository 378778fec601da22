import { dirname, resolve } from 'node:path';
import type { CommandContext } from './context';

/** How to check and play a pack that has just been written to `dir`. */
export function nextSteps(context: CommandContext, dir: string): string[] {
  const { mods, installedMods } = context.services().folders;
  const isInstalled = mods.some(({ path }) => path === dirname(resolve(dir)));
  const typed = /^[\w./\\:-]+$/.test(dir) ? dir : `"${dir}"`;
  return [
    `Check it:  dreadward check ${typed}`,
    isInstalled
      ? 'Play it:   start the game. It is in the dungeon list.'
      : `Play it:   move the folder into ${installedMods}, or run dreadward play --mods ${typed}`,
  ];
}
