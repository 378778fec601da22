import { fightOf, foeOf, leaderOf } from '../../combatant';
import { isWatcherAwake } from '../../dread';
import type { PlaceActions, RunState, Step } from '../../engine';
import { narrowBus, orThrow, type Update } from '../../foundation';
import { dungeonOf, passesOf, updateCurrentRoom, updatePlace } from './current-dungeon';
import { withoutItem } from './ground';
import { planFlight } from './navigation/journeys';
import { lookAround, revealFloor, saveSighting } from './sightings';
import type { DungeonState } from './state';
import { createDungeonSystem } from './system';
import { asSafe, enter, meetRoom, walk } from './walking';

/** The dungeon system discards its state at a run's end, and the place goes with it. */
function liftToRun(update: Update<DungeonState | null>): Update<RunState> {
  return (run) => {
    if (run.place?.kind !== 'dungeon') return run;
    const dungeon = update(run.place.dungeon);
    return { ...run, place: dungeon && { ...run.place, dungeon } };
  };
}

export function openDungeon(step: Step): PlaceActions {
  const system = createDungeonSystem(step.content, narrowBus(step.bus, liftToRun));
  const before = { run: step.run, content: step.content };
  return {
    arrive() {
      const arrival = system.navigation.arrive(dungeonOf(step.run));
      enter(step, arrival);
      meetRoom(step, arrival, asSafe);
    },
    saveFeature(contents) {
      updateCurrentRoom(step, (room) => ({ ...room, contents }));
    },
    retreat() {
      // What the turn brought may have shut the door, but the hero is already through it.
      const passes = passesOf(before);
      walk(step, orThrow(planFlight(dungeonOf(step.run), passes)));
    },
    pickUp(item) {
      updateCurrentRoom(step, (room) => withoutItem(room, item));
    },
    putDown(item) {
      updateCurrentRoom(step, (room) => ({ ...room, items: [...room.items, item] }));
    },
    saveSighting(roomId, sighting) {
      saveSighting(step, roomId, sighting);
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

function mirrorWatcher(step: Step): void {
  const dungeon = dungeonOf(step.run);
  const fight = fightOf(step.run);
  const watcherActive = isWatcherAwake(step.run.dread);
  const watcherCombat =
    fight?.rank === 'watcher' ? { monsterId: foeOf(step, leaderOf(step)).templateId } : null;
  if (
    watcherActive === dungeon.watcherActive &&
    watcherCombat?.monsterId === dungeon.watcherCombat?.monsterId
  )
    return;
  updatePlace(step, { dungeon: { ...dungeon, watcherActive, watcherCombat } });
}
