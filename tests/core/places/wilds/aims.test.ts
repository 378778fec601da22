import { expect, it } from 'vitest';
import type { Point } from '../../../../src-shared/commands/wilds';
import { fightOf } from '../../../../src-main/core/combatant';
import { startRun, step } from '../../../../src-main/core/engine';
import {
  chunkFor,
  currentChunkOf,
  denizensOf,
  HOME,
  KEEP_CACHE,
  leaguesToPrize,
  manhattan,
  openWorld,
  pointKey,
  untouchedWilds,
  wayOutByWaystone,
} from '../../../../src-main/core/places/wilds';
import { prizesAt } from '../../../../src-main/core/places/wilds/aim';
import { lootMultiplierOf } from '../../../../src-main/core/places/wilds/finds';
import { shippedContent } from '../../../support/content';

const content = shippedContent();
const world = openWorld('aims', 'base:wilds', content);
const untouched = untouchedWilds('aims');

it('leads to a keep that holds each material that a work asks for', () => {
  const materials = new Set(content.all('work').flatMap((work) => work.materials.map(({ item }) => item)));
  expect(materials.size).toBeGreaterThan(0);
  for (const itemId of materials) {
    const goal = chunkFor({ type: 'prize', itemId }, HOME, world, untouched)!;
    expect([world.landmarkOf(goal), prizesAt(world, goal).includes(itemId)]).toEqual(['stronghold', true]);
    expect(manhattan(goal, HOME)).toBeGreaterThanOrEqual(leaguesToPrize(itemId, world.wilds)!);
  }
});

it('leads to a keep that is far enough, and past one that is robbed', () => {
  const aim = { type: 'keep', leagues: 4 } as const;
  const first = chunkFor(aim, HOME, world, untouched)!;
  const robbed = { ...untouched, chunks: { [pointKey(first)]: { seen: '', spent: [KEEP_CACHE] } } };
  const second = chunkFor(aim, HOME, world, robbed)!;
  expect(second).not.toEqual(first);
  expect(Math.min(manhattan(first, HOME), manhattan(second, HOME))).toBeGreaterThanOrEqual(4);
});

function termsAt(from: Point) {
  const outing = { aim: { type: 'keep', leagues: 1 }, from } as const;
  const { run } = startRun(
    { dungeonId: 'base:wilds', seed: 'aims', practice: false, loadout: [], outing },
    content,
  );
  const current = currentChunkOf(run, content);
  const [x, y] = denizensOf(current, content).find(({ id }) => id.startsWith('prowler'))!.at;
  const beside = { ...run, place: { ...current.place, at: [x - 1, y] as const } };
  const fight = fightOf(step(beside, { type: 'walk', direction: 'east' }, content).value.run)!;
  return {
    might: fight.foes[0].might,
    riches: lootMultiplierOf(current),
    kept: 1 - wayOutByWaystone(current).fee.goldPercent,
  };
}

it('makes monsters stronger and what is kept of the gold greater, far past the last material', () => {
  const terms = [1, 12, 20, 28].map((leagues) => termsAt([leagues, 0]));
  expect(terms[0].might).toBe(1);
  for (const [index, { might, riches, kept }] of terms.slice(1).entries()) {
    expect(might).toBeGreaterThan(terms[index].might);
    expect(riches * kept).toBeGreaterThan(terms[index].riches * terms[index].kept);
  }
});
