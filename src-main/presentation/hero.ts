import type { Badge, ItemView } from '../../src-shared/views/parts';
import type { HeroView } from '../../src-shared/views/run';
import { heroArmor, maxStamina, startingStamina, weaponDamage } from '../core/combat';
import { type ItemInstance, maxHealthOf } from '../core/items';
import { fightOf } from '../core/run';
import { emblem } from './art';
import { blessingBadges, statusBadges } from './badges';
import { carriedItemActions } from './choices/item-actions';
import { presentItem } from './item';
import type { Telling } from './telling';
import { counted } from './wording';

const OPENING: Badge = {
  id: 'opening',
  label: 'Opening',
  explanation: 'Your clean dodge has left it open. Your next blow adds your weapon’s damage again.',
  art: emblem('sword-wound'),
  tone: 'shelter',
};

function heroBadges({ run, content }: Telling): Badge[] {
  const { truthRooms } = run.dread;
  const badges = [
    ...statusBadges(run.hero.statuses, 'hero', content),
    ...(fightOf(run)?.opening ? [OPENING] : []),
  ];
  if (truthRooms > 0) {
    const explanation = `Dread can tell you no lies for ${counted(truthRooms, 'more new room')}.`;
    badges.push({
      id: 'truth',
      label: `True sight ${truthRooms}`,
      explanation,
      art: emblem('third-eye'),
      tone: 'shelter',
    });
  }
  return [...badges, ...blessingBadges(run.hero.blessings, content)];
}

/** The hero's own numbers are always true. `turnHarm` is what pausing to use an item can cost. */
export function presentHero(telling: Telling, turnHarm: number): HeroView {
  const { run, content } = telling;
  const { hero } = run;
  const { equipment } = hero;
  const present = (item: ItemInstance): ItemView =>
    presentItem(item, content, { equipment, actions: carriedItemActions(telling, item, turnHarm) });
  return {
    health: hero.health,
    maxHealth: maxHealthOf(hero, content),
    stamina: fightOf(run)?.stamina ?? startingStamina(hero, content),
    maxStamina: maxStamina(hero, content),
    damage: [...weaponDamage(run, content)],
    armor: heroArmor(run, content),
    gold: hero.gold,
    score: hero.score,
    badges: heroBadges(telling),
    equipment: {
      weapon: equipment.weapon && present(equipment.weapon),
      armor: equipment.armor && present(equipment.armor),
      trinket: equipment.trinket && present(equipment.trinket),
    },
    bag: hero.bag.map(present),
    bagSize: content.tuning.combat.hero.bagSize,
    keys: hero.keys.map(present),
  };
}
