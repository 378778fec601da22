import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Bot, Briefing } from '../bot';
import { firstOf, ofType } from '../choosing';
import { isTimeToLeave } from '../departure';
import type { FightStyle, Retreat } from '../fighting/brawl';
import { pickUp, useSupplies, wearTheBest } from './belongings';
import { answerEvent, descend, openChest, rest } from './features';
import { Navigator, type Wayfinding } from './navigator';
import { outlookOf } from './outlook';
import type { Situation } from './situation';

/** An event that another led to has nothing beside it, and must be answered. */
function isCornered({ choices }: Situation): boolean {
  return choices.every(({ type }) => type === 'choose' || type === 'leaveEvent');
}

/** Everything that a bot does between fights, in the order in which a sensible player thinks of it. */
export function createExplorer(briefing: Briefing, fight: FightStyle, wayfinding: Wayfinding): Bot {
  const sceneryUsed = new Set<string>();
  let navigator = new Navigator(wayfinding);
  let retreat: Retreat = 'leadsNowhere';

  /** A lever or a guard may be what shuts the way on, so it deals with each once. */
  function meddle({ view, choices }: Situation): RunCommand | undefined {
    for (const lever of ofType(choices, 'scenery')) {
      const key = `${view.roomId}/${lever.sceneryId}`;
      if (lever.action !== 'use' || sceneryUsed.has(key)) continue;
      sceneryUsed.add(key);
      return lever;
    }
    return firstOf(choices, 'attack');
  }

  function goOn(situation: Situation): RunCommand | undefined {
    const descent = descend(situation);
    if (descent) navigator = new Navigator(wayfinding);
    const route = descent ? { command: descent, openings: 1 } : navigator.nextStep(situation);
    retreat = route && route.openings > 1 ? 'leadsOn' : 'leadsNowhere';
    // Where nothing new can be reached, it leaves if it can, and otherwise tries anything.
    return route?.command ?? firstOf(situation.choices, 'extract') ?? briefing.rng.pick(situation.choices);
  }

  return (view) => {
    navigator.noteRoom(view.roomId);
    if (view.foe) return fight(view, view.foe, retreat);
    const choices = view.choices();
    const situation = { view, choices, outlook: outlookOf(view, briefing) };
    if (isCornered(situation)) return answerEvent(situation, -Infinity) ?? choices[0];

    const wayOut = firstOf(choices, 'extract');
    return (
      wearTheBest(situation) ??
      pickUp(situation) ??
      (wayOut && isTimeToLeave(view, briefing) ? wayOut : undefined) ??
      rest(situation) ??
      answerEvent(situation, 0) ??
      useSupplies(situation) ??
      openChest(situation) ??
      firstOf(choices, 'faceWatcher') ??
      meddle(situation) ??
      goOn(situation)
    );
  };
}
