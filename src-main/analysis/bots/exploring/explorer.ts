import { fightOf } from '../../../core/combatant';
import type { Bot, Briefing } from '../bot';
import { callDoor, callFoe, type Suspicion } from '../doubting/calls';
import type { FightStyle } from '../fighting/brawl';
import { buttonsIn } from '../random';
import { pickUp, useSupplies, wearTheBest } from './belongings';
import { Delver } from './delver';
import { answerEvent, faceShade, giveUpSkill, openChest, rest, takePick } from './features';
import type { Wayfinding } from './navigator';
import { outlookOf } from './outlook';
import type { Guide } from './pause';
import { Rover } from './rover';

/** Everything that a bot does between fights, in the order in which a sensible player thinks of it. */
export function createExplorer(
  briefing: Briefing,
  fight: FightStyle,
  wayfinding: Wayfinding,
  suspicion: Suspicion,
): Bot {
  const isDungeon = briefing.content.find('dungeon', briefing.dungeonId) !== undefined;
  const delver = isDungeon ? new Delver(briefing, wayfinding) : null;
  const guide: Guide = delver ?? new Rover(briefing, wayfinding);

  return (view) => {
    const { run } = view.shown;
    if (view.room) delver?.noteRoom(view.room.id);
    if (fightOf(run)) return callFoe(view, suspicion) ?? fight(view, guide.retreat);
    const pause = { view, outlook: outlookOf(view, briefing) };
    // An event that another led to has nothing beside it, and must be answered.
    if (run.encounter)
      return (
        takePick(pause) ?? giveUpSkill(pause) ?? view.legal('leaveEvent')[0] ?? answerEvent(pause, -Infinity)
      );

    const command =
      wearTheBest(pause) ??
      pickUp(pause, briefing.seeks) ??
      guide.leave(pause) ??
      callDoor(view, suspicion) ??
      rest(pause) ??
      answerEvent(pause, 0) ??
      useSupplies(pause) ??
      openChest(pause) ??
      view.legal('faceWatcher')[0] ??
      faceShade(pause) ??
      guide.goOn(pause) ??
      // Where nothing new can be reached, it leaves if it can, and otherwise tries anything.
      view.legal('extract')[0];
    return command ?? briefing.rng.shuffled(buttonsIn(view))[0];
  };
}
