import {
  type Combatant,
  currentFight,
  type Fight,
  type Foe,
  HERO,
  type Hero,
  maxHealthOf,
  monsterOf,
  repertoireOf,
  type Who,
  withFoes,
} from '../../../core/combatant';
import { tierOf } from '../../../core/content';
import type { RunState, Situation } from '../../../core/engine';
import { MAX_DREAD, toRange } from '../../../core/foundation';
import type { ItemInstance } from '../../../core/hero';

/** Neither a fight's first turn nor one of its late ones. */
const ORDINARY_TURN = 2;
/** Hurt enough for healing to show, and well enough to live through the turn. */
const HERO_HEALTH_SHARE = 0.8;

type Bearing = Pick<Combatant, 'stamina' | 'statuses' | 'cooldowns' | 'plan'>;

/** All of a fight that a turn can change, but for health and the count of turns. Many moments share one. */
export interface Position extends Pick<RunState, 'flags' | 'counters' | 'fired'> {
  readonly hero: Bearing;
  readonly fight: Fight;
}

function bearingOf({ stamina, statuses, cooldowns, plan }: Combatant, turn: number): Bearing {
  const shift = ORDINARY_TURN - turn;
  return {
    stamina,
    statuses,
    cooldowns: cooldowns
      .filter(({ readyOn }) => readyOn > turn)
      .map(({ skillId, readyOn }) => ({ skillId, readyOn: readyOn + shift })),
    plan: plan && { skillId: plan.skillId, landsOn: plan.landsOn + shift, cost: plan.cost },
  };
}

const NO_BEARING: Bearing = { stamina: 0, statuses: [], cooldowns: [], plan: null };

function typicalFoe(situation: Situation, foe: Foe, who: Who): Foe {
  const { templateId, rank, might, phase, summonedBy, gone, guise } = foe;
  const { stamina, statuses, cooldowns, plan } = gone
    ? NO_BEARING
    : bearingOf(foe, currentFight(situation).turn);
  // All of one kind share a maximum, unless theirs is far past the kind's.
  const most = Math.max(1, Math.round(toRange(monsterOf(situation, who).hp)[1] * might));
  return {
    templateId,
    instanceId: '',
    rank,
    might,
    baseHealth: summonedBy === null ? most * Math.max(1, Math.round(foe.baseHealth / most)) : foe.baseHealth,
    health: 0,
    stamina,
    statuses,
    cooldowns,
    plan,
    gone,
    phase,
    movesBegun: gone || foe.movesBegun === 0 ? 0 : foe.movesBegun % repertoireOf(situation, who).moves.length,
    summonedBy,
    ...(guise && { guise }),
  };
}

export function positionOf(situation: Situation): Position {
  const { hero, flags, counters, fired } = situation.run;
  const fight = currentFight(situation);
  const { rank, foes } = withFoes(fight, (foe, who) => typicalFoe(situation, foe, who));
  return {
    hero: bearingOf(hero, fight.turn),
    fight: { kind: 'fight', id: '', rank, lairId: null, turn: ORDINARY_TURN, foes, tags: [] },
    flags,
    counters,
    fired,
  };
}

/** One foe with nothing but its statuses, against a hero with none. */
export function leftAlone(foe: Foe): Position {
  const alone = { ...foe, ...NO_BEARING, statuses: foe.statuses, phase: 0, movesBegun: 0, summonedBy: null };
  return {
    hero: NO_BEARING,
    fight: {
      kind: 'fight',
      id: '',
      rank: foe.rank,
      lairId: null,
      turn: ORDINARY_TURN,
      foes: [alone],
      tags: [],
    },
    flags: [],
    counters: [],
    fired: { turn: {}, fight: {}, run: {} },
  };
}

function bearingKey({ stamina, statuses, cooldowns, plan }: Bearing): string {
  let key = plan ? `${stamina} ${plan.skillId} ${plan.landsOn} ${plan.cost}` : `${stamina}`;
  for (const { id, stacks, turns } of statuses) key += `+${id} ${stacks} ${turns ?? ''}`;
  for (const { skillId, readyOn } of cooldowns) key += `*${skillId} ${readyOn}`;
  return key;
}

/** It must hold all that can differ between two positions, or a search would depend on which of them came first. */
export function keyOf({ hero, fight, flags, counters, fired }: Position): string {
  const foes = fight.foes.map((foe) => {
    const { templateId, rank, might, baseHealth, gone, phase, movesBegun, summonedBy } = foe;
    const kind = foe.guise ? JSON.stringify(foe.guise) : templateId;
    return [kind, rank, might, baseHealth, gone, phase, movesBegun, summonedBy, bearingKey(foe)].join();
  });
  const hasFired = [fired.turn, fired.fight, fired.run].some((counts) => Object.keys(counts).length > 0);
  const rest = hasFired || counters.length > 0 ? JSON.stringify([fired, counters]) : '';
  return [bearingKey(hero), ...foes, flags.join(), rest].join('|');
}

function tierStart({ run, content }: Situation): number {
  const tier = tierOf(run.dread.level, content);
  if (tier === 'calm') return 0;
  return tier === 'breaking' ? MAX_DREAD : content.tuning.dread.tierStarts[tier];
}

/** The blessings that can bear on a fight. A trigger's limit is counted by its blessing's place in the list. */
function blessingsThatAct({ run: { hero }, content }: Situation): readonly string[] {
  const blessings = hero.blessings.map((id) => content.get('blessing', id));
  if (blessings.some(({ triggers }) => triggers.length > 0)) return hero.blessings;
  return blessings
    .filter(({ modifiers, skills }) => Object.keys(modifiers).length + skills.length > 0)
    .map(({ id }) => id)
    .sort();
}

/** A run with only what seldom changes in a fight: the hero's outfit, the place and the tier of Dread. */
export function backdropOf(situation: Situation): RunState {
  const { dungeonId, depth, hero } = situation.run;
  const plain = (item: ItemInstance | null): ItemInstance | null =>
    item && { id: item.templateId, templateId: item.templateId };
  const { weapon, armor, trinket, trinket2, trinket3 } = hero.equipment;
  return {
    dungeonId,
    depth,
    seed: '',
    practice: true,
    steps: 0,
    floor: 1,
    hero: {
      health: 1,
      ...NO_BEARING,
      gone: null,
      gold: 0,
      score: 0,
      equipment: {
        weapon: plain(weapon),
        armor: plain(armor),
        trinket: plain(trinket),
        trinket2: plain(trinket2),
        trinket3: plain(trinket3),
      },
      bag: [],
      keys: [],
      blessings: blessingsThatAct(situation),
      learned: hero.learned,
      forgone: hero.forgone,
      templateId: hero.templateId,
    },
    dread: { level: tierStart(situation), truthRooms: 0, watcherDue: false, watcherReturns: 0 },
    encounter: null,
    waiting: [],
    place: null,
    ending: null,
    flags: [],
    counters: [],
    fired: { turn: {}, fight: {}, run: {} },
    itemsMade: 0,
    tally: { met: {}, killed: {}, route: [], peakDread: 0 },
    log: [],
  };
}

/** A run that stands in a position, with these healths for its foes. */
export function staged(
  { run, content }: Situation,
  position: Position,
  healths: readonly number[],
): Situation {
  const { flags, counters, fired } = position;
  const encounter = withFoes(position.fight, (foe, who) => ({ ...foe, health: healths[who - 1] ?? 0 }));
  const hero: Omit<Hero, 'health'> & { health: number } = { ...run.hero, ...position.hero };
  const set = { ...run, hero, encounter, flags, counters, fired };
  hero.health = Math.ceil(maxHealthOf({ run: set, content }, HERO) * HERO_HEALTH_SHARE);
  return { run: set, content };
}
