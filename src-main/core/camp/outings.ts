import type { Aim, Outing, Point } from '../../../src-shared/commands/wilds';
import { msg } from '../../../src-shared/words/message';
import type { ContentRegistry, Feat, WildsTemplate } from '../content';
import { ok } from '../foundation';
import {
  ANY_KEEP,
  chunkFor,
  HOME,
  leaguesToPrize,
  manhattan,
  openWorld,
  samePoint,
  untouchedWilds,
  type WildsMemory,
  wokenStones,
} from '../places/wilds';
import { standingContracts, suits } from './contracts';
import { entryOf } from './ledger';
import { openParts } from './opening';
import type { Profile } from './profile';
import { type CampResult, refuseInCamp } from './refusal';
import { isOpen } from './unlocks';
import { lackingMaterials, unbuiltWorks } from './works';

/** A reason to go into an overworld, and the shortest way to it. */
export interface Errand {
  readonly aim: Aim;
  /** The contract or the work that asks for it. Null for a rumour. */
  readonly askerId: string | null;
  /** Home, or the woken waystone that is nearest to the goal. */
  readonly from: Point;
  readonly goal: Point;
}

export function memoryOfLand(profile: Profile, wildsId: string): WildsMemory {
  return entryOf(profile.wilds, wildsId)?.memory ?? untouchedWilds(profile.seed);
}

function aimOfFeat({ keepLeagues, newLeagues }: Feat): Aim[] {
  if (keepLeagues !== undefined) return [{ type: 'keep', leagues: keepLeagues }];
  return newLeagues === undefined ? [] : [{ type: 'frontier', leagues: newLeagues }];
}

function reasonsToGo(
  profile: Profile,
  wilds: WildsTemplate,
  content: ContentRegistry,
): Pick<Errand, 'aim' | 'askerId'>[] {
  const forContracts = standingContracts(profile, content)
    .filter(({ condition }) => suits(wilds, condition))
    .flatMap(({ id, condition }) => aimOfFeat(condition).map((aim) => ({ aim, askerId: id })));
  const known = openParts(profile, content).includes('works') ? unbuiltWorks(profile, content) : [];
  const needs = known
    .filter((work) => isOpen(work, profile))
    .flatMap((work) =>
      lackingMaterials(work, profile).map(({ item }) => ({ itemId: item, askerId: work.id })),
    );
  const forWorks = needs
    .filter((need) => needs.find(({ itemId }) => itemId === need.itemId) === need)
    .map(({ itemId, askerId }) => ({ aim: { type: 'prize', itemId } as const, askerId }));
  return [...forContracts, ...forWorks, { aim: ANY_KEEP, askerId: null }];
}

/** Each search is from one place, so only so many of the farthest stones are tried. */
const STONES_TRIED = 4;

export function errandsIn(wilds: WildsTemplate, profile: Profile, content: ContentRegistry): Errand[] {
  const memory = memoryOfLand(profile, wilds.id);
  const world = openWorld(memory.seed, wilds.id, content);
  const stones = wokenStones(memory);
  const nearestStart = (goal: Point): Point =>
    stones.reduce((best, stone) => (manhattan(stone, goal) < manhattan(best, goal) ? stone : best), HOME);

  return reasonsToGo(profile, wilds, content).flatMap((reason) => {
    // Past the land that is near home, the nearest goal may be out of rumour's reach from there.
    for (const origin of [HOME, ...stones.slice(0, STONES_TRIED)]) {
      const goal = chunkFor(reason.aim, origin, world, memory);
      if (goal) return [{ ...reason, goal, from: nearestStart(goal) }];
    }
    return [];
  });
}

export function checkOuting(
  { aim, from }: Outing,
  profile: Profile,
  wilds: WildsTemplate | undefined,
): CampResult<null> {
  if (!wilds) return refuseInCamp('NO_SUCH_OUTING', msg('Only open country has waystones and keeps.'));
  const starts = [HOME, ...wokenStones(memoryOfLand(profile, wilds.id))];
  if (!starts.some((start) => samePoint(start, from)))
    return refuseInCamp('NO_SUCH_OUTING', msg('You have woken no waystone there.'));
  if (aim.type === 'prize' && leaguesToPrize(aim.itemId, wilds) === null)
    return refuseInCamp('NO_SUCH_OUTING', msg('No keep there holds such a thing.'));
  return ok(null);
}
