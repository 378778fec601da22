import { msg } from '../../../../src-shared/words/message';
import { HERO, isHeroDead } from '../../combatant';
import type { ContentRegistry } from '../../content';
import { alteredDread, boundedDread, checkSeal, setDread } from '../../dread';
import type { CommandOf, CommandRule, RunState, Situation } from '../../engine';
import { dealPicks, takePick, type WayOut } from '../../features';
import { orThrow, refuse } from '../../foundation';
import { NO_FEE } from '../../hero';
import { addScore } from '../../loot';
import { dungeonOf } from './current-dungeon';
import { planDescent } from './navigation/journeys';
import { currentFloorOf, currentRoomOf, roomOn } from './rooms';
import type { DungeonState, RoomInstanceState } from './state';
import { asSafe, enter, meetRoom, navigationOf } from './walking';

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

function dreadPerDescent(run: RunState, content: ContentRegistry): number {
  return content.get('dungeon', run.dungeonId).dread?.perDescent ?? content.tuning.dread.descent;
}

function descents(situation: Situation): CommandOf<'descend'>[] {
  const { contents } = currentRoomOf(dungeonOf(situation.run));
  if (contents.type !== 'stairwell' || !contents.leadsToNextFloor) return [];
  const boons = dealPicks(situation, `floor/${dungeonOf(situation.run).currentFloor}/boons`);
  return boons.length > 0 ? boons.map((boonId) => ({ type: 'descend', boonId })) : [{ type: 'descend' }];
}

export const descendRule: CommandRule<'descend'> = {
  during: ['peace'],
  candidates: descents,
  check(situation, { boonId }) {
    const planned = planDescent(dungeonOf(situation.run), 0);
    const isOffered = descents(situation).some((each) => each.boonId === boonId);
    return (
      checkSeal(situation.run) ??
      (planned.success ? null : planned.error) ??
      (isOffered ? null : refuse('CHOICE_NOT_FOUND', msg('Take one of the boons that these stairs offer.')))
    );
  },
  perform(step, { boonId }) {
    const gain = alteredDread(step, dreadPerDescent(step.run, step.content));
    const before = step.run.dread.level;
    const dread = boundedDread(step, before + gain);
    const descent = orThrow(
      navigationOf(step).descendFloor(dungeonOf(step.run), { dread, dreadGained: dread - before }),
    );
    setDread(step, dread, { kind: 'descent' });
    enter(step, descent);
    addScore(step, step.content.tuning.rooms.scorePerFloor);
    step.fire('descend', HERO);
    if (boonId !== undefined && !isHeroDead(step))
      takePick(step, boonId, step.dice(`floor/${step.run.floor}/boon`));
    meetRoom(step, descent, asSafe);
  },
};
