import { describe, expect, it } from 'vitest';
import type { FloorMap } from '../../src-shared/views/floor-map';
import { type ArenaOptions, corridor, duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { onlyMove } from '../support/mechanics';
import { Play } from '../support/play';

const content = shippedContent();
const signsOf = (play: Play) => (play.view.map as FloorMap).rooms;

describe('true sight', () => {
  const items: ArenaOptions['items'] = [
    { id: 'lens', name: 'Lens', type: 'consumable', effects: [{ type: 'reveal', rooms: 5, map: true }] },
  ];

  it('does not take a lie that was told before it out of the reckoning', () => {
    const reckoned = Array.from({ length: 60 }, (_, seed) => {
      const setup = { seed: String(seed), dread: 90 };
      const play = corridor([{ monster: 'foe' }], { items, bring: ['lens'], setup });
      const told = play.button('door/east').label;
      const door = play.button('door/east').command;
      const sign = signsOf(play).find(({ id }) => id === door.roomId)!.sign;
      if (['combat', 'hidden'].includes(sign.type)) return [];

      expect(play.press('use/').button('door/east').label).not.toBe(told);
      const [floor] = play.giveUp().reckoning;
      expect(floor.deceits).toContainEqual({
        roomId: door.roomId,
        kind: 'door',
        fate: 'revealed',
        text: `Dread promised ${sign.label}. It was a fight.`,
        flaw: expect.stringContaining('a fight or'),
      });
      expect((floor.told as FloorMap).rooms.find(({ id }) => id === door.roomId)!.sign).toEqual(sign);
      return [seed];
    });
    expect(reckoned.flat().length).toBeGreaterThan(3);
  });

  it('takes no sign that changed on the map out of the reckoning, in the Silvered Halls', () => {
    const loadout = [{ id: 'herb', templateId: 'base:eyebright' }];
    const liesTold = ['107', '1', '2', '3', '4', '5'].flatMap((seed) => {
      const play = new Play(content, { dungeonId: 'base:silvered_halls', seed, loadout, dread: 60 });
      for (let room = 0; room < 3; room++) {
        const door = play.view.choices.find(({ id, dread }) => id.startsWith('door/') && dread > 2);
        if (door) play.with({ health: 900 }).press(door.id).strikeUntilOver();
      }
      const told = signsOf(play).filter(({ sign }) => !['unknown', 'hidden'].includes(sign.type));
      const truth = signsOf(play.press('use/herb'));
      const lies = told.filter(
        ({ id, sign }) => truth.find((room) => room.id === id)!.sign.type !== sign.type,
      );
      const reckoned = play.giveUp().reckoning[0].deceits.filter(({ kind }) => kind === 'door');
      expect(reckoned.map(({ roomId }) => roomId)).toEqual(expect.arrayContaining(lies.map(({ id }) => id)));
      return lies;
    });
    expect(liesTold.length).toBeGreaterThan(1);
  });

  it('leaves no lie to reckon where it came first', () => {
    for (let seed = 0; seed < 30; seed++) {
      const play = corridor([{}, { monster: 'foe' }], { items, bring: ['lens'], setup: { seed: `${seed}` } });
      play.press('use/').with({ dread: 88 }).press('door/east');
      expect(play.giveUp().reckoning[0].deceits).toEqual([]);
    }
  });

  it('is told of by the Dread tooltip, in place of the odds of a lie', () => {
    const play = corridor([], { items, bring: ['lens'], setup: { dread: 90 } });
    expect(play.view.dread.explanation).toContain('shown wrong');
    const { explanation } = play.press('use/').view.dread;
    expect(explanation).toContain('Your sight is clear');
    expect(explanation).not.toMatch(/shown wrong|are hidden|a guess|can be false/);
  });
});

describe('the Watcher', () => {
  it('is not said to seal the ways when a boon calms the descent that would wake it', () => {
    const descendWith = (boon: string) =>
      corridor([], { dungeon: { boonPool: ['calm', 'might'] } })
        .press('door/east')
        .with({ dread: 98 })
        .press(`descend/${boon}`)
        .journal.join('\n');
    expect(descendWith('calm')).not.toContain('sealed');
    expect(descendWith('might')).toContain('sealed');
  });

  it('is not said to attack at the door of a lair, where it will not', () => {
    const play = corridor([], { dungeon: { bossId: 'tyrant' } });
    play.press('door/east', 'descend/', 'door/').with({ dread: 100 });
    expect(play.button('door/').warning).toBe('There is no way out until it is dead.');
    expect(play.press('door/').view.foes[0].name).toBe('Tyrant');
    expect(play.strikeUntilOver().journal.join('\n')).not.toContain('Watcher');
  });

  it('is said to attack on the way to an empty room, and does', () => {
    const play = corridor([{}]).press('door/east').with({ dread: 100 });
    expect(play.button('door/west').warning).toBe('The Watcher will attack.');
    expect(play.press('door/west').view.foes[0].name).toBe('The Watcher');
  });

  it('takes nothing from the count of the slain by leaving of its own accord', () => {
    const moves = [{ id: 'fade', name: 'Fade', damage: 0, effects: [{ type: 'leave' as const }] }];
    const monsters = [{ id: 'shy', name: 'Shy', hp: 99, damage: 1, moves }];
    const play = corridor([{ monster: 'champion' }], { monsters, dungeon: { watcherId: 'shy' } }).press(
      'door/east',
    );
    play.strikeUntilOver().do({ type: 'pick' }).with({ dread: 100 }).press('door/west').strikeUntilOver();
    expect(play.view.dread.value).toBe(80);
    expect(play.giveUp().figures).toContainEqual({ label: 'Monsters slain', value: '1' });
  });

  it('is not counted among the slain', () => {
    const play = corridor([{ monster: 'champion' }]).press('door/east');
    play.strikeUntilOver().do({ type: 'pick' }).with({ dread: 100 }).press('door/west').strikeUntilOver();
    expect(play.view.dread.value).toBe(80);
    expect(play.giveUp().figures).toContainEqual({ label: 'Monsters slain', value: '1' });
  });
});

it('a practice run does not talk of banking, keeping or dying by giving up', () => {
  const wordsAtStairs = (setup: { practice: boolean }) => {
    const { choices, abandon } = corridor([{ items: ['gem'] }], { setup }).press(
      'door/east',
      'door/east',
    ).view;
    return JSON.stringify([choices.find(({ id }) => id === 'extract'), abandon]);
  };
  for (const stakes of ['bank your haul', 'You keep', 'leave behind', 'counts as a death', 'You lose']) {
    expect(wordsAtStairs({ practice: false })).toContain(stakes);
    expect(wordsAtStairs({ practice: true })).not.toContain(stakes);
  }
  // A playtest is told the same, and is no practice.
  expect(wordsAtStairs({ practice: true })).not.toMatch(/practice/i);
});

describe('a weapon is compared by what it does on a hit too', () => {
  const bleed = { type: 'status', status: 'bleed', target: 'monster' } as const;
  const items: ArenaOptions['items'] = [
    { id: 'saw', name: 'Saw', type: 'weapon', damage: 6, onHit: [bleed] },
    { id: 'club', name: 'Club', type: 'weapon', damage: 7 },
    { id: 'thorn', name: 'Thorn', type: 'weapon', damage: 8, onHit: [{ type: 'dread', amount: 2 }] },
  ];

  it.each([
    ['saw', 'club', ['better', 'worse']],
    ['club', 'saw', ['worse', 'better']],
    ['club', 'thorn', ['better', 'worse']],
    ['saw', 'saw', []],
  ])('wielding %s, a %s is %j', (worn, spare, verdicts) => {
    const [{ comparison }] = corridor([], { items, bring: [worn, spare] }).view.hero.bag;
    expect(comparison.map(({ verdict }) => verdict)).toEqual(verdicts);
  });
});

it.each([
  ['Outside the Grate', 'You are now outside the Grate.'],
  ['West of House', 'You are now west of House.'],
  ['Inside Passage', 'You enter the Inside Passage.'],
  ['The Gallery', 'You enter the Gallery.'],
])('entering a room named "%s" is told as "%s"', (name, line) => {
  expect(corridor([{ name }]).press('door/east').journal).toContain(line);
});

it('the troll’s door borrows no hint that was written for other monsters', () => {
  const { hints } = content.get('theme', 'underground:empire_stone').rooms.combat;
  expect(hints).toContain('Splashing');
  for (const seed of ['1', '2', '3', '4']) {
    const play = new Play(content, { dungeonId: 'underground:underground', seed });
    const { detail } = play.press('door/down', 'door/north').button('door/north');
    expect(hints.filter((hint) => detail.includes(hint))).toEqual([]);
  }
});

describe('an intent', () => {
  const detailOf = (play: Play) => play.view.foes[0].intent.detail;

  it('names a skill that breaks a wind-up only while it can be used', () => {
    const foe = onlyMove({ damage: 9, windUp: true });
    expect(detailOf(duel(foe))).toContain('Heavy blow breaks it');
    expect(detailOf(duel(foe, { hero: { modifiers: {} } }))).not.toContain('breaks it');
  });
});

it('marks as lasting the badges that can do without their names, and no status', () => {
  const play = new Play(content, { dungeonId: 'base:kings_barrow', heroId: 'base:penitent', seed: '1' });
  const { badges } = play.with({ statuses: [{ id: 'base:penance', stacks: 3, turns: null }] }).view.hero;
  expect(badges.map(({ label, isLasting = false }) => [label, isLasting])).toEqual([
    ['Penance ×3', false],
    ['The Penitent', true],
    ['The Weight of Gold', true],
    ['Gold Fever', true],
  ]);
});
