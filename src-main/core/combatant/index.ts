export { claimOf, unplanned } from './claims';
export { hasSurplusSkill, heldSkills, heroSkills, skillLimit } from './hero-skills';
export { maxHealthOf, maxStaminaOf, startingStaminaOf } from './maximums';
export { overtimeTurns, phaseOf, type Repertoire, repertoireIn, repertoireOf } from './moves';
export {
  alliesOf,
  combatantOf,
  currentFight,
  enemiesOf,
  everyoneIn,
  fightOf,
  fireForAll,
  foeOf,
  HERO,
  isDecided,
  isHeroDead,
  isPhantom,
  isStanding,
  leaderOf,
  monsterIdOf,
  otherOf,
  standingFoes,
  updateCombatant,
  updateFight,
  updateFoe,
  updateHero,
  type Who,
  withFoes,
} from './roster';
export { counterOf, rollFrom, scopeOf, stacksOf, statOf, type Viewpoint } from './scope';
export {
  activeSkill,
  causeOfSkill,
  forbiddingStatus,
  hasHits,
  isWindingUp,
  monsterOf,
  moveOf,
  movesOf,
  ownDamage,
  PLAIN_ATTACK,
  PLAIN_ATTACK_NAME,
  plannedSkill,
  TAGS,
  tagsOf,
} from './skills';
export { stanceOf, stanceOfMove } from './stances';
export {
  type Combatant,
  type Fight,
  fightSchema,
  type Foe,
  type HeldStatus,
  type Hero,
  heroSchema,
} from './state';
export type { Trait } from './trait-set';
export { statKeyOf, traitsOf } from './traits';
export { countFiring, firedSchema, renumberFirings, resetLimits } from './trigger-limits';
export { triggersOnFoe, weaponOf, wornBy } from './guise';
export type { Guise } from './state';
