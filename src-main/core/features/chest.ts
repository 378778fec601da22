import { z } from 'zod';
import { msg } from '../../../src-shared/words/message';
import { changeHealth } from '../combat';
import { HERO, isHeroDead, statOf, updateHero } from '../combatant';
import type { RoomsTuning } from '../content';
import { changeDread, spendTurns } from '../dread';
import type { CommandOf, CommandRule, PlacedSituation, Situation, Step } from '../engine';
import {
  type Dice,
  type Immutable,
  lootDropSchema,
  NOT_HERE,
  refuse,
  type SeededRNG,
  type Verdict,
} from '../foundation';
import { findLockpick, without } from '../hero';
import { collect, lootTableFor, rollHaul } from '../loot';

export const chestSchema = z.strictObject({
  type: z.literal('treasure'),
  chestType: z.enum(['standard', 'locked', 'ornate']),
  opened: z.boolean(),
  trapped: z.boolean(),
  trapTriggered: z.boolean(),
  examined: z.boolean(),
  loot: z.array(lootDropSchema),
  lootCollected: z.boolean(),
});

export type TreasureRoomContents = Immutable<z.infer<typeof chestSchema>>;

type Chest = TreasureRoomContents;
type ChestAction = CommandOf<'chest'>['action'];

export function treasureContents({ chestType, trapped }: Pick<Chest, 'chestType' | 'trapped'>): Chest {
  return {
    type: 'treasure',
    chestType,
    opened: false,
    trapped,
    trapTriggered: false,
    examined: false,
    loot: [],
    lootCollected: false,
  };
}

export function rollChest(chestType: Chest['chestType'], tuning: RoomsTuning, rng: SeededRNG): Chest {
  return treasureContents({ chestType, trapped: rng.chance(tuning.chests.trapChance[chestType]) });
}

/** Whether the hero knows if it is trapped. */
export function isChestKnown(situation: Situation, chest: Chest): boolean {
  return chest.examined || statOf(situation, HERO, 'trapSense') > 0;
}

export function checkLockpick({ run, content }: Situation): Verdict {
  return findLockpick(run.hero, content) ? null : refuse('ITEM_NOT_FOUND', msg('Needs a lockpick.'));
}

/** Spends a lockpick, on a chest or a door. */
export function pickLock(step: Step): void {
  const lockpick = findLockpick(step.run.hero, step.content);
  if (lockpick) updateHero(step, without(step.run.hero, lockpick));
  step.emit({ type: 'CHEST_HANDLED', how: 'picked' });
}

function closedChest(situation: PlacedSituation): Chest | null {
  const feature = situation.rules.featureAtHand(situation)?.feature;
  return feature?.type === 'treasure' && !feature.opened ? feature : null;
}

function actionsOn(situation: PlacedSituation): ChestAction[] {
  const chest = closedChest(situation);
  if (!chest) return [];
  const openings: ChestAction[] = chest.chestType === 'locked' ? ['pick', 'force'] : ['open'];
  return isChestKnown(situation, chest) ? openings : [...openings, 'examine'];
}

function isTrapped(step: Step, chest: Chest): boolean {
  return isChestKnown(step, chest)
    ? chest.trapped
    : step.luck.unseen(
        () => chest.trapped,
        () => [true, false],
      );
}

function examine(step: Step, chest: Chest): void {
  step.emit({ type: 'CHEST_HANDLED', how: isTrapped(step, chest) ? 'foundTrapped' : 'foundSafe' });
  step.place.saveFeature({ ...chest, examined: true });
  spendTurns(step, 1);
}

function forceLock(step: Step, dice: Dice): void {
  step.emit({ type: 'CHEST_HANDLED', how: 'forced' });
  changeHealth(step, HERO, -dice.roll(step.content.tuning.rooms.chests.forceDamage), {
    cause: { kind: 'lock' },
  });
  spendTurns(step, 1);
}

/** Returns whether it sprang. Only a trap that is known can be disarmed. */
function meetTrap(step: Step, chest: Chest, dice: Dice): boolean {
  const { rooms, dread } = step.content.tuning;
  const disarmed = dice.chance(isChestKnown(step, chest) ? rooms.chests.disarmChance : 0);
  step.emit({ type: 'CHEST_HANDLED', how: disarmed ? 'disarmed' : 'trapSprung' });
  if (disarmed) return false;
  changeHealth(step, HERO, -dice.roll(rooms.chests.trapDamage), { cause: { kind: 'trap' } });
  changeDread(step, dread.trap, { kind: 'trap' });
  return true;
}

function open(step: Step, chest: Chest, action: ChestAction): void {
  const { spot } = step.surroundings();
  if (action === 'pick') pickLock(step);
  if (action === 'force') forceLock(step, step.dice(`${spot}/lock`));
  const trapTriggered =
    !isHeroDead(step) && isTrapped(step, chest) && meetTrap(step, chest, step.dice(`${spot}/trap`));
  if (isHeroDead(step)) {
    step.place.saveFeature({ ...chest, trapTriggered });
    return;
  }

  step.emit({ type: 'CHEST_HANDLED', how: 'opened' });
  const windfall = step.rules.featureAtHand(step)?.wasCaught ? step.content.tuning.dread.doors : undefined;
  if (windfall) step.emit({ type: 'CATCH_PAID', roomType: 'treasure' });
  const loot = collect(
    step,
    rollHaul(step, lootTableFor(step, chest.chestType), step.stream(`${spot}/loot`), windfall),
  );
  step.place.saveFeature({
    ...chest,
    opened: true,
    trapTriggered,
    loot,
    lootCollected: loot.every(({ collected }) => collected),
  });
  step.fire('chestOpened', HERO);
}

export const chestRule: CommandRule<'chest'> = {
  during: ['peace'],
  candidates: (situation) => actionsOn(situation).map((action) => ({ type: 'chest', action })),
  check(situation, { action }) {
    if (!actionsOn(situation).includes(action)) return NOT_HERE;
    return action === 'pick' ? checkLockpick(situation) : null;
  },
  perform(step, { action }) {
    const chest = closedChest(step);
    if (chest && action === 'examine') examine(step, chest);
    else if (chest) open(step, chest, action);
  },
};
