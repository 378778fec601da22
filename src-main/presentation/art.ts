import type { Art } from '../../src-shared/views/parts';
import type { ItemTemplate, MonsterTemplate, Skill, Templates } from '../core/content';

const ITEM_EMBLEMS: Readonly<Record<ItemTemplate['type'], string>> = {
  weapon: 'broadsword',
  armor: 'leather-armor',
  trinket: 'gem-pendant',
  consumable: 'potion-ball',
  lockpick: 'lockpicks',
  valuable: 'gems',
  key: 'key',
};

export function emblem(name: string): Art {
  return { emblem: name, imageId: null };
}

/** A pack's art, with the emblem that stands in where it names none or its image is gone. */
export function presentArt(art: string | undefined, fallback: string): Art {
  if (art === undefined) return emblem(fallback);
  return art.includes(':') ? { emblem: fallback, imageId: art } : emblem(art);
}

export function itemArt({ art, type }: ItemTemplate): Art {
  return presentArt(art, ITEM_EMBLEMS[type]);
}

export function monsterArt({ art, type }: MonsterTemplate): Art {
  return presentArt(art, type === 'boss' ? 'crowned-skull' : 'fangs');
}

export function heroArt({ art }: Templates['hero']): Art {
  return presentArt(art, 'hooded-figure');
}

export function skillArt({ art }: Skill): Art {
  return presentArt(art, 'crossed-swords');
}
