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
import { isFollowed } from './conditions';
import type { Source } from './facts';
import { formulasOf } from './reading';

/** A chain of more events than this gets the benefit of the doubt. */
const MOST_EVENTS = 64;

const freshRunIn = derived((template: DungeonTemplate, content): RunState => {
  const { run } = startRun({ dungeonId: template.id, seed: '1', practice: true, loadout: [] }, content);
  const health = maxHealthOf({ run, content }, HERO);
  // The first room may itself have killed the hero.
  const place = run.place ?? run.ending?.lastPlace ?? null;
  return {
    ...run,
    place,
    ending: null,
    encounter: null,
    waiting: [],
    hero: { ...run.hero, health, gone: null },
  };
});

/** What a formula comes to depends on how play has gone, which a fresh hero cannot stand for. */
function hangsOnPlay(effects: readonly Effect[]): boolean {
  return effects.some((effect) => formulasOf(effect).length > 0);
}

/** Whether effects kill: surely; by flags, counters and items, which can be followed; or by something that cannot. */
export type Peril = 'none' | 'sure' | 'byState' | 'unknown';

export function perilOf(effects: readonly Effect[], source: Source): Peril {
  const harmful = effects.filter(({ type }) => type === 'health' || type === 'blessing' || type === 'event');
  if (harmful.length === 0) return 'none';
  const hanging = harmful.filter((effect) => hangsOnPlay([effect]));
  if (hanging.length === 0) return surelyKills(harmful, source) ? 'sure' : 'none';

  const atWorst = harmful.map((effect) => ({
    ...effect,
    if: undefined,
    chance: typeof effect.chance === 'string' ? 1 : effect.chance,
  }));
  const mayKill = surelyKills(atWorst, source);
  if (hanging.every((effect) => effect.type === 'health' && isFollowed(effect, source)))
    return mayKill || hangsOnPlay(atWorst) ? 'byState' : 'none';
  return mayKill ? 'unknown' : 'none';
}

/** Whether these effects kill a hero who has the starting kit and full health, however the dice fall. */
function surelyKills(effects: readonly Effect[], { template, registry: content }: Source): boolean {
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
  return alwaysDies(fresh, (step) => {
    step.apply(effects, { self: HERO, cause: { kind: 'scenery' } });
    return settle(step);
  });
}
