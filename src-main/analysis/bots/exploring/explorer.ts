import type { Command } from '../../../../src-shared/commands';
import type { Decision } from '../../../presentation';
import type { Bot, Briefing } from '../bot';
import { isTimeToLeave } from '../departure';
import type { FightStyle } from '../fighting/brawl';
import { allOptions, isOpen, ofType } from '../options';
import { pickUp, useSupplies, wearTheBest } from './belongings';
import { answerEvent, descend, openChest, rest } from './features';
import { createNavigator, type Wayfinding } from './navigator';
import { outlookOf } from './outlook';
import type { Situation } from './situation';

function situationOf(view: Decision, briefing: Briefing): Situation {
  const all = allOptions(view.choices);
  const barred = all.filter((option) => !isOpen(option));
  return { view, outlook: outlookOf(view, briefing), options: all.filter(isOpen), barred };
}

function whatLiesAhead({ options }: Situation): 'ordeal' | 'fork' | 'corridor' {
  const doors = ofType(options, 'move');
  const isThreshold = doors.some(({ warning }) => warning !== null) && ofType(options, 'extract').length > 0;
  if (isThreshold || ofType(options, 'faceWatcher').length > 0) return 'ordeal';
  return doors.length > 2 ? 'fork' : 'corridor';
}

/** An event that another led to has no doors beside it, and must be answered. */
function isCornered({ options, barred }: Situation): boolean {
  return [...options, ...barred].every(
    ({ command }) => command.type === 'choose' || command.type === 'leaveEvent',
  );
}

/** Everything that a bot does between fights, in the order in which a sensible player thinks of it. */
export function createExplorer(briefing: Briefing, fight: FightStyle, wayfinding: Wayfinding): Bot {
  const navigate = createNavigator(briefing, wayfinding);
  const sceneryUsed = new Set<string>();
  let retreat: Parameters<FightStyle>[2] = 'leadsNowhere';

  function meddle({ options }: Situation): Command | undefined {
    const lever = ofType(options, 'scenery').find(
      ({ id, label, command, warning }) =>
        command.action === 'use' && !warning && !sceneryUsed.has(id + label),
    );
    if (lever) sceneryUsed.add(lever.id + lever.label);
    return (lever ?? ofType(options, 'attack')[0])?.command;
  }

  function goOn(situation: Situation): Command | undefined {
    const route = navigate(situation);
    retreat = route && route.openings > 1 ? 'leadsOn' : 'leadsNowhere';
    if (route) return route.command;
    // Nothing new can be reached. It leaves if it can, and otherwise tries anything.
    const { options } = situation;
    return (ofType(options, 'extract')[0] ?? (options.length > 0 ? briefing.rng.pick(options) : undefined))
      ?.command;
  }

  return (view) => {
    if (view.foe) return fight(view, view.foe, retreat);
    const situation = situationOf(view, briefing);
    const { options } = situation;
    if (isCornered(situation)) return answerEvent(situation, -Infinity) ?? options[0]?.command;

    const [wayOut] = ofType(options, 'extract');
    const isLeaving = wayOut !== undefined && isTimeToLeave(view, briefing);
    return (
      wearTheBest(situation) ??
      pickUp(situation) ??
      (isLeaving ? wayOut.command : undefined) ??
      rest(situation) ??
      answerEvent(situation, 0) ??
      useSupplies(situation, whatLiesAhead(situation)) ??
      openChest(situation) ??
      ofType(options, 'faceWatcher')[0]?.command ??
      meddle(situation) ??
      descend(situation) ??
      goOn(situation)
    );
  };
}
