import { describe, expect, it } from 'vitest';
import { corridor, type CorridorOptions } from '../../support/arena';
import { optionsOf, type Play } from '../../support/play';

const extractionCost = { goldPercent: 0.25, minGold: 20, allowItem: true };
const atStairs = (options: CorridorOptions = {}) => corridor([], options).press('door/east');
const atToll = (gold: number, bring: string[] = []) =>
  atStairs({ floor: { extractionCost }, bring }).with({ gold });
const payments = (play: Play) =>
  optionsOf(play.view.choices)
    .filter(({ id }) => id.startsWith('extract/'))
    .map(({ label }) => label);

describe('extraction', () => {
  it('is only from a way out', () => {
    expect(corridor([]).refusalOf({ type: 'extract' })).toBe('CANNOT_EXTRACT');
  });

  it('says when something would be left on the floor', () => {
    const warningOf = (play: Play) => play.view.choices.find(({ id }) => id === 'extract')?.warning;
    const play = atStairs({ bring: ['gem'] });
    expect(warningOf(play)).toBeNull();
    expect(warningOf(play.press('drop/gem0'))).toBe('You would leave behind: Gem.');
  });

  it('ends the run and discards the dungeon', () => {
    const { run } = atStairs().with({ gold: 9 }).press('Leave now');
    expect(run).toMatchObject({
      place: null,
      hero: { gold: 9 },
      ending: { outcome: 'extracted', goldPaid: 0 },
    });
  });

  it.each([
    [200, 150],
    [40, 20],
  ])('takes a share of %i gold, or the least fee', (gold, kept) => {
    expect(atToll(gold).do({ type: 'extract' }).run.hero.gold).toBe(kept);
  });

  it('takes an item only if it is worth the fee, and never the kit', () => {
    const play = atToll(100, ['draught', 'gem']);
    expect(payments(play)).toEqual(['Pay 25 gold', 'Pay Gem']);
    expect(play.refusalOf({ type: 'extract', payWithItemId: 'draught0' })).toBe('CANNOT_PAY');
    expect(play.refusalOf({ type: 'extract', payWithItemId: 'kit_0' })).toBe('CANNOT_PAY');
    expect(play.press('Pay Gem').run.hero).toMatchObject({ gold: 100, bag: [{ id: 'draught0' }] });
  });

  it('strands nobody: a hero who is short pays all their gold and one item, if they have any', () => {
    expect(payments(atToll(7, ['gem', 'draught']))).toEqual(['Pay 7 gold and Draught', 'Pay Gem']);
    expect(atToll(7, ['draught']).press('Pay 7 gold and Draught').run.hero).toMatchObject({
      gold: 0,
      bag: [],
    });
    expect(atToll(0).do({ type: 'extract' }).run.ending?.outcome).toBe('extracted');
  });

  it('from the last stairs of a dungeon with no boss wins it', () => {
    const play = atStairs().press('descend', 'door/');
    expect(play.refusalOf({ type: 'descend' })).toBe('CANNOT_DESCEND');
    expect(play.do({ type: 'extract' }).run.ending?.outcome).toBe('won');
  });
});

describe('descending', () => {
  it('is weighed against what leaving will cost below', () => {
    expect(atStairs().view.scene.prose).toContain('Leaving by the next floor’s stairwell is free.');
    expect(atStairs({ dungeon: { bossId: 'tyrant' } }).view.scene.prose).toContain(
      'Retreat from the threshold costs 35%',
    );
  });

  it('costs 5 Dread, and the next floor’s first room is free', () => {
    const play = atStairs({ dungeon: { boonPool: [] } }).do({ type: 'descend' });
    expect(play.run.dread.level).toBe(4 + 5);
    expect(play.events).toContainEqual(
      expect.objectContaining({ type: 'FLOOR_DESCENDED', toFloor: 2, dreadGained: 5 }),
    );
  });

  it('earns one of the two boons that are shown, and no other', () => {
    const play = atStairs();
    const offered = play.view.choices
      .filter(({ id }) => id.startsWith('descend/'))
      .map(({ id }) => id.slice('descend/'.length));
    const [withheld] = ['might', 'vigour', 'calm'].filter((id) => !offered.includes(id));
    expect(offered).toHaveLength(2);
    expect(play.refusalOf({ type: 'descend', boonId: withheld })).toBe('CHOICE_NOT_FOUND');
    expect(play.press(`descend/${offered[1]}`).run.hero.blessings).toEqual([offered[1]]);
  });
});

describe('the boss', () => {
  const atThreshold = () => {
    const play = atStairs({ dungeon: { bossId: 'tyrant', boonPool: [] } })
      .do({ type: 'descend' })
      .press('door/');
    return play.with({ gold: 200, dread: 50, health: 20 });
  };

  it('is warned of at the threshold, where retreat costs 35%', () => {
    const play = atThreshold();
    expect(play.view.scene.prose).toContain('Think twice: you are hurt');
    expect(play.do({ type: 'extract' }).run).toMatchObject({
      hero: { gold: 130 },
      ending: { outcome: 'extracted' },
    });
  });

  it('lets nobody out until it is dead, and then for nothing', () => {
    const play = atThreshold().press('door/');
    expect(play.refusalOf({ type: 'flee' })).toBe('CANNOT_FLEE');
    expect(play.refusalOf({ type: 'extract' })).toBe('BOSS_NOT_DEFEATED');
    expect(play.strikeUntilOver().run.dread.level).toBe(50 + 3 - 30);
    expect(play.press('Leave now').run).toMatchObject({ hero: { gold: 205 }, ending: { outcome: 'won' } });
  });

  it('once dead, is not warned of or paid for by a hero who goes back to the threshold', () => {
    const play = atThreshold().press('door/').strikeUntilOver().press('door/');
    expect(play.view.scene.set).toBe('threshold');
    expect(play.view.scene.prose).not.toContain('Think twice');
    expect(play.press('Leave now').run).toMatchObject({ hero: { gold: 205 }, ending: { outcome: 'won' } });
  });
});

describe('the Watcher', () => {
  it('seals the stairs and the way out at 100, but does not attack on the move that woke it', () => {
    const play = corridor([]).with({ dread: 97 });
    expect(play.button('door/east').warning).toBe('This will wake the Watcher.');
    play.press('door/east');
    expect(play.run).toMatchObject({ encounter: null, place: { dungeon: { watcherActive: true } } });
    expect(play.refusalOf({ type: 'descend' })).toBe('SEALED_BY_WATCHER');
    expect(play.refusalOf({ type: 'extract' })).toBe('SEALED_BY_WATCHER');
  });

  it('attacks after the next move, and cannot be fled', () => {
    const play = corridor([]).with({ dread: 100 }).press('door/east');
    expect(play.run.place).toMatchObject({ dungeon: { watcherCombat: { monsterId: 'watcher' } } });
    expect(play.refusalOf({ type: 'flee' })).toBe('CANNOT_FLEE');
  });

  it('waits for another fight to end', () => {
    const play = corridor([{ monster: 'foe' }], { foe: { hp: 6 } })
      .with({ dread: 100 })
      .press('door/east');
    expect(play.foe?.templateId).toBe('foe');
    expect(play.press('strike').fight?.rank).toBe('watcher');
  });

  it('is driven off to 80 Dread, leaves nothing, and returns stronger', () => {
    const play = corridor([]);
    expect(play.refusalOf({ type: 'faceWatcher' })).toBe('NOT_HERE');
    play.with({ dread: 100 }).press('faceWatcher').strikeUntilOver();
    expect(play.run).toMatchObject({ dread: { level: 80 }, hero: { gold: 0, score: 0, bag: [] } });
    expect(play.with({ dread: 100 }).press('faceWatcher').view.foes[0]).toMatchObject({
      intent: { damage: [3, 3] },
    });
    expect(play.foe?.health).toBe(18);
  });
});

it('abandoning a run is a death, in a fight too', () => {
  const play = corridor([{ monster: 'foe' }])
    .press('door/east')
    .do({ type: 'abandon' });
  expect(play.run).toMatchObject({ place: null, ending: { outcome: 'abandoned' } });
  expect(play.events.at(-1)?.type).toBe('PLAYER_KILLED');
});
