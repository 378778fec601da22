import type { Reply } from '../../../src-shared/channels';
import type { ArenaView, GearPlace, MatchupRequest, NamedEntry } from '../../../src-shared/channels/studio';
import { type Arena, buildArena } from '../../analysis/arena';
import { BOT_NAMES } from '../../analysis/bots';
import { type ContentRegistry, type ItemTemplate, kitOfHero, MAX_FOES } from '../../core/content';
import { compareIds, err, ok } from '../../core/foundation';
import { slotOf } from '../../core/hero';

const GEAR_PLACES: readonly { readonly place: GearPlace; readonly label: string }[] = [
  { place: 'weapon', label: 'Weapon' },
  { place: 'armor', label: 'Armour' },
  { place: 'trinket', label: 'Trinket' },
  { place: 'bag', label: 'Bag' },
];

const TOO_MANY_FOES = err({ code: 'TOO_MANY_FOES', message: `A fight has at most ${MAX_FOES} foes.` });

function placeOf(item: ItemTemplate): GearPlace {
  return slotOf(item) ?? 'bag';
}

function byName(entries: readonly NamedEntry[]): NamedEntry[] {
  return entries.map(({ id, name }) => ({ id, name })).sort((a, b) => compareIds(a.name, b.name));
}

export function arenaChoices(
  registry: ContentRegistry,
): Pick<ArenaView, 'heroes' | 'gear' | 'monsters' | 'maxFoes' | 'bots'> {
  const usual = registry.get('hero', registry.tuning.defaults.hero);
  const items = registry.all('item').filter((item) => slotOf(item) ?? item.type === 'consumable');
  return {
    heroes: [...byName([usual]), ...byName(registry.all('hero').filter((hero) => hero !== usual))],
    gear: GEAR_PLACES.map((each) => ({
      ...each,
      items: byName(items.filter((item) => placeOf(item) === each.place)),
    })),
    monsters: byName(registry.all('monster')),
    maxFoes: MAX_FOES,
    bots: [...BOT_NAMES],
  };
}

export function arenaOf(
  { heroId, gear, monsterIds, dread }: MatchupRequest,
  registry: ContentRegistry,
): Reply<Arena> {
  if (monsterIds.length > MAX_FOES) return TOO_MANY_FOES;
  const chosen = GEAR_PLACES.flatMap(({ place }) => gear[place] ?? []);
  const [missing] = [
    ...[heroId].filter((id) => !registry.find('hero', id)),
    ...chosen.filter((id) => !registry.find('item', id)),
    ...monsterIds.filter((id) => !registry.find('monster', id)),
  ];
  if (missing !== undefined) return err({ code: 'UNKNOWN_ID', message: `"${missing}" is not loaded.` });

  const kept = kitOfHero(heroId, registry).filter((id) => !gear[placeOf(registry.get('item', id))]);
  const itemIds = Object.keys(gear).length > 0 ? [...chosen, ...kept] : undefined;
  return ok(buildArena({ heroId, itemIds, monsterIds, dread }, registry));
}
