import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildArena, enterArena } from '../../src-main/analysis/arena';
import { fightOf, heroSkills } from '../../src-main/core/combatant';
import { offersOf, step } from '../../src-main/core/engine';
import { loadPacks } from '../../src-main/packs';
import { shippedTuning } from '../support/content';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { Play } from '../support/play';

// Every weapon hits for 10, and so does every foe but the post.
const folder = writeFiles(makeTempFolder(), {
  'yard/pack.json': { format: 1, id: 'yard', name: 'Yard', version: '1.0.0' },
  'yard/items/even.json': { patch: { kind: 'item', where: { type: 'weapon' } }, damage: 10 },
  'yard/monsters/foes.json': [
    { id: 'post', name: 'Post', hp: 90, damage: 0 },
    { id: 'ox', name: 'Ox', hp: 90, damage: 10 },
    { id: 'morsel', name: 'Morsel', hp: 31, damage: 1 },
    { id: 'calf', name: 'Calf', hp: 31, damage: 10 },
    {
      id: 'liar',
      name: 'Liar',
      hp: 90,
      damage: 10,
      falseIntents: 1,
      moves: [
        { id: 'bite', name: 'Bite' },
        { id: 'crouch', name: 'Crouch', damage: 0, block: 1 },
      ],
      cycle: ['bite', 'crouch'],
    },
  ],
});
const { registry } = await loadPacks({
  tuning: shippedTuning,
  baseDir: path.join(ROOT, 'content'),
  modDirs: [{ path: folder, origin: 'user' }],
});
removeFolder(folder);

/** What each turn took from the hero and from each foe, and what it added to Dread. */
function fight(hero: string, items: string, foes: string, skills: string, dread = 0) {
  const ids = (pack: string, names: string) => names.split(' ').map((name) => `${pack}:${name}`);
  const [leader, ...escort] = ids('yard', foes);
  const matchup = { monsterIds: [leader, ...escort] as const, itemIds: ids('base', items), dread };
  const arena = buildArena({ ...matchup, heroId: `base:${hero}` }, registry);
  const runs = [enterArena(arena, '1').run];
  for (const skillId of ids('base', skills)) {
    const offers = offersOf({ run: runs.at(-1)!, content: arena.content }, 'skill');
    const command =
      skillId === 'base:call'
        ? { type: 'callIntent', target: 1 }
        : offers.find((offer) => offer.command.skillId === skillId)!.command;
    const outcome = step(runs.at(-1)!, command, arena.content);
    if (!outcome.success) throw new Error(`${skillId} was refused: ${outcome.error.code}`);
    runs.push(outcome.value.run);
  }
  const falls = (figure) => runs.slice(1).map((run, turn) => figure(runs[turn]) - figure(run));
  return {
    lost: falls((run) => run.hero.health),
    dealt: falls((run) => fightOf(run)?.foes[0].health ?? 0),
    behind: falls((run) => fightOf(run)?.foes.at(-1)!.health ?? 0),
    dread: falls((run) => -run.dread.level),
  };
}

describe('the heroes', () => {
  it('lets the Penitent win back what was paid, and no more', () => {
    expect(fight('penitent', 'knotted_cord', 'post', 'mortify absolve lash absolve')).toMatchObject({
      lost: [3, -3, 0, 0],
      dealt: [20, 10, 10, 10],
    });
  });

  it('gives the Penitent a third of each wound back, and the blow that was knelt under', () => {
    expect(fight('penitent', 'knotted_cord', 'ox', 'kneel absolve')).toMatchObject({
      lost: [5, 8],
      dealt: [0, 15],
    });
  });

  it('gives the Penitent all the Penance back for a kill, however small the last wound', () => {
    const { lost } = fight('penitent', 'knotted_cord', 'calf post', 'mortify lash absolve');
    expect(lost).toEqual([13, 10, -11]);
  });

  it('has the Penitent pay in health for a weapon’s heavy blow, and keep the stamina for Absolve', () => {
    expect(fight('penitent', 'notched_axe', 'post', 'behead absolve').lost).toEqual([3, -3]);
    expect(fight('penitent', 'notched_axe', 'calf', 'strike strike strike behead').lost).toEqual([
      10, 10, 10, 0,
    ]);
    expect(fight('penitent', 'rat_bow', 'post', 'loose').lost).toEqual([0]);
  });

  it.each([
    ['penitent', 'strike behead kneel absolve'],
    ['augur', 'strike behead unburden take_fright'],
  ])('gives half of the %s’s skills over to a weapon', (hero, skills) => {
    const arena = buildArena(
      { monsterIds: ['yard:post'], itemIds: ['base:notched_axe'], dread: 0, heroId: `base:${hero}` },
      registry,
    );
    const held = heroSkills({ run: enterArena(arena, '1').run, content: arena.content });
    expect(held.map(({ id }) => id)).toEqual(skills.split(' ').map((id) => `base:${id}`));
  });

  it('hurries the Augur to Terrified, and no further', () => {
    const costs = [0, 84, 85].map((dread) => {
      const play = new Play(registry, {
        dungeonId: 'base:ossuary',
        heroId: 'base:augur',
        seed: 'doors',
        dread,
      });
      return play.press('door/').run.dread.level - dread;
    });
    expect(costs).toEqual([10, 5, 0]);
  });

  it('turns the Augur’s wounds into Dread, and Dread into blows', () => {
    expect(fight('augur', 'crooked_rod', 'ox', 'take_fright ill_word ill_word unburden')).toMatchObject({
      lost: [0, 7, 7, 7],
      dealt: [0, 10, 10, 20],
      dread: [4, 1, 1, -4],
    });
  });

  it('makes the Augur strongest when Terrified, and pays for a caught lie', () => {
    expect(fight('augur', 'crooked_rod', 'post', 'ill_word unburden', 95).dealt).toEqual([13, 26]);
    expect(fight('augur', 'crooked_rod', 'liar', 'call ill_word')).toMatchObject({
      lost: [0, 7],
      dealt: [0, 14],
    });
  });

  it('armours the Augur only while Calm', () => {
    const lostAt = (dread: number) => fight('augur', 'crooked_rod', 'ox', 'ill_word', dread).lost;
    expect([0, 50].flatMap(lostAt)).toEqual([7, 10]);
  });

  it('feeds the Poacher on a kill, at half health or less', () => {
    const lastLoss = (foes: string) =>
      fight('poacher', 'skinning_knife', foes, 'nick nick nick nick').lost.at(-1);
    expect(['calf', 'morsel post'].map(lastLoss)).toEqual([-3, 0]);
  });

  it('pays the Poacher later', () => {
    expect(fight('poacher', 'skinning_knife', 'ox', 'lay_snare stalk nick nick nick')).toMatchObject({
      lost: [8, 0, 10, 10, 10],
      dealt: [0, 10, 13, 13, 10],
    });
    expect(fight('poacher', 'skinning_knife', 'post', 'poison_dart stalk lay_snare').dealt).toEqual([
      5, 4, 3,
    ]);
  });
});

it('says what each blessing with a trigger does, since an event that offers it has only that to show', () => {
  const unexplained = registry
    .all('blessing')
    .filter(({ triggers, summary }) => triggers.length > 0 && !summary);
  expect(unexplained.map(({ id }) => id)).toEqual([]);
});

it('words each move that has a condition among its effects, or its intent would show the formula', () => {
  const unworded = registry
    .all('monster')
    .flatMap(({ moves }) => moves)
    .filter(({ effects, summary }) => !summary && effects.some((effect) => effect.if !== undefined));
  expect(unworded.map(({ id }) => id)).toEqual([]);
});

describe('the weapons', () => {
  it.each([
    ['notched_axe', 'post', 'behead strike behead strike strike behead', { dealt: [15, 10, 15, 10, 10, 30] }],
    ['flanged_mace', 'post', 'dent dent dent dent dent', { dealt: [9, 10, 11, 12, 12] }],
    ['boar_spear', 'post post', 'thrust', { dealt: [10], behind: [5] }],
    ['boar_spear', 'ox', 'thrust set_spear', { dealt: [10, 15], lost: [10, 7] }],
    ['sextons_maul', 'ox', 'swing guard slab_breaker', { dealt: [12, 5, 10], lost: [10, 5, 0] }],
    ['flensing_knife', 'post', 'two_cuts flense', { dealt: [12, 16] }],
    ['duellists_needle', 'ox', 'fleche parry fleche', { dealt: [13, 0, 22], lost: [10, 0, 10] }],
    ['gravediggers_spade', 'ox', 'spadework grave_dirt spadework', { dealt: [9, 7, 9], lost: [9, 6, 5] }],
    ['bell_clapper', 'post post', 'whirl whirl peal', { dealt: [8, 8, 18], behind: [0, 0, 18] }],
    ['leech_sickle', 'post post', 'reap glean', { dealt: [8, 15], behind: [8, 0] }],
    ['night_terror', 'post', 'night_cut', { dealt: [20], dread: [5] }],
    ['rat_bow', 'post', 'loose wind_crossbow loose', { dealt: [20, 0, 20] }],
  ])('%s against %s: %s', (weapon, foes, skills, figures) => {
    expect(fight('delver', weapon, foes, skills)).toMatchObject(figures);
  });

  it('will not loose a crossbow twice', () => {
    expect(() => fight('delver', 'rat_bow', 'post', 'loose loose')).toThrow('base:loose was refused');
  });
});

describe('the trinkets', () => {
  it.each([
    ['wolf_tooth butchers_due', 'post', 'strike strike', { dealt: [10, 12] }],
    ['notarys_seal morning_medal', 'liar', 'call strike', { lost: [0, 5], dealt: [0, 20] }],
    ['little_coffin', 'ox', 'strike strike strike strike strike', { lost: [10, 10, 10, 10, 2] }],
  ])('%s against %s: %s', (trinkets, foes, skills, figures) => {
    expect(fight('delver', `worn_sword ${trinkets}`, foes, skills)).toMatchObject(figures);
  });
});
