import { carriedItems, without } from '../../items';
import { manhattan, type Point, type Tile } from '../../overworld';
import { pickLock } from '../chests';
import type { Step } from '../place-rules';
import { refuse, type Verdict } from '../refusal';
import { updateHero } from '../vitals';
import { type Locale, localeOf, spend } from './whereabouts';

const DOOR = 'door';

export const NO_KEY = refuse('PATH_BLOCKED', 'The keep is locked. Its key lies somewhere in these ruins.');

/** The door of the chunk's keep, while it is still locked. */
export function lockedDoorOf({ chunk, memory }: Locale): Point | null {
  return chunk.stronghold?.locked && !memory.spent.includes(DOOR) ? chunk.stronghold.keep.door : null;
}

/** A tile as it now is: the keep's door is the only one that can change. */
export function tileNow(locale: Locale, generated: Tile): Tile {
  return generated === 'lockedDoor' && !lockedDoorOf(locale) ? 'openDoor' : generated;
}

export function isAtLockedDoor(locale: Locale): boolean {
  const door = lockedDoorOf(locale);
  return door !== null && manhattan(door, locale.place.at) === 1;
}

/** A keep's key opens no other. */
function leaveKeyInLock(step: Step, { world }: Locale): void {
  const { hero } = step.run;
  const key = carriedItems(hero).find(({ templateId }) => templateId === world.wilds.keepKey);
  if (key) updateHero(step, { ...without(hero, key), keys: hero.keys.filter((each) => each !== key) });
}

export function unlockKeep(step: Step, using: 'key' | 'lockpick'): Verdict {
  const locale = localeOf(step.run, step.content);
  if (!isAtLockedDoor(locale)) return refuse('NOT_HERE', 'There is no locked door here.');
  if (using === 'key' && !locale.visit.hasKey) return NO_KEY;
  const refusal = using === 'lockpick' ? pickLock(step) : null;
  if (refusal) return refusal;
  if (locale.visit.hasKey) leaveKeyInLock(step, locale);
  spend(step, DOOR);
  step.emit({ type: 'NARRATED', text: 'The door of the keep grinds open.' });
  return null;
}
