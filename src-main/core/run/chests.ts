import { type Chest, type ChestAction, chestActions, findLockpick, isChestKnown } from '../encounters';
import { err, type LootDropState, ok, type Result, type SeededRNG } from '../foundation';
import { without } from '../items';
import { collect, lootTableFor, rollHaul } from './gains';
import type { Step } from './place-rules';
import { type Refusal, refuse, type Verdict } from './refusal';
import { changeDread, changeHealth, isHeroDead, spendTurns, updateHero } from './vitals';

export const NO_LOCKPICK = refuse('ITEM_NOT_FOUND', 'Needs a lockpick.');

/** What has become of the chest, for its place to record. */
export interface ChestChange extends Partial<Chest> {
  readonly loot?: readonly LootDropState[];
}

interface Attempt {
  readonly action: ChestAction;
  /** Left out, the table for the kind of chest. */
  readonly lootTableId?: string;
}

export function handleChest(
  step: Step,
  chest: Chest,
  { action, lootTableId }: Attempt,
): Result<ChestChange, Refusal> {
  if (!chestActions(chest, step.run.hero, step.content).includes(action)) {
    return err(refuse('NOT_HERE', 'That cannot be done with this chest.'));
  }
  if (action === 'examine') {
    step.emit({ type: 'CHEST_HANDLED', how: chest.trapped ? 'foundTrapped' : 'foundSafe' });
    spendTurns(step, 1);
    return ok({ examined: true });
  }

  const rng = step.stream(step.surroundings().site);
  const refusal = action === 'pick' ? pickLock(step) : null;
  if (refusal) return err(refusal);
  if (action === 'force') forceLock(step, rng.stream('lock'));
  const trapTriggered = chest.trapped && !isHeroDead(step) && meetTrap(step, chest, rng.stream('trap'));
  if (isHeroDead(step)) return ok({ trapTriggered });

  step.emit({ type: 'CHEST_HANDLED', how: 'opened' });
  const haul = rollHaul(step, lootTableId ?? lootTableFor(step, chest.chestType), rng.stream('loot'));
  return ok({ opened: true, trapTriggered, loot: collect(step, haul) });
}

/** Spends a lockpick, on a chest or a door. */
export function pickLock(step: Step): Verdict {
  const lockpick = findLockpick(step.run.hero, step.content);
  if (!lockpick) return NO_LOCKPICK;
  updateHero(step, without(step.run.hero, lockpick));
  step.emit({ type: 'CHEST_HANDLED', how: 'picked' });
  return null;
}

function forceLock(step: Step, rng: SeededRNG): void {
  step.emit({ type: 'CHEST_HANDLED', how: 'forced' });
  changeHealth(step, -rng.roll(step.content.tuning.rooms.chests.forceDamage), { kind: 'lock' });
  spendTurns(step, 1);
}

/** Returns whether it sprang. Only a trap that is known can be disarmed. */
function meetTrap(step: Step, chest: Chest, rng: SeededRNG): boolean {
  const { rooms, dread } = step.content.tuning;
  const disarmed = rng.chance(rooms.chests.disarmChance) && isChestKnown(chest, step.run.hero, step.content);
  step.emit({ type: 'CHEST_HANDLED', how: disarmed ? 'disarmed' : 'trapSprung' });
  if (disarmed) return false;
  changeHealth(step, -rng.roll(rooms.chests.trapDamage), { kind: 'trap' });
  changeDread(step, dread.trap, { kind: 'trap' });
  return true;
}
