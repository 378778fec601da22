import type { Rank } from '../../../../src-shared/vocabulary';
import { beginFight, type Challenger } from '../../combat';
import { HERO, isHeroDead } from '../../combatant';
import type { ContentRegistry } from '../../content';
import { advance, noteMove, spendTurns, wasCaught } from '../../dread';
import type { CommandRule, Situation, Step } from '../../engine';
import { NOT_HERE, orThrow, valueForFloor, type Verdict } from '../../foundation';
import { dungeonOf, dungeonPlaceOf, passesOf, planOf, updatePlace } from './current-dungeon';
import { backtrackTargets } from './navigation/backtracking';
import { doorTo, holdsFight } from './navigation/doors';
import { planBacktrack, planMove, type Planned } from './navigation/journeys';
import { createNavigationManager, type NavigationManager } from './navigation/manager';
import { type NavigationOption, navigationOptions } from './navigation/options';
import { previewFor } from './navigation/previews';
import type { NavigationResult } from './navigation/travel';
import { currentRoomOf } from './rooms';
import { showFromOutside, type ShownSign } from './shown-rooms';
import type { DungeonState, RoomInstanceState } from './state';

export function navigationOf({ bus, content }: Step): NavigationManager {
  return createNavigationManager(bus, content.tuning.dungeon.backtracking);
}

/** Before the hero's own modifiers. */
function dreadPerRoom(dungeon: DungeonState, content: ContentRegistry): number {
  return (
    planOf(dungeon, dungeon.currentFloor, content).dreadPerRoom ??
    valueForFloor(content.tuning.dread.perRoomByFloor, dungeon.currentFloor)
  );
}

/** Takes on the dungeon that the navigation manager has returned. */
export function enter(step: Step, { dungeon, currentRoom, firstVisit }: NavigationResult): void {
  const { entries } = dungeonPlaceOf(step.run);
  updatePlace(step, { dungeon });
  step.update({ floor: currentRoom.floor });
  if (firstVisit) {
    const entry = { visit: Object.keys(entries).length, dread: step.run.dread.level };
    updatePlace(step, { entries: { ...entries, [currentRoom.id]: entry } });
  }
  step.run = step.bus.drain(step.run);
}

function residentOf({ id: lairId, contents }: RoomInstanceState): Challenger | null {
  if (!('defeated' in contents) || contents.defeated) return null;
  if (contents.type === 'boss')
    return { monsterId: contents.bossTemplateId, instanceId: contents.bossInstanceId, lairId, rank: 'boss' };
  const {
    enemyTemplateId: monsterId,
    enemyInstanceId: instanceId,
    isElite,
    wounds,
    bouts,
    escort,
  } = contents;
  return { monsterId, instanceId, lairId, wounds, bouts, ...(isElite ? { rank: 'elite' } : { escort }) };
}

/** A monster attacks on entry, unless it is passive. */
function attackerIn(room: RoomInstanceState): Challenger | null {
  return holdsFight(room) ? residentOf(room) : null;
}

/** Who could be waiting, by a room's sign. A sign names no monster, so any will stand in. */
function attackersPromised(
  { content }: Situation,
  lairId: string,
  shown: ShownSign | null,
): (Challenger | null)[] {
  const standIn = (rank: Rank): Challenger => ({
    monsterId: content.tuning.defaults.fallbackMonster,
    instanceId: lairId,
    lairId,
    rank,
  });
  if (!shown || shown.type === 'hidden') return [null, standIn('elite')];
  return [shown.preview.enemyTypeHint ? standIn(shown.preview.enemyTypeHint) : null];
}

/** What a room does to the hero who has just come in. `shown` is what its sign said, for a new one. */
export function meetRoom(
  step: Step,
  { currentRoom: room, firstVisit }: NavigationResult,
  shown: () => ShownSign | null,
): void {
  if (firstVisit) step.fire('roomEntered', HERO);
  if (isHeroDead(step)) return;
  const attacker = firstVisit
    ? step.luck.unseen(
        () => attackerIn(room),
        () => attackersPromised(step, room.id, shown()),
      )
    : attackerIn(room);
  if (attacker) confront(step, attacker);
}

function confront(step: Step, resident: Challenger): void {
  const { dungeon, sightings } = dungeonPlaceOf(step.run);
  beginFight(step, { ...resident, wasCaught: wasCaught(sightings[dungeon.currentRoomId]) });
}

/** For the first room of a floor, which has no sign. */
export function asSafe(): ShownSign {
  return { type: 'passage', preview: previewFor('passage') };
}

export function walk(step: Step, move: NavigationResult): void {
  const { currentRoom, firstVisit, explorationTurnsAdded, dungeon } = move;
  const outside = { run: step.run, content: step.content };
  const door = doorTo(currentRoomOf(dungeonOf(step.run)), currentRoom.id);

  noteMove(step);
  enter(step, move);
  step.emit({ type: 'WALKED', direction: door?.direction ?? null });
  if (firstVisit) advance(step, dreadPerRoom(dungeon, step.content), { kind: 'room' });
  spendTurns(step, explorationTurnsAdded);
  meetRoom(step, move, () => showFromOutside(outside, currentRoom, outside.run.dread.level));
}

function refusalIn(planned: Planned): Verdict {
  return planned.success ? null : planned.error;
}

/** The doors of the present room: ways on first, and then ways back. */
export function doorsOf(situation: Situation): NavigationOption[] {
  const dungeon = dungeonOf(situation.run);
  return navigationOptions(
    dungeon,
    dungeon.currentRoomId,
    passesOf(situation),
    situation.content.tuning.dungeon.backtracking,
  );
}

export const moveRule: CommandRule<'move'> = {
  during: ['peace'],
  candidates: (situation) => doorsOf(situation).map(({ roomId }) => ({ type: 'move', roomId })),
  check: (situation, { roomId }) =>
    refusalIn(
      planMove(
        dungeonOf(situation.run),
        roomId,
        passesOf(situation),
        situation.content.tuning.dungeon.backtracking,
      ),
    ),
  perform: (step, { roomId }) =>
    walk(step, orThrow(navigationOf(step).moveToRoom(dungeonOf(step.run), roomId, passesOf(step)))),
};

export const backtrackRule: CommandRule<'backtrack'> = {
  during: ['peace'],
  candidates(situation) {
    const targets = backtrackTargets(
      dungeonOf(situation.run),
      passesOf(situation),
      situation.content.tuning.dungeon.backtracking,
    );
    return [...targets].map((roomId) => ({ type: 'backtrack', roomId }));
  },
  check: (situation, { roomId }) =>
    refusalIn(
      planBacktrack(
        dungeonOf(situation.run),
        roomId,
        passesOf(situation),
        situation.content.tuning.dungeon.backtracking,
      ),
    ),
  perform: (step, { roomId }) =>
    walk(step, orThrow(navigationOf(step).backtrackToRoom(dungeonOf(step.run), roomId, passesOf(step)))),
};

function residentHere({ run }: Situation): Challenger | null {
  return residentOf(currentRoomOf(dungeonOf(run)));
}

export const attackRule: CommandRule<'attack'> = {
  during: ['peace'],
  candidates: (situation) => (residentHere(situation) ? [{ type: 'attack' }] : []),
  check: (situation) => (residentHere(situation) ? null : NOT_HERE),
  perform(step) {
    const resident = residentHere(step);
    if (resident) confront(step, resident);
  },
};
