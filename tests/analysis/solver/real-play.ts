import { offersOf, startRun, step } from '../../../src-main/core/engine';
import { currentRoomOf } from '../../../src-main/core/places/dungeon';
import { dungeonWith, fixtureContent, roomsOf, seeds, valueOf } from '../../support/dungeons';

export const lever = (id: string, effects: object[], requires = {}) => ({
  id,
  name: id,
  use: { label: 'Use it', effects, requires },
});
export const setsFlag = (flag: string) => ({ type: 'flag', flag });

/** A dungeon of these floors in which Dread never rises, with its content and a run that has just begun. */
export function stage(floors: object[], { items = [], ...fields } = {}) {
  const dread = { perRoom: 0, perTurn: 0, perDescent: 0 };
  const content = fixtureContent({ dungeon: [dungeonWith(floors, { dread, ...fields })], item: items });
  const { run } = startRun({ dungeonId: 'base:test', seed: '1', practice: true, loadout: [] }, content);
  return { content, run, template: content.get('dungeon', 'test') };
}

const STRIKE = { type: 'skill', skillId: 'base:strike' };

/** Plays the solver's moves through the real rules. Any refusal throws. */
export function replay(moves, { run: start, content }) {
  return moves.reduce((before, { command }) => {
    let run =
      command.type === 'attack' && before.encounter ? before : valueOf(step(before, command, content)).run;
    while (command.type === 'attack' && run.encounter) run = valueOf(step(run, STRIKE, content)).run;
    return run;
  }, start);
}

function keyOf(run, template) {
  const { dungeon, usedScenery } = run.place;
  const rooms = roomsOf(dungeon.floors[1]).map((room) => [
    room.items.length,
    room.contents.defeated,
    template.floors[0].rooms[room.layoutIndex].onFirstEnter.length > 0 && room.state === 'unexplored',
  ]);
  const carried = [...run.hero.keys, ...run.hero.bag].map((item) => item.templateId);
  const fight = run.encounter && { fleesTo: dungeon.previousRoomId };
  return JSON.stringify([
    dungeon.currentRoomId,
    fight,
    rooms,
    carried.sort(),
    run.flags.toSorted(),
    run.counters,
    usedScenery.toSorted(),
  ]);
}

function commandsIn(run, content) {
  if (run.encounter) return [STRIKE, { type: 'flee' }];
  return ['attack', 'move', 'take', 'scenery']
    .flatMap((type) => offersOf({ run, content }, type))
    .flatMap(({ command, refusal }) => (refusal ? [] : command))
    .filter(({ action }) => action !== 'examine');
}

/** A door of chance is thrown at enough moments to fall every way. */
function outcomesOf(run, command, content) {
  const isByChance =
    command.door !== undefined && currentRoomOf(run.place.dungeon).connections.some(({ chances }) => chances);
  const moments = isByChance ? seeds(12).map((steps) => ({ ...run, steps })) : [run];
  return moments.flatMap((moment) => step(moment, command, content).value?.run ?? []);
}

/** Tries every command in every state of the first floor. It shares nothing with the solver but `step`. */
export function playEveryWay({ run: start, content, template }) {
  const states = new Map([[keyOf(start, template), { run: start, cameFrom: [] }]]);
  for (const state of states.values()) {
    for (const run of commandsIn(state.run, content).flatMap((command) =>
      outcomesOf(state.run, command, content),
    )) {
      const key = keyOf(run, template);
      if (!states.has(key)) states.set(key, { run, cameFrom: [] });
      states.get(key).cameFrom.push(state);
    }
  }

  const all = [...states.values()];
  const canLeave = new Set(all.filter(({ run }) => currentRoomOf(run.place.dungeon).type === 'stairwell'));
  for (const state of canLeave) for (const before of state.cameFrom) canLeave.add(before);
  return {
    entered: new Set(all.map(({ run }) => currentRoomOf(run.place.dungeon).authoredId)),
    canLeaveAtStart: canLeave.has(all[0]),
    canBeStranded: canLeave.size < all.length,
  };
}
