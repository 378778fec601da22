import { isWatcherAwake } from '../../dread';
import { createDungeonSystem, currentRoomOf, type DungeonState, type DungeonSystem } from '../../dungeon';
import { changed, narrowBus, type Update } from '../../foundation';
import type { PlaceCommand } from '../commands';
import { type FeatureCommand, handleFeature, NOT_HERE } from '../features';
import { fightOf } from '../fight/foe';
import type { PlaceActions, Step } from '../place-rules';
import type { Verdict } from '../refusal';
import type { RunState } from '../state';
import { changedRun } from '../update';
import { withoutItem } from './ground';
import { featureInSight } from './light';
import { handleScenery } from './scenery';
import { lookAround, revealFloor } from './sightings';
import { descend, leaveDungeon } from './stairs';
import { attackResident, enter, meetResident, walk } from './travel';
import { dungeonOf, passesOf, planOf, updateCurrentRoom, updatePlace } from './whereabouts';

/** The dungeon system discards its state at a run's end, and the place goes with it. */
function liftToRun(update: Update<DungeonState | null>): Update<RunState> {
  return (run) => {
    if (run.place?.kind !== 'dungeon') return run;
    const dungeon = update(run.place.dungeon);
    return changedRun(run, { place: dungeon && changed(run.place, { dungeon }) });
  };
}

export function openDungeon(step: Step): PlaceActions {
  const system = createDungeonSystem(step.content, narrowBus(step.bus, liftToRun));
  return {
    arrive() {
      enter(step, system.navigation.arrive(dungeonOf(step.run)));
      meetResident(step);
    },
    obey: (command) => obey(step, system, command),
    retreat() {
      walk(step, system.navigation.fleeRoom(dungeonOf(step.run), passesOf(step.run)));
    },
    pickUp(item) {
      updateCurrentRoom(step, (room) => withoutItem(room, item));
    },
    putDown(item) {
      updateCurrentRoom(step, (room) => changed(room, { items: [...room.items, item] }));
    },
    revealMap() {
      revealFloor(step);
    },
    settle() {
      mirrorWatcher(step);
      lookAround(step);
    },
  };
}

function obey(step: Step, system: DungeonSystem, command: PlaceCommand): Verdict {
  const { run } = step;
  const { navigation } = system;
  const dungeon = dungeonOf(run);
  switch (command.type) {
    case 'move':
      return walk(step, navigation.moveToRoom(dungeon, command.roomId, passesOf(run)));
    case 'backtrack':
      return walk(step, navigation.backtrackToRoom(dungeon, command.roomId, passesOf(run)));
    case 'descend':
      return descend(step, navigation, command.boonId);
    case 'extract':
      return leaveDungeon(step, command.payWithItemId);
    case 'attack':
      return attackResident(step);
    case 'scenery':
      return handleScenery(step, command.sceneryId, command.action);
    case 'chest':
    case 'choose':
    case 'rest':
      return handleRoomFeature(step, system, command);
    default:
      return NOT_HERE;
  }
}

function handleRoomFeature(step: Step, { roomState }: DungeonSystem, command: FeatureCommand): Verdict {
  const dungeon = dungeonOf(step.run);
  const room = currentRoomOf(dungeon);
  const feature = featureInSight(step.run, room, step.content);
  if (!feature) return NOT_HERE;
  return handleFeature(step, feature, command, {
    id: room.id,
    ambushers: planOf(dungeon, room.floor, step.content).monsterPool,
    save(contents) {
      updatePlace(step, {
        dungeon: roomState.updateRoomContents(dungeonOf(step.run), room.id, () => contents),
      });
    },
  });
}

function mirrorWatcher(step: Step): void {
  const dungeon = dungeonOf(step.run);
  const fight = fightOf(step.run);
  const watcherActive = isWatcherAwake(step.run.dread);
  const watcherCombat = fight?.rank === 'watcher' ? { monsterId: fight.monsterId } : null;
  if (
    watcherActive === dungeon.watcherActive &&
    watcherCombat?.monsterId === dungeon.watcherCombat?.monsterId
  )
    return;
  updatePlace(step, { dungeon: changed(dungeon, { watcherActive, watcherCombat }) });
}
