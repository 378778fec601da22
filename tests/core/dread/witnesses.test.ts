import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GENERATED_LAYOUTS } from '../../../src-main/core/content';
import { against, firstSighting, typesBehind } from '../../../src-main/core/dread';
import { createRNG } from '../../../src-main/core/foundation';
import { shownDoorsAt } from '../../../src-main/core/places/dungeon';
import { WITNESSED_TYPES } from '../../../src-shared/vocabulary';
import {
  CONTENT,
  dungeonWith,
  exit,
  fixtureContent,
  generate,
  roomsOf,
  STAIRS,
} from '../../support/dungeons';
import { sampleSize } from '../../support/long';

const TIERS = [0, 50, 70, 85, 100];
const HARSH = {
  calm: { wrong: 0.2, hidden: 0 },
  uneasy: { wrong: 1, hidden: 0 },
  shaken: { wrong: 0.35, hidden: 0.1 },
  terrified: { wrong: 0.4, hidden: 0.6 },
};
const DRAWN = [...WITNESSED_TYPES, 'passage', 'combat'].map((type, index) => ({
  id: `r${index}`,
  type,
  ...(index === 5 && { seems: 'rest' }),
  exits: [exit('east', index === 5 ? 'stairs' : `r${index + 1}`)],
}));

function floorOfKind(layoutType: string) {
  return layoutType === 'authored'
    ? { layoutType, rooms: [...DRAWN, STAIRS] }
    : { layoutType, combatRooms: 4, treasureRooms: 2, eventRooms: 2, restRooms: 1 };
}

describe.each([...GENERATED_LAYOUTS, 'authored'])('on a floor that is %s', (layoutType) => {
  it.each([
    ['usual', undefined],
    ['harsh', HARSH],
  ])('every door keeps the rules of witnesses, at each tier of the %s rates', (_, rates) => {
    const template = dungeonWith([floorOfKind(layoutType)], { dread: rates });
    const content = fixtureContent({ dungeon: [template] });
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const dungeon = generate(template, seed, { content });
        const rooms = roomsOf(dungeon.floors[1]);
        for (const dread of TIERS) {
          shownDoorsAt(dungeon, seed, dread, content).forEach((door, index) => {
            const { sign, witnesses } = door;
            const truth = rooms[index].type;
            const isWitnessed = WITNESSED_TYPES.includes(truth);
            expect(witnesses !== null).toBe(isWitnessed && dread < 100);
            if (!witnesses) return expect([truth, 'hidden']).toContain(sign);

            const isFalse = sign !== truth && sign !== 'hidden';
            const falsehoods = against(truth, witnesses).length + Number(isFalse);
            expect(falsehoods).toBeLessThanOrEqual(door.doubt === 'none' || sign === 'hidden' ? 0 : 1);
            if (isFalse) expect(against(sign, witnesses)).not.toEqual([]);
            for (const [first, second] of Object.values(witnesses))
              expect(WITNESSED_TYPES.indexOf(first)).toBeLessThan(WITNESSED_TYPES.indexOf(second));
            expect(typesBehind(door)).toContain(truth);
          });
        }
      }),
      { numRuns: sampleSize(12, 300), seed: 1 },
    );
  });
});

describe('of many doors', () => {
  const origin = dungeonWith([{}]);
  const toldAt = (dread: number, sight: 'clouded' | 'keen' = 'clouded') =>
    Array.from({ length: 8000 }, (_, seed) => {
      const rng = createRNG(seed);
      const subject = { truth: 'combat', rng, disguise: () => ({ sign: 'rest', isElite: false }) } as const;
      const { told } = firstSighting(subject, sight, { dread, origin, content: CONTENT });
      return { ...told, isFalse: told.sign !== 'combat', dissent: against(told.sign, told.witnesses).length };
    });
  const share = (doors, matches) => doors.filter(matches).length / doors.length;
  const all = toldAt(70);
  const [hidden, signed] = [all.filter(({ roll }) => roll >= 0.85), all.filter(({ roll }) => roll < 0.85)];

  it('half of the false signs are proved false', () => {
    const lies = signed.filter(({ isFalse }) => isFalse);
    expect(share(lies, ({ dissent }) => dissent === 2)).toBeCloseTo(0.5, 1);
  });

  it('a true sign has a false witness about as often as signs are false', () => {
    const honest = signed.filter(({ isFalse }) => !isFalse);
    const ratio = share(honest, ({ dissent }) => dissent > 0) / share(signed, ({ isFalse }) => isFalse);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  });

  it('a doubtful sign is false about four times in ten', () => {
    const doubtful = signed.filter((door) => door.dissent === 1 && typesBehind(door).length === 2);
    expect(share(doubtful, ({ isFalse }) => isFalse)).toBeCloseTo(0.4, 1);
  });

  it('two of three hidden rooms can be named', () => {
    const named = share(hidden, (door) => typesBehind({ ...door, sign: 'hidden' }).length === 1);
    expect(named).toBeCloseTo(2 / 3, 1);
  });

  it('with keen sight the same signs are false, and any witness against one proves it', () => {
    const keen = toldAt(70, 'keen');
    expect(keen.map(({ dissent }) => dissent > 0)).toEqual(all.map(({ isFalse }) => isFalse));
    expect(keen.filter((door) => door.isFalse && typesBehind(door).includes(door.sign))).toEqual([]);
  });
});
