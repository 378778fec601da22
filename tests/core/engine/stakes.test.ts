import { describe, expect, it } from 'vitest';
import { maxHealthOf } from '../../../src-main/core/combatant';
import { leastDread, mightOfWager, startingDread } from '../../../src-main/core/dread';
import type { RunSetup } from '../../../src-main/core/engine';
import { broughtItems } from '../../../src-main/core/hero';
import { fixtureContent, TUNING } from '../../support/dungeons';
import { Play } from '../../support/play';

function floorWith(floor: number, monster?: string) {
  const rooms = [
    { id: 'hall', exits: [{ direction: 'north', to: 'den' }] },
    { id: 'den', monster, exits: [{ direction: 'north', to: 'stairs' }] },
    { id: 'stairs', type: 'stairwell' },
  ];
  return { floor, layoutType: 'authored', start: 'hall', rooms };
}

const rule = (level: number, fields: object) => ({
  id: `rule_${level}`,
  name: 'Rule',
  description: 'A rule.',
  level,
  ...fields,
});
const content = fixtureContent(
  {
    dungeon: [
      { id: 'den', name: 'Den', floors: [floorWith(1, 'base:ox')] },
      { id: 'lair', name: 'Lair', floors: [floorWith(1, 'base:bull')] },
      { id: 'shaft', name: 'Shaft', floors: [floorWith(1), floorWith(2)] },
    ],
    monster: [
      { id: 'ox', name: 'Ox', hp: 100, damage: 10 },
      { id: 'bull', name: 'Bull', type: 'elite', hp: 100, damage: 10 },
      { id: 'the_watcher', name: 'Watcher', hp: 1, damage: 1 },
      { id: 'ghost', name: 'Ghost', hp: 100, damage: 1 },
    ],
    item: [
      { id: 'axe', name: 'Axe', type: 'weapon', damage: 9, value: 100 },
      { id: 'balm', name: 'Balm', type: 'consumable', effects: [{ type: 'dread', amount: -100 }] },
    ],
    theme: [{ id: 'crypt_theme' }],
    depth: [
      rule(1, { foes: { modifiers: { damage: 2 } }, dread: { start: 20 } }),
      rule(2, { modifiers: { maxHealth: -5 }, dread: { least: 10 } }),
    ],
  },
  {
    ...TUNING,
    defaults: { ...TUNING.defaults, shade: 'base:ghost' },
    dread: { ...TUNING.dread, wager: { ceiling: 60, halfWorth: 100, mightPerDread: 0.01 } },
  },
);

const enter = (name: string, setup: Partial<RunSetup> = {}) =>
  new Play(content, { dungeonId: `base:${name}`, ...setup });

function harmOfOneTurn(play: Play) {
  const before = play.run.hero.health;
  return before - play.press('strike').run.hero.health;
}

describe('a depth', () => {
  it('holds its own rule and every shallower one', () => {
    const plays = [undefined, 1, 2].map((depth) => enter('den', { depth }));
    const usual = plays[0].run.hero.health;
    expect(plays.map(({ run }) => [run.dread.level, usual - run.hero.health])).toEqual([
      [0, 0],
      [20, 0],
      [20, 5],
    ]);
    expect(plays.map((play) => harmOfOneTurn(play.walkOn()))).toEqual([10, 12, 12]);
  });
});

describe('a wager', () => {
  it('draws Dread towards its ceiling, from wherever it would begin', () => {
    const at = (wager: number, depth?: number) => ({ dungeonId: 'base:den', wager, depth });
    expect([0, 100, 1e9].map((wager) => startingDread(at(wager), content))).toEqual([0, 30, 60]);
    expect([startingDread(at(100, 2), content), leastDread(at(100, 2), content)]).toEqual([40, 35]);
  });

  it('cannot be calmed away', () => {
    const play = enter('den', { wager: 100, loadout: broughtItems(['base:balm']) }).with({ dread: 45 });
    expect(play.do({ type: 'use', itemId: play.run.hero.bag[0].id }).run.dread.level).toBe(30);
  });

  it('strengthens an elite as much as it says, and no basic foe', () => {
    const plays = ['den', 'lair'].map((name) => enter(name, { wager: 100 }).walkOn());
    expect(mightOfWager(100, content)).toBe(1.3);
    expect(plays.map((play) => [maxHealthOf(play, 1), harmOfOneTurn(play)])).toEqual([
      [100, 10],
      [130, 13],
    ]);
    expect(plays[1].view.hero.badges.find(({ id }) => id === 'wager')?.explanation).toContain('30% stronger');
  });
});

describe('a shade', () => {
  const shade = (floor: number) => ({
    floor,
    heroId: 'base:delver',
    gold: 5,
    items: broughtItems(['base:axe']),
  });

  it('waits on its own floor, and fights with the weapon that was lost', () => {
    const play = enter('shaft', { shade: shade(2) });
    expect(play.refusalOf({ type: 'faceShade' })).toBe('NOT_HERE');
    play.walkOn().press('door/north', 'descend', 'faceShade');
    expect(play.refusalOf({ type: 'flee' })).not.toBeNull();
    expect(harmOfOneTurn(play)).toBe(9);
  });

  it('is warned of at the stairs that would leave it behind', () => {
    const stairs = (floor: number) =>
      enter('shaft', { shade: shade(floor) })
        .walkOn()
        .press('door/north')
        .button('descend');
    expect([stairs(1).warning, stairs(2).warning]).toEqual([expect.stringContaining('will fade'), null]);
  });
});
