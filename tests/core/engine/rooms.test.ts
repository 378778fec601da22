import { describe, expect, it } from 'vitest';
import type { Effect } from '../../../src-main/core/content';
import { corridor, type CorridorOptions } from '../../support/arena';

describe('chests', () => {
  const atChest = (room: object, options?: CorridorOptions) =>
    corridor([{ chest: 'standard', ...room }], options).press('door/east');

  it('give loot once, with gold scaled by the floor', () => {
    const play = atChest({}, { floor: { lootMultiplier: 1.5 } }).press('chest/open');
    expect(play.run.hero).toMatchObject({ gold: 30, bag: [{ templateId: 'gem' }] });
    expect(play.refusalOf({ type: 'chest', action: 'open' })).toBe('NOT_HERE');
  });

  it('spring a trap that has not been found', () => {
    const play = atChest({ trapped: true }).press('chest/open');
    expect(play.run).toMatchObject({ hero: { health: 44, gold: 20 }, dread: { level: 14 } });
  });

  it('cost a turn to examine, which lets the trap be disarmed', () => {
    const play = atChest({ trapped: true }).press('chest/examine');
    expect(play.button('chest/open').detail).toMatch(/^Trapped/);
    expect(play.press('chest/open').run).toMatchObject({ hero: { health: 50 }, dread: { level: 6 } });
  });

  it('look the same, trapped or not, until they are examined', () => {
    expect(atChest({ trapped: true }).view).toEqual(atChest({ trapped: false }).view);
  });

  it('need a lockpick or force where they are locked', () => {
    const play = atChest({ chest: 'locked' });
    expect(play.refusalOf({ type: 'chest', action: 'open' })).toBe('NOT_HERE');
    expect(play.refusalOf({ type: 'chest', action: 'pick' })).toBe('ITEM_NOT_FOUND');
    expect(play.press('chest/force').run).toMatchObject({
      hero: { health: 47, gold: 20 },
      dread: { level: 6 },
    });

    const picked = atChest({ chest: 'locked' }, { bring: ['pick'] }).press('chest/pick');
    expect(picked.run.hero).toMatchObject({ health: 50, bag: [{ templateId: 'gem' }] });
  });

  it('keep what does not fit, until there is room', () => {
    const play = atChest({}, { bring: ['pick', 'pick', 'pick'] }).press('chest/open');
    expect(play.button('Take Gem').unavailable).toBe('Your bag is full.');
    play.press('drop/pick0', 'Take Gem');
    expect(play.run.hero.bag.map(({ templateId }) => templateId)).toEqual(['pick', 'pick', 'gem']);
    expect(play.view.choices.filter(({ id }) => id.startsWith('take/')).map(({ label }) => label)).toEqual([
      'Take Pick',
    ]);
  });

  it('wait for a hero who walks on, and going back costs a turn', () => {
    const play = atChest({}).press('door/east', 'door/west');
    expect(play.run.dread.level).toBe(4 + 4 + 2);
    expect(play.press('chest/open').run.hero.gold).toBe(20);
  });

  it('kill before they open', () => {
    const play = atChest({ trapped: true }).with({ health: 6 });
    expect(play.button('chest/open').warning).toBe('This can kill you.');
    expect(play.press('chest/open').run).toMatchObject({
      hero: { gold: 0 },
      ending: { cause: { kind: 'trap' } },
    });
  });
});

describe('rest rooms', () => {
  const resting = (room: object = {}) =>
    corridor([{ type: 'rest', ...room }])
      .press('door/east')
      .with({ health: 10, dread: 30 });

  it('heal or calm, once', () => {
    expect(resting().press('rest/heal').run.hero.health).toBe(25);
    const play = resting().press('rest/calm');
    expect(play.run.dread.level).toBe(18);
    expect(play.refusalOf({ type: 'rest', action: 'heal' })).toBe('NOT_HERE');
  });

  it('give more when corrupted, and bring an ambush that cannot be fled', () => {
    const play = resting({ corrupted: true }).press('rest/heal');
    expect(play.run.hero.health).toBe(35);
    expect(play.foe?.templateId).toBe('foe');
    expect(play.refusalOf({ type: 'flee' })).toBe('CANNOT_FLEE');
  });
});

describe('events', () => {
  const sequel = {
    id: 'sequel',
    name: 'Sequel',
    choices: [
      { id: 'pay', label: 'Pay', requires: { gold: 5 }, effects: [{ type: 'gold' as const, amount: -5 }] },
    ],
  };
  const offering = (effects: Partial<Effect>[], options: CorridorOptions = {}, requires = {}) => {
    const shrine = {
      id: 'shrine',
      name: 'Shrine',
      choices: [{ id: 'pray', label: 'Pray', effects, requires }],
    };
    return corridor([{ event: 'shrine' }], { ...options, events: [shrine, sequel] }).press('door/east');
  };

  it('are over after one choice', () => {
    const play = offering([
      { type: 'gold', amount: 3 },
      { type: 'score', amount: 2 },
    ]).press('Pray');
    expect(play.run.hero).toMatchObject({ gold: 3, score: 2 });
    expect(play.refusalOf({ type: 'choose', choiceId: 'pray' })).toBe('NOT_HERE');
  });

  it.each([
    [{ gold: 1 }, 'Needs 1 gold.'],
    [{ health: 51 }, 'Needs 51 health.'],
    [{ item: 'gem' }, 'Needs: Gem.'],
    [{ flag: 'rung' }, 'Something else must happen first.'],
    [{ flag: 'rung', reason: 'The bell is silent.' }, 'The bell is silent.'],
    [{ minDread: 5 }, 'Needs 5 Dread or more.'],
    [{ maxDread: 3 }, 'Needs 3 Dread or less.'],
  ])('refuse a choice that requires %o, and say why', (requires, reason) => {
    const play = offering([], {}, requires);
    expect(play.refusalOf({ type: 'choose', choiceId: 'pray' })).toBe('REQUIREMENT_NOT_MET');
    expect(play.button('Pray').unavailable).toBe(reason);
  });

  it('give and take items, and set flags', () => {
    const effects: Partial<Effect>[] = [
      { type: 'takeItem', item: 'gem' },
      { type: 'giveItem', item: 'key' },
      { type: 'flag', flag: 'rung' },
    ];
    const { run } = offering(effects, { bring: ['gem'] }).press('Pray');
    expect(run).toMatchObject({ flags: ['rung'], hero: { bag: [], keys: [{ templateId: 'key' }] } });
  });

  it('never take more gold than there is', () => {
    expect(
      offering([{ type: 'gold', amount: -9 }])
        .with({ gold: 4 })
        .press('Pray').run.hero.gold,
    ).toBe(0);
  });

  it('fill the health that a blessing adds', () => {
    expect(offering([{ type: 'blessing', blessing: 'vigour' }]).press('Pray').view.hero).toMatchObject({
      health: 60,
      maxHealth: 60,
    });
  });

  it('do not heal a hero whom they have killed', () => {
    const play = offering([
      { type: 'health', amount: -50 },
      { type: 'health', amount: 50 },
    ]).press('Pray');
    expect(play.run.ending).toMatchObject({ outcome: 'died', cause: { kind: 'event', id: 'shrine' } });
  });

  it('lead to a fight and then another event, which must be answered', () => {
    const play = offering(
      [
        { type: 'fight', monster: 'foe' },
        { type: 'event', event: 'sequel' },
      ],
      { foe: { hp: 6 } },
    );
    play.press('Pray', 'strike');
    expect(play.view.scene.title).toBe('Sequel');
    expect(play.refusalOf({ type: 'leaveEvent' })).toBe('EVENT_IN_PROGRESS');
    expect(play.press('Pay').run).toMatchObject({ encounter: null, hero: { gold: 0 } });
  });

  it('let a hero who can meet no choice turn away', () => {
    expect(
      offering([{ type: 'event', event: 'sequel' }]).press('Pray', 'Turn away').run.encounter,
    ).toBeNull();
  });

  it('show what a choice costs and its odds beforehand', () => {
    const outcomes = [
      { weight: 3, effects: [{ type: 'gold' as const, amount: [2, 4] as const }] },
      { weight: 1 },
    ];
    const well = {
      id: 'well',
      name: 'Well',
      choices: [{ id: 'reach', label: 'Reach', effects: [{ type: 'dread' as const, amount: 6 }], outcomes }],
    };
    const play = corridor([{ event: 'well' }], { events: [well] }).press('door/east');
    expect(play.says('Reach')).toBe('75%: +2–4 gold; 25%: nothing. +6 Dread');
    expect(play.button('Reach').dread).toBe(6);
  });
});

describe('the dark', () => {
  const lamp = { id: 'lamp', name: 'Lamp', type: 'trinket' as const, light: true };
  const cellar = (bring: string[]) =>
    corridor([{ dark: true, chest: 'standard', items: ['gem'] }, { monster: 'foe' }], {
      items: [lamp],
      bring,
    }).press('door/east');

  it('hides a room’s contents and previews', () => {
    const play = cellar([]);
    expect(play.view.choices.map(({ label }) => label)).toEqual(['East · unseen', 'West · go back']);
    expect(play.refusalOf({ type: 'chest', action: 'open' })).toBe('NOT_HERE');
  });

  it('is warned of before the only light is dropped', () => {
    expect(cellar(['lamp']).button('drop/lamp').warning).toContain('your only light');
    expect(cellar(['lamp', 'lamp']).button('drop/lamp').warning).toBeNull();
  });

  it('does not hide a fire, in the room or on the map', () => {
    const play = corridor([{ dark: true, type: 'rest' }]).press('door/east');
    expect(play.button('rest/heal').unavailable).toBeNull();
    expect(play.press('door/east').view.map.rooms[1].waiting).toBe(true);
  });

  it('gives way to a light', () => {
    expect(cellar(['lamp']).view.choices.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Open the chest', 'East · a fight', 'Take Gem']),
    );
  });
});
