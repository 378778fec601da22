import { HERO, isHeroDead, maxHealthOf } from '../../core/combatant';
import { derived, type DungeonTemplate, type Effect } from '../../core/content';
import {
  branchesOf,
  carryOut,
  offersOf,
  type RunState,
  settle,
  startRun,
  type Step,
  type StepOutcome,
} from '../../core/engine';
import type { Source } from './facts';

/** A chain of more events than this gets the benefit of the doubt. */
const MOST_EVENTS = 64;

const freshRunIn = derived((template: DungeonTemplate, content): RunState => {
  const { run } = startRun({ dungeonId: template.id, seed: '1', practice: true, loadout: [] }, content);
  const health = maxHealthOf({ run, content }, HERO);
  return { ...run, encounter: null, waiting: [], hero: { ...run.hero, health } };
});

/** What a formula comes to depends on how play has gone, which a fresh hero cannot stand for. */
function hangsOnPlay(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) =>
      effect.if !== undefined ||
      typeof effect.chance === 'string' ||
      ('amount' in effect && typeof effect.amount === 'string'),
  );
}

/** Whether these effects kill a hero who has the starting kit and full health, however the dice fall. */
export function surelyKills(effects: readonly Effect[], { template, registry: content }: Source): boolean {
  if (!effects.some(({ type }) => type === 'health' || type === 'blessing' || type === 'event')) return false;
  let followed = 0;

  function alwaysDies(run: RunState, play: (step: Step) => StepOutcome): boolean {
    return branchesOf({ run, content }, play).branches.every(({ value }) => isDoomed(value.run));
  }

  function isDoomed(run: RunState): boolean {
    if (isHeroDead({ run, content })) return true;
    if (run.encounter?.kind !== 'event' || ++followed > MOST_EVENTS) return false;
    // An event that an effect leads to must be answered, unless the hero can meet none of its choices.
    const { choices } = content.get('event', run.encounter.eventId);
    return (
      choices.some(({ requires }) => Object.keys(requires).length === 0) &&
      !choices.some((choice) => [choice, ...choice.outcomes].some((each) => hangsOnPlay(each.effects))) &&
      offersOf({ run, content }, 'choose').every(({ command }) =>
        alwaysDies(run, (step) => carryOut(step, command)),
      )
    );
  }

  const fresh = freshRunIn(template, content);
  return (
    fresh.place !== null &&
    !hangsOnPlay(effects) &&
    alwaysDies(fresh, (step) => {
      step.apply(effects, { self: HERO, cause: { kind: 'scenery' } });
      return settle(step);
    })
  );
}
