import { HERO, maxHealthOf, updateHero } from '../combatant';
import { type ContentRegistry, kitOf, originOf } from '../content';
import { leastDread, startingDread } from '../dread';
import { bless } from '../effects';
import { outfitHero } from '../hero';
import { luckOfSeed } from './luck';
import { Step } from './open-step';
import { rulesToEnter } from './places';
import { settle, type StepOutcome } from './settle';
import type { RunSetup } from './setup';
import type { RunState } from './state';

/** Whether all of a loadout can be carried in, beside the starting kit. */
export function loadoutFits(
  setup: Pick<RunSetup, 'dungeonId' | 'heroId' | 'loadout' | 'provisions'>,
  content: ContentRegistry,
): boolean {
  const { heroId = content.tuning.defaults.hero, loadout } = setup;
  const kit = [...(setup.provisions?.itemIds ?? []), ...kitOf(originOf(setup, content), content, heroId)];
  const { overflow } = outfitHero(heroId, kit, loadout, content);
  return overflow.every((item) => item.kit);
}

export function startRun(setup: RunSetup, content: ContentRegistry): StepOutcome {
  const origin = originOf(setup, content);
  const rules = rulesToEnter(origin.id, content);
  const { itemIds = [], flags = [], counters = [] } = setup.provisions ?? {};
  const { heroId = content.tuning.defaults.hero } = setup;
  const { hero, overflow } = outfitHero(
    heroId,
    [...itemIds, ...kitOf(origin, content, heroId)],
    setup.loadout,
    content,
  );
  const { depth, wager, shade } = setup;
  const level = Math.max(setup.dread ?? startingDread(setup, content), leastDread(setup, content));

  const run: RunState = {
    dungeonId: origin.id,
    seed: setup.seed,
    practice: setup.practice,
    ...(depth && { depth }),
    ...(wager && { wager }),
    ...(shade && { shade }),
    steps: 0,
    floor: 1,
    hero,
    dread: { level, truthRooms: 0, watcherDue: false, watcherReturns: 0 },
    encounter: null,
    waiting: [],
    place: rules.create(setup, level, content),
    ending: null,
    flags,
    counters,
    fired: { turn: {}, fight: {}, run: {} },
    itemsMade: 0,
    tally: { met: {}, killed: {}, route: [], peakDread: level },
    log: [],
  };

  const step = new Step({ run, content, rules }, luckOfSeed(run.seed));
  updateHero(step, { health: maxHealthOf(step, HERO) });
  for (const item of overflow) step.place.putDown(item);
  for (const blessingId of origin.blessings ?? []) bless(step, blessingId, step.dice('blessings'));
  step.place.arrive();
  // A favour may show the map, which there is only once the hero has arrived.
  for (const blessingId of setup.blessings ?? []) bless(step, blessingId, step.dice('favours'));
  return settle(step);
}
