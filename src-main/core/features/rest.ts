import { z } from 'zod';
import { changeHealth } from '../combat';
import { HERO, maxHealthOf } from '../combatant';
import type { RoomsTuning } from '../content';
import { changeDread } from '../dread';
import { queueEncounter } from '../effects';
import type { CommandRule, PlacedSituation } from '../engine';
import { type Immutable, NOT_HERE, type SeededRNG } from '../foundation';

export const restingPlaceSchema = z.strictObject({
  type: z.literal('rest'),
  restType: z.enum(['safe_alcove', 'corrupted']),
  used: z.boolean(),
  ambushTriggered: z.boolean(),
});

export type RestRoomContents = Immutable<z.infer<typeof restingPlaceSchema>>;

export function restContents(restType: RestRoomContents['restType']): RestRoomContents {
  return { type: 'rest', restType, used: false, ambushTriggered: false };
}

export function rollRest(tuning: RoomsTuning, rng: SeededRNG): RestRoomContents {
  return restContents(rng.chance(tuning.rest.corruptedChance) ? 'corrupted' : 'safe_alcove');
}

function canRest(situation: PlacedSituation): boolean {
  const feature = situation.rules.featureAtHand(situation)?.feature;
  return feature?.type === 'rest' && !feature.used;
}

export const restRule: CommandRule<'rest'> = {
  during: ['peace'],
  candidates: (situation) =>
    canRest(situation)
      ? [
          { type: 'rest', action: 'heal' },
          { type: 'rest', action: 'calm' },
        ]
      : [],
  check: (situation) => (canRest(situation) ? null : NOT_HERE),
  perform(step, { action }) {
    const { feature, ambushers = [], wasCaught } = step.rules.featureAtHand(step) ?? {};
    if (feature?.type !== 'rest') return;
    const { heal: share, calm, ambushChance } = step.content.tuning.rooms.rest[feature.restType];
    const worth = wasCaught ? 1 + step.content.tuning.dread.doors.bonus : 1;
    if (wasCaught) step.emit({ type: 'CATCH_PAID', roomType: 'rest' });
    if (action === 'heal')
      changeHealth(step, HERO, Math.round(maxHealthOf(step, HERO) * share * worth), {
        cause: { kind: 'rest' },
      });
    else changeDread(step, -Math.round(calm * worth), { kind: 'rest' });

    const dice = step.dice(`${step.surroundings().spot}/ambush`);
    const ambushTriggered = ambushers.length > 0 && dice.chance(ambushChance);
    if (ambushTriggered) queueEncounter(step, { kind: 'ambush', monsterId: dice.pick(ambushers).id });
    step.place.saveFeature({ ...feature, used: true, ambushTriggered });
  },
};
