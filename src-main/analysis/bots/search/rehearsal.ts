import { type PlacedSituation, type PlaceRules, type Situation, Step } from '../../../core/engine';
import type { EvenLuck } from './even-luck';

function nothing(): void {
  // There is no place for anything to be done to.
}

/** A rehearsal has no rooms and no land, so a search cannot find out what they hold. */
const NOWHERE: PlaceRules = {
  create() {
    throw new Error('No run begins in a rehearsal');
  },
  commands: {},
  surroundings: ({ run }) => ({
    spot: 'rehearsal',
    lootMultiplier: 1,
    lootDread: run.dread.level,
    ground: [],
  }),
  featureAtHand: () => null,
  area: () => 'rehearsal',
  sightedDoors: () => [],
  doorsAtHand: () => [],
  wayOut: () => null,
  canRetreat: () => false,
  open: () => ({
    arrive: nothing,
    retreat: nothing,
    pickUp: nothing,
    putDown: nothing,
    saveFeature: nothing,
    saveSighting: nothing,
    revealMap: nothing,
    settle: nothing,
  }),
};

export function nowhere({ run, content }: Situation): PlacedSituation {
  return { run, content, rules: NOWHERE };
}

/** A step of the real rules that counts for nothing. */
export function rehearse(situation: Situation, luck: EvenLuck): Step {
  return new Step(nowhere(situation), luck);
}
