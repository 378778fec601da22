import type { Badge, ItemView } from '../../src-shared/views/parts';
import type { HeroView } from '../../src-shared/views/run';
import { t } from '../../src-shared/words';
import {
  fightOf,
  HERO,
  heroSkills,
  skillLimit,
  maxHealthOf,
  maxStaminaOf,
  ownDamage,
  rollFrom,
  startingStaminaOf,
  statOf,
} from '../core/combatant';
import { toRange } from '../core/foundation';
import type { ItemInstance } from '../core/hero';
import { emblem, heroArt } from './art';
import { blessingBadges, placeBadges, ruleBadges, skillBadge, statusBadges } from './badges';
import { carriedItemActions } from './choices/item-actions';
import { depthBadges } from './depths';
import { presentItem } from './item';
import { calmingNote } from './least-dread';
import { shadeBadges } from './shade';
import { heroCard, type ViewContext } from './view-context';
import { wagerBadges } from './wager';

function heroBadges(context: ViewContext): Badge[] {
  const { run, content } = context;
  const { truthRooms } = run.dread;
  const badges = [...statusBadges(context, HERO), ...shadeBadges(context)];
  if (truthRooms > 0) {
    const explanation = t(
      'Dread can tell you no lies for {rooms, plural, one {# more new room} other {# more new rooms}}.',
      { rooms: truthRooms },
    );
    badges.push({
      id: 'truth',
      label: t('True sight {rooms}', { rooms: truthRooms }),
      explanation,
      art: emblem('third-eye'),
      tone: 'shelter',
    });
  }
  const lasting = [
    ...ruleBadges(context, HERO, content.get('hero', run.hero.templateId)),
    ...placeBadges(context),
    ...depthBadges(context),
    ...wagerBadges(context),
    ...blessingBadges(context),
  ];
  return [...badges, ...lasting.map((badge) => ({ ...badge, isLasting: true }))];
}

/** The hero's own numbers are always true. */
export function presentHero(context: ViewContext): HeroView {
  const { run, content } = context;
  const { hero } = run;
  const { equipment } = hero;
  const [least, most] = toRange(ownDamage(context, HERO));
  const present = (item: ItemInstance): ItemView => {
    const view = presentItem(item, content, { equipment, actions: carriedItemActions(context, item) });
    const note = calmingNote(context, content.get('item', item.templateId).effects);
    return note ? { ...view, properties: [...view.properties, note] } : view;
  };
  return {
    templateId: hero.templateId,
    art: heroArt(content.get('hero', hero.templateId)),
    health: hero.health,
    maxHealth: maxHealthOf(context, HERO),
    stamina: fightOf(run) ? hero.stamina : startingStaminaOf(context, HERO),
    maxStamina: maxStaminaOf(context, HERO),
    damage: [rollFrom(context, HERO, least), rollFrom(context, HERO, most)],
    armor: statOf(context, HERO, 'armor'),
    gold: hero.gold,
    score: hero.score,
    badges: heroBadges(context),
    skills: heroSkills(context).map((skill) => skillBadge(skill, heroCard(context))),
    mostSkills: skillLimit(context),
    equipment: {
      weapon: equipment.weapon && present(equipment.weapon),
      armor: equipment.armor && present(equipment.armor),
      trinket: equipment.trinket && present(equipment.trinket),
      trinket2: equipment.trinket2 && present(equipment.trinket2),
      trinket3: equipment.trinket3 && present(equipment.trinket3),
    },
    bag: hero.bag.map(present),
    bagSize: content.tuning.combat.bagSize,
    keys: hero.keys.map(present),
  };
}
