import type { JsonDocument } from './json/document';
import { isObject } from './json/values';
import type { ProblemLog } from './problems/problem';

/** The keys that an earlier release had in `combat.json`, and what to do with each. */
const MOVED_KEYS: ReadonlyMap<string, string> = new Map([
  [
    'hero',
    'Write "bagSize" at the top of this file. "health" and "unarmedDamage" are "health" and "damage" of the hero "base:delver".',
  ],
  [
    'stamina',
    '"max", "start" and "perTurn" are "base" of the stats "base:maxStamina", "base:startingStamina" and "base:staminaPerTurn". ' +
      'The rest is in the skills "base:heavy", "base:dodge" and "base:guard".',
  ],
  ['heavyMultiplier', 'It is in "damage" of the skill "base:heavy".'],
  ['guard', 'It is in "triggers" of the skill "base:guard".'],
  ['statuses', 'It is in "triggers" of the statuses "base:poison", "base:bleed" and "base:weakness".'],
]);

/** Logs each key of `combat.json` that is now the base pack's, and says whether there was one. */
export function reportMovedKeys(combat: unknown, document: JsonDocument, log: ProblemLog): boolean {
  const moved = [...MOVED_KEYS].filter(([key]) => isObject(combat) && Object.hasOwn(combat, key));
  for (const [key, whereTo] of moved) {
    const message = `"${key}" has moved, so take it out. ${whereTo} A pack's patch can change that.`;
    log.error('unknown-field', message, document.keyAt([key]));
  }
  return moved.length > 0;
}
