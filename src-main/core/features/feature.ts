import { z } from 'zod';
import type { MonsterTemplate } from '../content';
import type { Immutable } from '../foundation';
import { chestSchema } from './chest';
import { placedEventSchema } from './event';
import { restingPlaceSchema } from './rest';

export const featureSchema = z.discriminatedUnion('type', [
  chestSchema,
  placedEventSchema,
  restingPlaceSchema,
]);

/** A chest, an event or a resting place. It works alike in a room and in the Wilds. */
export type Feature = Immutable<z.infer<typeof featureSchema>>;

export interface FeatureAtHand {
  readonly feature: Feature;
  /** Comes back as the `roomId` of `EVENT_RESOLVED`. */
  readonly id: string;
  /** What may come upon a hero who rests. */
  readonly ambushers: readonly MonsterTemplate[];
  /** It lay behind a lie that the hero caught, and so gives more. */
  readonly wasCaught: boolean;
}

export function isSpent(feature: Feature): boolean {
  if (feature.type === 'treasure') return feature.opened;
  return feature.type === 'event' ? feature.completed : feature.used;
}
