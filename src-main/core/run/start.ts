import type { ContentRegistry } from '../content/registry';
import { changedHero, type ItemInstance, maxHealthOf, outfitHero } from '../items';
import { bless } from './effects';
import { OpenStep } from './open-step';
import { kitOf, originOf } from './origin';
import { rulesToEnter } from './places';
import { settle, type StepOutcome } from './settle';
import type { RunSetup } from './setup';
import type { RunState } from './state';

/** Whether all of a loadout can be carried in, beside the starting kit. */
export function loadoutFits(
  dungeonId: string,
  loadout: readonly ItemInstance[],
  content: ContentRegistry,
): boolean {
  const { overflow } = outfitHero(kitOf(originOf({ dungeonId }, content), content), loadout, content);
  return overflow.every((item) => item.kit);
}

export function startRun(setup: RunSetup, content: ContentRegistry): StepOutcome {
  const origin = originOf(setup, content);
  const rules = rulesToEnter(origin.id, content);
  const { itemIds = [], flags = [] } = setup.provisions ?? {};
  const { hero, overflow } = outfitHero([...itemIds, ...kitOf(origin, content)], setup.loadout, content);
  const level = setup.dread ?? origin.dread?.start ?? 0;

  const run: RunState = {
    dungeonId: origin.id,
    seed: setup.seed,
    practice: setup.practice,
    steps: 0,
    hero: changedHero(hero, { health: maxHealthOf(hero, content) }),
    dread: { level, truthRooms: 0, watcherDue: false, watcherReturns: 0 },
    encounter: null,
    summons: [],
    place: rules.create(setup, level, content),
    ending: null,
    flags,
    itemsMade: 0,
    tally: { met: {}, killed: {}, route: [], peakDread: level },
    log: [],
  };

  const step = new OpenStep(run, rules, content);
  for (const item of overflow) step.place.putDown(item);
  const rng = step.stream('blessings');
  for (const blessingId of origin.blessings ?? []) bless(step, blessingId, rng);
  step.place.arrive();
  return settle(step);
}
