import { describe, expect, it } from 'vitest';
import { TILE_MARKS } from '../../../src-shared/views/wilds';
import { Expedition, QUIET_KEEPS } from '../../support/expedition';

const urns = Array.from({ length: 6 }, (_, index) => ({ id: `urn${index}`, templateId: 'base:funeral_urn' }));

it('the hero sees about them on coming back to a league by another gate', () => {
  const { tiles, hero } = new Expedition(QUIET_KEEPS).cross('east', 'north', 'west', 'south').map;
  const [x, y] = hero;
  expect([tiles[y][x], tiles[y + 1][x]]).not.toContain(TILE_MARKS.unseen);
});

it('a landmark that Dread lied about is reckoned after true sight has shown it', () => {
  const loadout = [{ id: 'herb', templateId: 'base:eyebright' }];
  const liesOf = (play: Expedition) =>
    play
      .giveUp()
      .reckoning.flatMap(({ deceits }) => deceits)
      .filter(({ kind }) => kind === 'door')
      .map(({ roomId }) => roomId);
  const lies = ['1', '2', '3', '4', '5'].flatMap((seed) => {
    const begin = () => new Expedition({}, { seed, dread: 90, loadout });
    const told = liesOf(begin());
    expect(liesOf(begin().press('use/herb'))).toEqual(told);
    return told;
  });
  expect(lies.length).toBeGreaterThan(0);
});

describe('a keep', () => {
  it('keeps the key that opened it', () => {
    const play = new Expedition(QUIET_KEEPS).cross('east').pursue('spur', 'go/key');
    expect(play.view.hero.keys).toHaveLength(1);
    expect(play.pursue('go/door', 'unlock/key').view.hero.keys).toEqual([]);
  });

  it('is not left with its loot on the ground without a warning, by any way', () => {
    const keepPrizes = [{ item: 'base:barrow_map', chance: 1, minDepth: 0 }];
    const play = new Expedition({ ...QUIET_KEEPS, keepPrizes }, { loadout: urns }).cross('east');
    expect(play.button('trail/west').warning).toBeNull();

    const { warning } = play.lootKeep().button('trail/west');
    expect(warning).toContain('You would leave behind: Barrow Map');
    const gates = play.map.markers.filter(({ kind }) => kind === 'gate');
    const neighbours = play.map.chunkMap.chunks.filter(({ command }) => command);
    expect(new Set([...gates, ...neighbours].map((way) => way.warning))).toEqual(new Set([warning]));
    expect(play.pursue('waystone').view.choices.find(({ id }) => id === 'extract')?.warning).toBe(warning);
  });
});
