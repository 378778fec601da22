import { describe, expect, it } from 'vitest';
import { heroSkills } from '../../../src-main/core/combatant';
import { offersOf } from '../../../src-main/core/engine';
import { createRNG } from '../../../src-main/core/foundation';
import { createDungeonGenerator } from '../../../src-main/core/places/dungeon';
import { arenaContent, corridor, duel } from '../../support/arena';
import { foeHealths, imp, named, note, noted, trick, use } from '../../support/mechanics';
import { Play } from '../../support/play';

const OWN = ['base:strike', 'base:heavy', 'base:guard', 'base:dodge'];
const skillsOf = (play: Play) => heroSkills(play).map(({ id }) => id);
const offered = (play: Play, type: 'pick' | 'descend') =>
  offersOf(play, type).map(({ command }) => command.boonId);

const BUILDS = {
  skills: [
    ...['thrust', 'sweep', 'feint', 'kick', 'spit'].map((id) => named(id)),
    named('iron_guard', { aim: 'self', upgrades: 'base:guard' }),
    named('long_thrust', { upgrades: 'thrust' }),
  ],
  hero: { skills: OWN, skillPool: ['feint'] },
  items: [
    named('spear', { type: 'weapon', damage: 6, skills: ['thrust', 'sweep'] }),
    named('boot', { type: 'trinket', skills: ['kick'] }),
  ],
};

function afterElite(options = {}) {
  return corridor([{ monster: 'champion' }], { ...BUILDS, ...options })
    .walkOn()
    .strikeUntilOver();
}

describe('a weapon’s skills', () => {
  it('stand where the plain blows stood, which come back with a weapon that has none', () => {
    const play = corridor([], { ...BUILDS, bring: ['spear', 'sword'] });
    expect(skillsOf(play)).toEqual(['thrust', 'sweep', 'base:guard', 'base:dodge']);
    expect(skillsOf(play.do({ type: 'equip', itemId: 'sword1' }))).toEqual(OWN);
  });

  it('take their better forms into the bag with them', () => {
    const play = corridor([], { ...BUILDS, bring: ['spear', 'sword'] }).with({ learned: ['long_thrust'] });
    expect(skillsOf(play)[0]).toBe('long_thrust');
    expect(skillsOf(play.do({ type: 'equip', itemId: 'sword1' }))).toEqual(OWN);
  });
});

describe('the choice after an elite', () => {
  it('holds the hero, and offers a skill of the pool and a better form of one that is held', () => {
    const play = afterElite();
    expect(offered(play, 'pick')).toEqual(['feint', 'iron_guard', undefined]);
    expect(offersOf(play, 'move')).toEqual([]);
    expect(play.refusalOf({ type: 'pick', boonId: 'kick' })).toBe('CHOICE_NOT_FOUND');
    expect(play.says('pick/iron_guard')).toContain('Replaces Guard');
  });

  it('puts a better form on its skill’s button, and the stairs then offer boons in its place', () => {
    const play = afterElite().press('pick/iron_guard');
    expect(skillsOf(play)).toEqual(['base:strike', 'base:heavy', 'iron_guard', 'base:dodge']);
    const [skill, boon] = offered(play.walkOn(), 'descend');
    expect([skill, play.content.find('blessing', boon)?.id]).toEqual(['feint', boon]);
    expect(skillsOf(play.press('descend/feint'))).toContain('feint');
  });

  it('is the same whatever forms of other skills are installed', () => {
    const forms = ['a', 'b', 'c', 'd'].map((id) => named(id, { upgrades: 'base:strike' }));
    const strangers = ['e', 'f', 'g'].map((id) => named(id, { upgrades: 'spit' }));
    const deals = (skills: unknown[]) =>
      ['1', '2', '3', '4'].map((seed) =>
        offered(afterElite({ skills: [...BUILDS.skills, ...skills], setup: { seed } }), 'pick').join(),
      );
    expect(deals([...forms, ...strangers])).toEqual(deals(forms));
    expect(new Set(deals(forms)).size).toBeGreaterThan(1);
  });

  it('does not follow a basic monster, nor come in a dungeon with no boons', () => {
    expect(duel({ hp: 1 }, BUILDS).strikeUntilOver().run.encounter).toBeNull();
    expect(afterElite({ dungeon: { boonPool: [] } }).run.encounter).toBeNull();
  });
});

describe('a seventh skill', () => {
  const full = { ...BUILDS, hero: { skills: [...OWN, 'spit', 'sweep'], skillPool: ['feint'] } };

  it('asks which to give up', () => {
    const play = afterElite(full).press('pick/feint');
    expect(play.view.choices).toHaveLength(7);
    expect(offersOf(play, 'move')).toEqual([]);
    play.press('forget/base:dodge');
    expect(skillsOf(play)).toEqual(['base:strike', 'base:heavy', 'base:guard', 'spit', 'sweep', 'feint']);
    expect(play.run.encounter).toBeNull();
  });

  it('asks when gear brings it too, and again when that gear is put back on', () => {
    const play = corridor([], { ...full, bring: ['boot'] }).press('forget/kick');
    play.do({ type: 'unequip', slot: 'trinket' }).do({ type: 'equip', itemId: 'boot0' });
    expect(play.run.encounter).toEqual({ kind: 'surplus' });
  });
});

describe('trinkets', () => {
  const items = ['a', 'b', 'c', 'd'].map((id, index) =>
    named(id, { type: 'trinket', modifiers: { armor: 2 ** index } }),
  );

  it('are worn three at a time, and a fourth names the one that it replaces', () => {
    const play = corridor([], { items, bring: ['a', 'b', 'c', 'd'] });
    expect(play.view.hero.armor).toBe(7);
    expect(play.refusalOf({ type: 'equip', itemId: 'd3' })).toBe('CHOICE_NOT_FOUND');
    expect(play.refusalOf({ type: 'equip', itemId: 'd3', slot: 'weapon' })).toBe('CHOICE_NOT_FOUND');
    expect(play.press('Wear d in place of b').view.hero.armor).toBe(13);
  });

  it('are never worn twice over', () => {
    const play = corridor([], { items, bring: ['a', 'a'] });
    expect(play.do({ type: 'equip', itemId: 'a1' }).view.hero.armor).toBe(1);
  });
});

describe('a skill’s price', () => {
  it('in health is shown and paid, but never with the last point', () => {
    const play = duel({ damage: 0 }, trick({ healthCost: 5 })).with({ health: 10 });
    expect(play.says('trick')).toContain('Costs 5 health');
    expect(use(play, 'trick').run.hero.health).toBe(5);
    expect(play.button('trick').unavailable).toBe('Needs more than 5 health.');
  });

  it('in Dread is spent, and must be there', () => {
    const play = duel({ damage: 0 }, trick({ dreadCost: 10 })).with({ dread: 19 });
    expect(use(play, 'trick').run.dread.level).toBe(9);
    expect(play.button('trick').unavailable).toBe('Needs 10 Dread.');
  });
});

it('reaches the foe behind the one aimed at, and nobody behind the last', () => {
  const reach = trick({ effects: [{ type: 'attack', amount: 3, target: 'behind' }] });
  const play = duel({ damage: 0, escort: ['imp', 'imp'] }, { ...reach, monsters: [imp()] });
  expect(foeHealths(use(play, 'trick', 1))).toEqual([30, 7, 10]);
  expect(foeHealths(use(play, 'trick', 3))).toEqual([30, 7, 10]);
});

it('counts the bag and the lies caught, for formulas', () => {
  const counting = trick({ effects: [note('bag * 10 + liesCaught')] });
  const moves = [named('bite'), named('brace', { damage: 0, block: 2 })];
  const play = duel({ falseIntents: 1, moves }, { ...counting, bring: ['gem', 'gem'] });
  expect(noted(use(play.do({ type: 'callIntent', target: 1 }), 'trick'))).toBe(21);
});

describe('a dungeon’s groups and bosses', () => {
  const dungeon = {
    floors: [1, 2, 3].map((floor) => ({ floor, combatRooms: 6, eliteChance: 0 })),
    groupPool: [{ leader: 'imp', escort: ['foe', 'imp'] }],
    bossId: 'tyrant',
    otherBosses: [{ monster: 'usurper', warning: 'Another sits there.' }],
  };
  const content = arenaContent({ dungeon, monsters: [imp(), imp('usurper', { type: 'boss' })] });
  const generated = Array.from({ length: 30 }, (_, seed) =>
    createDungeonGenerator(content).generateDungeon(content.get('dungeon', 'arena'), createRNG(`${seed}`)),
  );
  const contentsOn = (floor: number, dungeons = generated) =>
    dungeons.flatMap(({ floors }) => Object.values(floors[floor].rooms).map(({ contents }) => contents));

  it('make about a third of the fights groups, from floor 2', () => {
    const [first, second] = [1, 2].map(
      (floor) => contentsOn(floor).filter(({ escort }) => escort).length / 180,
    );
    expect(first).toBe(0);
    expect(second).toBeGreaterThan(0.23);
    expect(second).toBeLessThan(0.43);
  });

  it('bring the whole group to the fight', () => {
    const room = Object.values(generated[0].floors[2].rooms)
      .concat(Object.values(generated[0].floors[3].rooms))
      .find(({ contents }) => contents.escort);
    const play = new Play(content, { dungeonId: 'arena', seed: '0', startRoomId: room.id });
    expect(play.fight.foes.map(({ templateId }) => templateId)).toEqual(['imp', 'foe', 'imp']);
  });

  it('pick either boss by the seed, each with its own warning', () => {
    const lairs = generated.map((each) => {
      const rooms = contentsOn(3, [each]);
      const { warningText } = rooms.find(({ type }) => type === 'threshold');
      return `${rooms.find(({ type }) => type === 'boss').bossTemplateId} ${warningText === 'Another sits there.'}`;
    });
    expect(new Set(lairs)).toEqual(new Set(['tyrant false', 'usurper true']));
  });
});
