import type { Rank } from '../../../../src-shared/vocabulary';
import { beginFight, type Challenger } from '../../combat';
import { HERO, isHeroDead } from '../../combatant';
import type { ContentRegistry } from '../../content';
import { advance, noteMove, spendTurns, wasCaught } from '../../dread';
import type { CommandOf, CommandRule, Situation, Step } from '../../engine';
import { NOT_HERE, orThrow, valueForFloor, type Verdict } from '../../foundation';
import { authoredRoomOf, dungeonOf, dungeonPlaceOf, passesOf, planOf, updatePlace } from './current-dungeon';
import { backtrackTargets } from './navigation/backtracking';
import { holdsFight, openDoorTo } from './navigation/doors';
import { type DoorChoice, planBacktrack, planMove, type Planned } from './navigation/journeys';
import { createNavigationManager, type NavigationManager } from './navigation/manager';
import { type NavigationOption, navigationOptions } from './navigation/options';
import { previewFor } from './navigation/previews';
import { type Journey, type NavigationResult, travel } from './navigation/travel';
import { currentRoomOf } from './rooms';
import { showFromOutside, type ShownSign } from './shown-rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from './state';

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

function applyEntryEffects(step: Step, { dungeon, currentRoom: room, firstVisit }: NavigationResult): void {
  const authored = room.authoredId === undefined ? undefined : authoredRoomOf(dungeon, room, step.content);
  const effects = [...((firstVisit ? authored?.onFirstEnter : []) ?? []), ...(authored?.onEnter ?? [])];
  if (effects.length === 0 || isHeroDead(step)) return;
  step.apply(effects, {
    self: HERO,
    cause: { kind: 'entering' },
    dice: step.dice(`room/${room.id}/entry/${step.run.steps}`),
  });
}

/** What a room does to the hero who has just come in. `shown` is what its sign said, for a new one. */
export function meetRoom(step: Step, arrival: NavigationResult, shown: () => ShownSign | null): void {
  const { currentRoom: room, firstVisit } = arrival;
  if (firstVisit) step.fire('roomEntered', HERO);
  applyEntryEffects(step, arrival);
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

function passThrough(step: Step, { text, effects }: RoomConnection): void {
  if (text !== undefined) step.emit({ type: 'NARRATED', text });
  if (effects)
    step.apply(effects, {
      self: HERO,
      cause: { kind: 'passing' },
      dice: step.dice(`door/${step.run.steps}`),
    });
}

export function walk(step: Step, journey: Journey): void {
  const outside = { run: step.run, content: step.content };
  const door = journey.door ?? openDoorTo(currentRoomOf(dungeonOf(step.run)), journey.to.id, passesOf(step));

  noteMove(step);
  if (journey.door) passThrough(step, journey.door);
  if (isHeroDead(step)) return;
  const move = travel(dungeonOf(step.run), journey, step.bus);
  const { currentRoom, firstVisit, explorationTurnsAdded, dungeon } = move;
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

export function moveThrough({ targetRoomId: roomId, number: door }: RoomConnection): CommandOf<'move'> {
  return door === undefined ? { type: 'move', roomId } : { type: 'move', roomId, door };
}

function planWalk(situation: Situation, roomId: string, choice: DoorChoice): Planned {
  const { run, content } = situation;
  return planMove(dungeonOf(run), roomId, passesOf(situation), content.tuning.dungeon.backtracking, choice);
}

function planReturn(situation: Situation, roomId: string): Planned {
  const { run, content } = situation;
  return planBacktrack(dungeonOf(run), roomId, passesOf(situation), content.tuning.dungeon.backtracking);
}

export const moveRule: CommandRule<'move'> = {
  during: ['peace'],
  candidates: (situation) => doorsOf(situation).map(({ connection }) => moveThrough(connection)),
  check: (situation, { roomId, door }) => refusalIn(planWalk(situation, roomId, { door })),
  perform(step, { roomId, door }) {
    const pick: DoorChoice['pick'] = (chances) =>
      step.dice(`door/${step.run.steps}/destination`).weighted(chances, ({ weight }) => weight).roomId;
    walk(step, orThrow(planWalk(step, roomId, { door, pick })));
  },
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
  check: (situation, { roomId }) => refusalIn(planReturn(situation, roomId)),
  perform: (step, { roomId }) => walk(step, orThrow(planReturn(step, roomId))),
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
