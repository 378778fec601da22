import { z } from 'zod';
import { type RoomType, WITNESSED_TYPES, type WitnessedType } from '../../../src-shared/vocabulary';
import type { Immutable, SeededRNG } from '../foundation';

/** Always in the order of `WITNESSED_TYPES`, which tells nothing of the truth. */
const pairSchema = z.tuple([z.enum(WITNESSED_TYPES), z.enum(WITNESSED_TYPES)]);

/** What a door gives away besides its sign. Each of the two fits two types of room. */
export const witnessesSchema = z.strictObject({ sound: pairSchema, air: pairSchema });

export type Pair = Immutable<z.infer<typeof pairSchema>>;
export type Witnesses = Immutable<z.infer<typeof witnessesSchema>>;

const PAIRS = WITNESSED_TYPES.flatMap((first, index) =>
  WITNESSED_TYPES.slice(index + 1).map((second): Pair => [first, second]),
);

/** How often a false witness shares a type with the true one. It holds a doubtful sign to four lies in ten. */
const FALSE_WITNESS_OVERLAP = 0.8;

export function isWitnessed(type: string): type is WitnessedType {
  return WITNESSED_TYPES.some((each) => each === type);
}

function fits(pair: Pair, type: RoomType): boolean {
  return pair.some((each) => each === type);
}

function trueOf(truth: WitnessedType): Witnesses[] {
  const pairs = PAIRS.filter((pair) => fits(pair, truth));
  return pairs.flatMap((sound) => pairs.map((air) => ({ sound, air })));
}

/** The witnesses that do not fit a sign. */
export function against(sign: RoomType, witnesses: Witnesses): (keyof Witnesses)[] {
  return (['sound', 'air'] as const).filter((sense) => !fits(witnesses[sense], sign));
}

export function trueWitnesses(truth: WitnessedType, rng: SeededRNG): Witnesses {
  return rng.pick(trueOf(truth));
}

/** Both are true, and at least `fewest` of them are against the false sign. */
export function witnessesAgainst(
  truth: WitnessedType,
  sign: WitnessedType,
  fewest: 1 | 2,
  rng: SeededRNG,
): Witnesses {
  return rng.pick(trueOf(truth).filter((witnesses) => against(sign, witnesses).length >= fewest));
}

export function oneFalseWitness(truth: WitnessedType, rng: SeededRNG): Witnesses {
  const honest = rng.pick(PAIRS.filter((pair) => fits(pair, truth)));
  const overlaps = rng.chance(FALSE_WITNESS_OVERLAP);
  const lying = rng.pick(
    PAIRS.filter((pair) => !fits(pair, truth) && pair.some((type) => fits(honest, type)) === overlaps),
  );
  return rng.chance(0.5) ? { sound: lying, air: honest } : { sound: honest, air: lying };
}
