import type { ContentRegistry } from '../../content/registry';
import { currentRoomOf, type DungeonState, type NavigationError, type NavigationResult } from '../../dungeon';
import { type Result, valueForFloor, withEntry } from '../../foundation';
import { advance } from '../advance';
import { beginFight } from '../fight/begin';
import { NOT_HERE } from '../features';
import type { Step } from '../place-rules';
import type { Verdict } from '../refusal';
import { spendTurns } from '../vitals';
import { noteMove } from '../watcher';
import { dungeonOf, dungeonPlaceOf, planOf, updatePlace } from './whereabouts';

/** Before the hero's own modifiers. */
export function dreadPerRoom(dungeon: DungeonState, content: ContentRegistry): number {
  return (
    planOf(dungeon, dungeon.currentFloor, content).dreadPerRoom ??
    valueForFloor(content.tuning.dread.perRoomByFloor, dungeon.currentFloor)
  );
}

/** Takes on the dungeon that the navigation manager has returned. */
export function enter(step: Step, { dungeon, currentRoom, firstVisit }: NavigationResult): void {
  const { entries } = dungeonPlaceOf(step.run);
  updatePlace(step, { dungeon });
  if (firstVisit) {
    const entry = { visit: Object.keys(entries).length, dread: step.run.dread.level };
    updatePlace(step, { entries: withEntry(entries, currentRoom.id, entry) });
  }
  step.run = step.bus.drain(step.run);
}

export function walk(step: Step, move: Result<NavigationResult, NavigationError>): Verdict {
  if (!move.success) return move.error;
  const { currentRoom, firstVisit, explorationTurnsAdded, dungeon } = move.value;
  const door = currentRoomOf(dungeonOf(step.run)).connections.find(
    ({ targetRoomId }) => targetRoomId === currentRoom.id,
  );

  noteMove(step);
  enter(step, move.value);
  step.emit({ type: 'WALKED', direction: door?.direction ?? null });
  if (firstVisit) advance(step, dreadPerRoom(dungeon, step.content), { kind: 'room' });
  spendTurns(step, explorationTurnsAdded);
  meetResident(step);
  return null;
}

/** A monster attacks on entry, unless it is passive. */
export function meetResident(step: Step): void {
  const { contents } = currentRoomOf(dungeonOf(step.run));
  if (contents.type !== 'combat' || !contents.passive) attackResident(step);
}

export function attackResident(step: Step): Verdict {
  const { id: lairId, contents } = currentRoomOf(dungeonOf(step.run));
  if (!('defeated' in contents) || contents.defeated) return NOT_HERE;
  if (contents.type === 'boss') {
    beginFight(step, {
      monsterId: contents.bossTemplateId,
      instanceId: contents.bossInstanceId,
      lairId,
      rank: 'boss',
    });
  } else {
    const { enemyTemplateId: monsterId, enemyInstanceId: instanceId, isElite, wounds, bouts } = contents;
    beginFight(step, { monsterId, instanceId, lairId, wounds, bouts, rank: isElite ? 'elite' : undefined });
  }
  return null;
}
