import type { Reply } from '../../../src-shared/channels';
import type { ArenaView, GearPlace, MatchupRequest, NamedEntry } from '../../../src-shared/channels/studio';
import { type Message, msg, t } from '../../../src-shared/words';
import { type Arena, buildArena } from '../../analysis/arena';
import { BOT_NAMES } from '../../analysis/bots';
import { type ContentRegistry, type ItemTemplate, kitOfHero, MAX_FOES } from '../../core/content';
import { compareIds, err, ok } from '../../core/foundation';
import { gearTypeOf } from '../../core/hero';

const GEAR_PLACES: readonly { readonly place: GearPlace; readonly label: Message }[] = [
  { place: 'weapon', label: msg('Weapon') },
  { place: 'armor', label: msg('Armour') },
  { place: 'trinket', label: msg('Trinket') },
  { place: 'bag', label: msg('Bag') },
];

function placeOf(item: ItemTemplate): GearPlace {
  return gearTypeOf(item) ?? 'bag';
}

function byName(entries: readonly NamedEntry[]): NamedEntry[] {
  return entries.map(({ id, name }) => ({ id, name })).sort((a, b) => compareIds(a.name, b.name));
}

export function arenaChoices(
  registry: ContentRegistry,
): Pick<ArenaView, 'heroes' | 'gear' | 'monsters' | 'maxFoes' | 'bots'> {
  const usual = registry.get('hero', registry.tuning.defaults.hero);
  const items = registry.all('item').filter((item) => gearTypeOf(item) ?? item.type === 'consumable');
  return {
    heroes: [...byName([usual]), ...byName(registry.all('hero').filter((hero) => hero !== usual))],
    gear: GEAR_PLACES.map((each) => ({
      ...each,
      label: t(each.label),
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
  if (monsterIds.length > MAX_FOES)
    return err({ code: 'TOO_MANY_FOES', message: t('A fight has at most {most} foes.', { most: MAX_FOES }) });
  const chosen = GEAR_PLACES.flatMap(({ place }) => gear[place] ?? []);
  const [missing] = [
    ...[heroId].filter((id) => !registry.find('hero', id)),
    ...chosen.filter((id) => !registry.find('item', id)),
    ...monsterIds.filter((id) => !registry.find('monster', id)),
  ];
  if (missing !== undefined)
    return err({ code: 'UNKNOWN_ID', message: t('"{id}" is not loaded.', { id: missing }) });

  const kept = kitOfHero(heroId, registry).filter((id) => !gear[placeOf(registry.get('item', id))]);
  const itemIds = Object.keys(gear).length > 0 ? [...chosen, ...kept] : undefined;
  return ok(buildArena({ heroId, itemIds, monsterIds, dread }, registry));
}
