import { beginFight, changeHealth, winIfStanding } from '../../../core/combat';
import {
  foeOf,
  HERO,
  isDecided,
  maxHealthOf,
  maxStaminaOf,
  standingFoes,
  updateFoe,
  updateHero,
} from '../../../core/combatant';
import { floorCountOf, type MonsterTemplate, poolsOnFloor } from '../../../core/content';
import { advance, seesTruly } from '../../../core/dread';
import type { Situation, Step } from '../../../core/engine';
import { sum } from '../../../core/foundation';
import { planFloor } from '../../../core/places/dungeon';
import { EvenLuck, MIDDLE_ROLLS, type Rolls } from '../search/even-luck';
import { graphFor } from '../search/fight-graph';
import { Lookahead, workIn } from '../search/lookahead';
import { rehearse } from '../search/rehearsal';
import { healthsIn } from '../search/turn';
import { COST_OF_TURN, FIGHT_COST, FOE_HEALTH_WORTH } from './prices';

/** One bout for each, so that both ends of a weapon's range count. */
const BOUTS: readonly Rolls[] = [
  { hero: 0.2, foes: 0.4 },
  { hero: 0.8, foes: 0.6 },
  { hero: 0.6, foes: 0.2 },
  { hero: 0.4, foes: 0.8 },
];
const TURNS_SPARRED = 2;
const TURNS_PER_FIGHT = 6;
const STAMINA_SPARRED_WITH = 2;
const MOST_WEIGHED = 4000;
/** A bout measures a pace, so its foes are given health enough to last it. */
const STAYING_POWER = 10;
const DREAD_PRICE = 0.4;
/** What else comes with each fight of a run. */
const ROOMS_PER_FIGHT = 2;
const DREAD_PER_ROOM = 3;
const HEALING_PER_FIGHT = 5;

/** How an outfit fares, as the real rules have it. */
export interface Showing {
  /** The worth of the harm that it does in a fight, less the harm that it takes. */
  readonly edge: number;
  readonly maxHealth: number;
  /** These three are what a victory and the way to the next fight change. */
  readonly health: number;
  readonly dread: number;
  readonly gold: number;
  /** How many kinds of lie it sees through. */
  readonly sights: number;
}

/** The monsters that a player would expect halfway through the place. */
function partnersIn({ run, content }: Situation): readonly MonsterTemplate[] {
  const dungeon = content.find('dungeon', run.dungeonId);
  const { monsterPool, elitePool } = dungeon
    ? planFloor(dungeon, Math.ceil(floorCountOf(dungeon) / 2), content)
    : poolsOnFloor(1, content.get('wilds', run.dungeonId), content);
  return [...monsterPool, ...elitePool];
}

function meet(outfit: Situation, { id }: MonsterTemplate): Step {
  const step = rehearse(outfit, new EvenLuck(MIDDLE_ROLLS, { index: 2, count: 5 }));
  updateHero(step, { health: Math.ceil(maxHealthOf(step, HERO) / 2) });
  beginFight(step, { monsterId: id, instanceId: 'partner', lairId: null, rank: 'basic' });
  return step;
}

function edgeOver(outfit: Situation, partner: MonsterTemplate, rolls: Rolls): number {
  const step = meet(outfit, partner);
  if (isDecided(step)) return FIGHT_COST;
  for (const who of standingFoes(step)) {
    const { health, baseHealth } = foeOf(step, who);
    updateFoe(step, who, { health: health * STAYING_POWER, baseHealth: baseHealth * STAYING_POWER });
  }
  // A few turns would make too much of the stamina that they begin with, so that is weighed apart.
  const { stamina } = step.run.hero;
  updateHero(step, { stamina: Math.min(STAMINA_SPARRED_WITH, maxStaminaOf(step, HERO)) });
  const graph = graphFor(step, rolls);
  const healths = healthsIn(step);
  const prices = { turn: COST_OF_TURN, dread: DREAD_PRICE, foeHealth: FOE_HEALTH_WORTH };
  const estimate = new Lookahead(graph, prices, MOST_WEIGHED).estimate(
    graph.nodeOf(step),
    healths,
    TURNS_SPARRED,
  );
  const work = workIn(healths, 0);
  const gained = (work - estimate.left) * FOE_HEALTH_WORTH - estimate.spent;
  return (gained * TURNS_PER_FIGHT) / TURNS_SPARRED + (work - workIn(healths, stamina)) * FOE_HEALTH_WORTH;
}

function winAndWalkOn(outfit: Situation, partner: MonsterTemplate): Step {
  const step = meet(outfit, partner);
  const blame = { cause: { kind: 'hero', id: outfit.run.hero.templateId }, by: HERO } as const;
  for (const who of standingFoes(step)) changeHealth(step, who, -maxHealthOf(step, who), blame);
  winIfStanding(step);
  for (let room = 0; room < ROOMS_PER_FIGHT; room++) {
    advance(step, DREAD_PER_ROOM, blame.cause);
    step.fire('roomEntered', HERO);
  }
  changeHealth(step, HERO, HEALING_PER_FIGHT, blame);
  return step;
}

/** Tries an outfit against the place's own monsters. */
export function spar(outfit: Situation): Showing {
  const pool = partnersIn(outfit);
  const bouts = BOUTS.flatMap((rolls, index) => {
    const partner = pool[Math.floor((index * pool.length) / BOUTS.length)];
    return partner ? [{ edge: edgeOver(outfit, partner, rolls), ...winAndWalkOn(outfit, partner).run }] : [];
  });
  const mean = (figureOf: (bout: (typeof bouts)[number]) => number): number =>
    sum(bouts.map(figureOf)) / Math.max(1, bouts.length);
  const maxHealth = maxHealthOf(outfit, HERO);
  return {
    edge: mean(({ edge }) => edge),
    maxHealth,
    health: mean(({ hero }) => hero.health) - Math.ceil(maxHealth / 2),
    dread: mean(({ dread }) => dread.level),
    gold: mean(({ hero }) => hero.gold),
    sights: Number(seesTruly(outfit, 'truePreviews')) + Number(seesTruly(outfit, 'trueIntents')),
  };
}
