import type { Point } from '../../../../src-shared/commands/wilds';
import { msg } from '../../../../src-shared/words/message';
import { updateHero } from '../../combatant';
import type { CommandOf, CommandRule, Situation, Step } from '../../engine';
import { checkLockpick, pickLock } from '../../features';
import { refuse } from '../../foundation';
import { carriedItems, without } from '../../hero';
import { type CurrentChunk, currentChunkOf, spend } from './current-chunk';
import { manhattan } from './land/geometry';
import type { Tile } from './land/tiles';

const DOOR = 'door';

export const NO_KEY = refuse(
  'PATH_BLOCKED',
  msg('The keep is locked. Its key lies somewhere in these ruins.'),
);

/** The door of the chunk's keep, while it is still locked. */
export function lockedDoorOf({ chunk, memory }: CurrentChunk): Point | null {
  return chunk.stronghold?.locked && !memory.spent.includes(DOOR) ? chunk.stronghold.keep.door : null;
}

/** A tile as it now is: the keep's door is the only one that can change. */
export function tileNow(current: CurrentChunk, generated: Tile): Tile {
  return generated === 'lockedDoor' && !lockedDoorOf(current) ? 'openDoor' : generated;
}

export function isAtLockedDoor(current: CurrentChunk): boolean {
  const door = lockedDoorOf(current);
  return door !== null && manhattan(door, current.place.at) === 1;
}

/** A keep's key opens no other. */
function leaveKeyInLock(step: Step, { world }: CurrentChunk): void {
  const { hero } = step.run;
  const key = carriedItems(hero).find(({ templateId }) => templateId === world.keepKey);
  if (key) updateHero(step, { ...without(hero, key), keys: hero.keys.filter((each) => each !== key) });
}

export function openKeep(step: Step): void {
  const current = currentChunkOf(step.run, step.content);
  if (current.visit.hasKey) leaveKeyInLock(step, current);
  spend(step, DOOR);
  step.emit({ type: 'NOTICED', what: 'keepOpened', name: null });
}

/** Whoever has the key is not offered the lockpick. */
function unlockings({ run, content }: Situation): CommandOf<'unlockKeep'>[] {
  const current = currentChunkOf(run, content);
  return isAtLockedDoor(current)
    ? [{ type: 'unlockKeep', using: current.visit.hasKey ? 'key' : 'lockpick' }]
    : [];
}

export const unlockKeepRule: CommandRule<'unlockKeep'> = {
  during: ['peace'],
  candidates: unlockings,
  check(situation, { using }) {
    const [offered] = unlockings(situation);
    if (!offered) return refuse('NOT_HERE', msg('There is no locked door here.'));
    if (using === 'key') return offered.using === 'key' ? null : NO_KEY;
    return offered.using === 'key' ? refuse('NOT_HERE', msg('You have its key.')) : checkLockpick(situation);
  },
  perform(step, { using }) {
    if (using === 'lockpick') pickLock(step);
    openKeep(step);
  },
};
