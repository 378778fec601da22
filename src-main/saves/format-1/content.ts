import { z } from 'zod';
import { baseId } from './lift';
import { combatSchema, entriesOfRules, HERO_ID, OFF_BALANCE_ID } from './rules';

/** In format 1 a door could not be tested. */
const DOORS = {
  keyhole: 4,
  wrongCall: 10,
  caught: 3,
  mostRelief: 6,
  bonus: 0.5,
  rarityBonus: 1,
  sightGear: 5,
};

const statusEffectSchema = z.looseObject({ type: z.literal('status'), status: z.string() });

function withFullStatusIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withFullStatusIds);
  if (typeof value !== 'object' || value === null) return value;
  const effect = 'status' in value ? statusEffectSchema.safeParse(value).data : undefined;
  if (effect) return { ...effect, status: baseId(effect.status) };
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withFullStatusIds(member)]));
}

export const contentSchema = z
  .object({
    entries: z.record(z.string(), z.unknown().transform(withFullStatusIds)),
    tuning: z.looseObject({ combat: combatSchema, defaults: z.looseObject({}), dread: z.looseObject({}) }),
  })
  .transform(({ entries, tuning }) => {
    const { hero, flee, overtime, score } = tuning.combat;
    return {
      entries: { ...entries, ...entriesOfRules(tuning.combat) },
      tuning: {
        ...tuning,
        combat: { bagSize: hero.bagSize, flee, overtime, score },
        defaults: {
          ...tuning.defaults,
          hero: HERO_ID,
          keepKey: 'base:keep_key',
          title: 'base:dreadward',
          camp: 'base:camp',
          offBalance: OFF_BALANCE_ID,
        },
        dread: { ...tuning.dread, doors: DOORS },
      },
    };
  });
