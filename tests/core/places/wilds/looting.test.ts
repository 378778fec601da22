import { describe, expect, it } from 'vitest';
import { Expedition, QUIET_KEEPS } from '../../../support/expedition';

const atTheRuins = (figures = {}, setup = {}) =>
  new Expedition({ ...QUIET_KEEPS, ...figures }, setup).cross('east').pursue('spur');
const markerOf = (play: Expedition, id: string) => play.map.markers.find((marker) => marker.id === id);
const carried = (play: Expedition) => play.run.hero.bag.map(({ templateId }) => templateId);

describe('a locked keep', () => {
  it('cannot be entered, nor its guard roused, without the key or a lockpick', () => {
    const play = atTheRuins().pursue('go/door');
    expect(play.refusalOf({ type: 'travel', to: markerOf(play, 'keep-cache')!.at })).toBe('PATH_BLOCKED');
    expect(play.refusalOf({ type: 'unlockKeep', using: 'key' })).toBe('PATH_BLOCKED');
    expect(play.refusalOf({ type: 'unlockKeep', using: 'lockpick' })).toBe('ITEM_NOT_FOUND');
    expect(play.run.tally.met).toEqual({});
  });

  it('opens to a lockpick, which is used up', () => {
    const play = atTheRuins({}, { loadout: [{ id: 'pick', templateId: 'base:lockpick' }] });
    play.pursue('go/door', 'unlock/lockpick');
    expect(carried(play)).not.toContain('base:lockpick');
    expect(play.map.tiles.join('')).not.toContain('+');
    expect(play.press('go/keep-cache').fight).not.toBeNull();
  });

  it('opens as the hero walks in with its key', () => {
    const play = atTheRuins().pursue('go/key');
    expect(play.run.hero.keys).toHaveLength(1);
    play.do({ type: 'travel', to: markerOf(play, 'keep-cache')!.at });
    expect(play.journal).toContain('The door of the keep grinds open.');
  });

  it('does not open to the key of another', () => {
    const play = atTheRuins().pursue('go/key').cross('east').pursue('spur', 'go/door');
    expect(play.run.hero.keys).toHaveLength(1);
    expect(play.refusalOf({ type: 'unlockKeep', using: 'key' })).toBe('PATH_BLOCKED');
  });

  it('has its key in place again after the finder has died with it', () => {
    const { memory } = atTheRuins().pursue('go/key').do({ type: 'abandon' });
    expect(markerOf(atTheRuins({}, { wildsMemory: memory }), 'key')).toBeDefined();
  });
});

describe('what a stronghold holds', () => {
  it('is gold, food, and a cache with any prize of the keep', () => {
    const keepPrizes = [
      { item: 'base:barrow_map', chance: 1, minDepth: 3 },
      { item: 'base:keepers_ledger', chance: 1, minDepth: 4 },
    ];
    const play = atTheRuins({ keepPrizes, looseGold: 100, foodPool: ['base:smoked_mutton'] }).pursue(
      'go/gold',
      'go/food',
    );
    expect(play.run.hero.gold).toBe(124);
    play.lootKeep();
    expect(carried(play)).toEqual(expect.arrayContaining(['base:smoked_mutton', 'base:barrow_map']));
    expect(carried(play)).not.toContain('base:keepers_ledger');
  });

  it('stays on the ground where the bag is full', () => {
    const loadout = Array.from({ length: 6 }, (_, index) => ({
      id: `urn${index}`,
      templateId: 'base:funeral_urn',
    }));
    const play = atTheRuins({ foodPool: ['base:smoked_mutton'] }, { loadout }).pursue('go/food');
    play.do({ type: 'drop', itemId: 'urn0' }).press('take/item');
    expect(carried(play)).toContain('base:smoked_mutton');
    expect(play.map.markers.filter(({ id }) => id.startsWith('dropped'))).toMatchObject([
      { label: 'Funeral Urn' },
    ]);
  });

  it('stays looted on the next expedition, and rumour points elsewhere', () => {
    const first = atTheRuins().pursue('go/gold').lootKeep().do({ type: 'abandon' });
    const next = atTheRuins({}, { seed: 'another', wildsMemory: first.memory });
    expect(markerOf(next, 'keep-cache')).toMatchObject({ spent: true, label: 'An empty cache' });
    expect([markerOf(next, 'gold'), markerOf(next, 'key')]).toEqual([undefined, undefined]);
    expect(next.map.rumour).toMatch(/Rumour tells of a stronghold 1 league/);

    next.do({ type: 'travel', to: markerOf(next, 'keep-cache')!.at }).prevail();
    expect(next.refusalOf({ type: 'chest', action: 'open' })).toBe('NOT_HERE');
  });
});

describe('a waystone', () => {
  it('is free at home, dearer with danger, and the only way out', () => {
    const paidAfter = (play: Expedition) =>
      play.pursue('waystone').with({ gold: 200 }).press('extract/gold').run.ending!.goldPaid;
    const play = () => new Expedition(QUIET_KEEPS);
    expect([play(), play().cross('north'), play().cross('north', 'west')].map(paidAfter)).toEqual([
      0, 12, 20,
    ]);
    expect(play().cross('north').refusalOf({ type: 'extract' })).toBe('CANNOT_EXTRACT');
  });

  it('once woken can be leapt to from home, and never from elsewhere', () => {
    const first = new Expedition(QUIET_KEEPS).cross('north', 'north').pursue('waystone');
    expect(first.refusalOf({ type: 'leap', chunk: [0, 0] })).toBe('NOT_HERE');
    const next = new Expedition(QUIET_KEEPS, { wildsMemory: first.memory });
    expect(next.refusalOf({ type: 'leap', chunk: [5, 5] })).toBe('NOT_HERE');
    next.press('leap/0,-2');
    expect([next.map.chunk, next.run.dread.level, next.offers('extract/gold')]).toEqual([[0, -2], 7, true]);
  });
});

it('saves only what the player changed', () => {
  const play = atTheRuins().lootKeep().cross('east', 'east');
  expect(Object.keys(play.memory.chunks)).toEqual(['0,0', '1,0', '2,0', '3,0']);
  expect(JSON.stringify(play.memory).length).toBeLessThan(1000);
  const { sightings, ...place } = play.run.place;
  expect(JSON.stringify(place).length).toBeLessThan(3000);
  for (const sighting of Object.values(sightings)) expect(JSON.stringify(sighting).length).toBeLessThan(250);
});
