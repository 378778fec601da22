import { hitDamage, mapRange, moveDamage } from '../../../core/combat';
import type { Fight, Hero } from '../../../core/combatant';
import type { ContentRegistry } from '../../../core/content';
import type { ModifierName } from '../../../core/content/schemas/modifiers';
import { modifierOf } from '../../../core/items';
import type { HeroFigures } from '../../../presentation/glance';
import { beatsOf } from './beats';
import { foresee } from './exchange';
import { FightTable } from './fight-table';

/** With damage, armour and stamina, these are all that a table depends on in the hero. */
const TACTICAL_MODIFIERS: readonly ModifierName[] = [
  'pierce',
  'heavyCost',
  'dodgeCost',
  'guardDamage',
  'openingDamage',
];
const MOST_TABLES_KEPT = 8000;

// The same gear meets the same monsters in run after run. A table is a pure function of its key.
const tablesByContent = new WeakMap<ContentRegistry, Map<string, FightTable>>();

export interface Match {
  readonly hero: Hero;
  readonly figures: HeroFigures;
  readonly fight: Fight;
}

function buildTable({ hero, figures, fight }: Match, content: ContentRegistry): FightTable {
  const fresh = { ...fight, turn: 1, statuses: {} };
  const healthy = { ...hero, statuses: {} };
  const unarmoured = {
    hero: { ...hero, equipment: { weapon: null, armor: null, trinket: null }, blessings: [] },
    dread: { level: 0, truthRooms: 0, watcherDue: false, watcherReturns: 0 },
  };
  const beats = beatsOf(content.get('monster', fight.monsterId), fight);
  return new FightTable(beats, figures.maxStamina, ({ move, preparing }, opening, action) => {
    const range = moveDamage(fresh, move, content);
    const armor = move.pierce ? 0 : figures.armor;
    const hit = range
      ? mapRange(range, (roll) => hitDamage(unarmoured, fresh, { move, roll: roll - armor }, content))
      : ([0, 0] as const);
    const turn = { ...fresh, moveId: move.id, preparing, opening };
    return foresee({ content, hero: healthy, fight: turn, weapon: figures.damage, hit }, action);
  });
}

/** All that a table depends on. */
function termsOf({ hero, figures, fight }: Match, content: ContentRegistry): readonly unknown[] {
  const { damage, armor, maxStamina } = figures;
  const terms = [
    fight.monsterId,
    fight.phase,
    fight.might,
    fight.rank,
    damage[0],
    damage[1],
    armor,
    maxStamina,
  ];
  for (const name of TACTICAL_MODIFIERS) terms.push(modifierOf(hero, name, content));
  return terms;
}

function sharedTable(key: string, match: Match, content: ContentRegistry): FightTable {
  let tables = tablesByContent.get(content);
  if (!tables || tables.size > MOST_TABLES_KEPT)
    tablesByContent.set(content, (tables = new Map<string, FightTable>()));
  let table = tables.get(key);
  if (!table) tables.set(key, (table = buildTable(match, content)));
  return table;
}

/** Finds each turn's table for one bot. It is nearly always the last turn's. */
export function createTableFinder(content: ContentRegistry): (match: Match) => FightTable {
  let last: { readonly terms: readonly unknown[]; readonly table: FightTable } | undefined;
  return (match) => {
    const terms = termsOf(match, content);
    if (!last?.terms.every((term, index) => term === terms[index])) {
      last = { terms, table: sharedTable(terms.join(), match, content) };
    }
    return last.table;
  };
}
