import type { FoeView } from '../../../../src-shared/views/foe';
import type { Badge } from '../../../../src-shared/views/parts';
import type { HeroView } from '../../../../src-shared/views/run';
import { type Fight, phaseDue } from '../../../core/combat';
import type { ContentRegistry } from '../../../core/content/registry';
import { type Status, STATUSES } from '../../../core/foundation';
import type { Hero, Statuses } from '../../../core/items';

// A bot works out blows with the game's own arithmetic, on a hero and a fight that it rebuilds from the view.

export function recallStatuses(badges: readonly Badge[]): Statuses {
  const statuses: Partial<Record<Status, number>> = {};
  for (const status of STATUSES) if (badges.some(({ id }) => id === status)) statuses[status] = 1;
  return statuses;
}

export function recallHero(hero: HeroView, content: ContentRegistry): Hero {
  const { health, gold, score, equipment } = hero;
  const blessings = hero.badges.flatMap(({ id }) =>
    id.includes(':') && content.find('blessing', id) ? [id] : [],
  );
  return { health, gold, score, equipment, bag: [], keys: [], blessings, statuses: {} };
}

export function recallFight(foe: FoeView, hero: HeroView, content: ContentRegistry): Fight {
  const monster = content.get('monster', foe.templateId);
  return {
    kind: 'fight',
    id: foe.id,
    monsterId: monster.id,
    rank: foe.rank,
    lairId: null,
    instanceId: foe.id,
    might: 1,
    health: foe.health.shown,
    maxHealth: foe.health.shown / foe.health.fraction,
    statuses: recallStatuses(foe.badges),
    phase: phaseDue(monster, { phase: null, health: foe.health.fraction, maxHealth: 1 }),
    movesBegun: 0,
    moveId: foe.intent.moveId,
    preparing: foe.intent.kind === 'windUp',
    turn: foe.turn,
    stamina: hero.stamina,
    opening: hero.badges.some(({ id }) => id === 'opening'),
  };
}
