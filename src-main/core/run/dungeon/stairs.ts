import type { ContentRegistry } from '../../content/registry';
import {
  currentFloorOf,
  currentRoomOf,
  type DungeonState,
  type NavigationManager,
  type RoomInstanceState,
  roomOn,
} from '../../dungeon';
import { compareIds, createRNG, MAX_DREAD } from '../../foundation';
import { NO_FEE } from '../../items';
import { bless } from '../effects';
import { extract, type WayOut } from '../endings';
import type { Step } from '../place-rules';
import { refuse, type Verdict } from '../refusal';
import type { RunState } from '../state';
import { addScore, changeDread, isHeroDead } from '../vitals';
import { checkSeal } from '../watcher';
import { enter, meetResident } from './travel';
import { dungeonOf } from './whereabouts';

/** Once the boss is dead, every way out of its floor is free, and a win. */
export function isBossDead(dungeon: DungeonState): boolean {
  const floor = currentFloorOf(dungeon);
  const { contents } = roomOn(floor, floor.exitRoomId);
  return contents.type === 'boss' && contents.exitUnlocked;
}

/** What leaving the dungeon from a room of the present floor costs, or null where it has no way out. */
export function wayOutOf(dungeon: DungeonState, room: RoomInstanceState): WayOut | null {
  const early = wayOutBeforeBoss(dungeon, room);
  return isBossDead(dungeon) && (early || room.type === 'boss') ? { fee: NO_FEE, outcome: 'won' } : early;
}

function wayOutBeforeBoss(dungeon: DungeonState, { id, contents }: RoomInstanceState): WayOut | null {
  if (contents.type === 'threshold') {
    const { goldAmount: minGold, goldPercent, canPayWithItem: allowItem } = contents.retreatCost;
    return { fee: { minGold, goldPercent, allowItem }, outcome: 'extracted' };
  }
  if (contents.type !== 'stairwell' || !contents.canExtract) return null;
  const { goldAmount: minGold = 0, goldPercent = 0, type } = contents.extractionCost ?? {};
  const isTheEnd = !dungeon.floors[dungeon.currentFloor + 1] && id === currentFloorOf(dungeon).exitRoomId;
  return {
    fee: { minGold, goldPercent, allowItem: type === 'item' },
    outcome: isTheEnd ? 'won' : 'extracted',
  };
}

export function leaveDungeon(step: Step, payWithItemId: string | undefined): Verdict {
  const dungeon = dungeonOf(step.run);
  const wayOut = wayOutOf(dungeon, currentRoomOf(dungeon));
  return wayOut
    ? extract(step, wayOut, payWithItemId)
    : refuse('CANNOT_EXTRACT', 'There is no way out from here.');
}

export function boonsOffered(run: RunState, content: ContentRegistry): string[] {
  const { dungeonId, currentFloor } = dungeonOf(run);
  const pool = content.get('dungeon', dungeonId).boonPool ?? content.tuning.defaults.boonPool;
  const dealt = createRNG(run.seed).stream(`floor/${currentFloor}/boons`).shuffled(pool.toSorted(compareIds));
  return [...new Set(dealt)].slice(0, content.tuning.rooms.boonsOffered);
}

export function dreadPerDescent(run: RunState, content: ContentRegistry): number {
  return content.get('dungeon', run.dungeonId).dread?.perDescent ?? content.tuning.dread.descent;
}

export function descend(step: Step, navigation: NavigationManager, boonId: string | undefined): Verdict {
  const { run, content } = step;
  const sealed = checkSeal(run);
  if (sealed) return sealed;
  const dread = Math.min(MAX_DREAD, run.dread.level + dreadPerDescent(run, content));
  const dreadGained = dread - run.dread.level;
  const descent = navigation.descendFloor(dungeonOf(run), { dread, dreadGained });
  if (!descent.success) return descent.error;
  if (boonId !== undefined && !boonsOffered(run, content).includes(boonId)) {
    return refuse('CHOICE_NOT_FOUND', 'These stairs offer no such boon.');
  }

  changeDread(step, dreadGained, { kind: 'descent' });
  enter(step, descent.value);
  addScore(step, content.tuning.rooms.scorePerFloor);
  if (boonId !== undefined)
    bless(step, boonId, step.stream(`floor/${descent.value.dungeon.currentFloor}/boon`));
  if (!isHeroDead(step)) meetResident(step);
  return null;
}
