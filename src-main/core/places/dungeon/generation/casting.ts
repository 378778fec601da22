import type { DreadEliteConfig, MonsterTemplate } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import type { CombatRoomContents } from '../contents';
import { dreadForElite } from '../elites';
import type { FloorPlan } from '../floor-plan';
import { createDeck } from './deck';

/** Who holds a combat room, and who may take it over. */
export type Casting = Pick<CombatRoomContents, 'enemyTemplateId' | 'isElite' | 'elite' | 'escort'>;

export function fixedCasting(monster: MonsterTemplate): Casting {
  return { enemyTemplateId: monster.id, isElite: monster.type === 'elite', elite: null };
}

/** The monsters of a floor: `count` of them, or more where its guarantees need the room. */
export function castMonsters(
  plan: FloorPlan,
  count: number,
  scaling: DreadEliteConfig,
  rng: SeededRNG,
): Casting[] {
  const cast = (basic: MonsterTemplate, elites: readonly MonsterTemplate[]): Casting => {
    if (elites.length === 0) return fixedCasting(basic);
    const templateId = rng.pick(elites).id;
    const fromDread = dreadForElite(rng.next(), plan.eliteChance, scaling);
    if (fromDread === 0) return { enemyTemplateId: templateId, isElite: true, elite: null };
    const elite = fromDread === null ? null : { templateId, fromDread };
    return { enemyTemplateId: basic.id, isElite: false, elite };
  };

  const castings = plan.guaranteed.monsters.map(fixedCasting);
  if (count > 0 && plan.hasArmoredEnemies && !plan.guaranteed.monsters.some(isArmored)) {
    // Both candidates are armoured, so that the room stays so at any Dread.
    const basics = plan.monsterPool.filter(isArmored);
    const elites = plan.eliteChance > 0 ? plan.elitePool.filter(isArmored) : [];
    if (basics.length > 0) castings.push(cast(rng.pick(basics), elites));
    else if (elites.length > 0) castings.push({ ...fixedCasting(rng.pick(elites)), isElite: true });
  }

  const nextBasic = createDeck(plan.monsterPool, rng);
  // A stream of their own, so that giving a dungeon groups changes nothing else of a seed.
  const groupRolls = rng.stream('groups');
  const nextGroup = createDeck(plan.groups, groupRolls);
  while (castings.length < count) {
    const casting = cast(nextBasic(), plan.elitePool);
    const isGroup = !casting.isElite && plan.groups.length > 0 && groupRolls.chance(plan.groupChance);
    const group = isGroup ? nextGroup() : null;
    castings.push(group ? { ...casting, enemyTemplateId: group.leader, escort: group.escort } : casting);
  }
  return castings;
}

function isArmored(monster: MonsterTemplate): boolean {
  return monster.armor > 0;
}
