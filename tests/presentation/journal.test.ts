import { describe, expect, it } from 'vitest';
import { createRNG, sum } from '../../src-main/core/foundation';
import { offersOf } from '../../src-main/core/engine';
import { hintFor } from '../../src-main/presentation';
import { corridor, duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { Play } from '../support/play';

describe('the journal', () => {
  it('tells a fight blow by blow', () => {
    const lines = { appear: ['It rises.'], attack: ['It bites.'], death: ['It drops.'] };
    expect(duel({ hp: 12, lines }).press('strike', 'strike').journal.slice(2)).toEqual([
      'It rises.',
      'You strike the Foe for 6.',
      'It bites.',
      'You take 8 damage from the Foe.',
      'You strike the Foe for 6.',
      'It drops.',
      'You take 5 gold.',
    ]);
  });

  it('names a cause for every change of Dread', () => {
    const play = new Play(shippedContent(), { dungeonId: 'base:ossuary' });
    const rng = createRNG('journal');
    for (let steps = 0; steps < 100 && play.run.place; steps++) {
      const before = { dread: play.run.dread.level, lastId: play.view.journal.at(-1)?.id ?? -1 };
      play.with({ health: 50 }).pressAny(rng);
      if (play.run.ending) break;
      const news = play.view.journal.filter(({ id }) => id > before.lastId);
      expect(sum(news.map(({ dread }) => dread))).toBe(play.run.dread.level - before.dread);
    }
    expect(play.run.tally.peakDread).toBeGreaterThan(10);
  });

  it('puts the figure on the line that tells its cause', () => {
    const { journal } = corridor([{ name: 'The Crypt' }]).press('door/east').view;
    expect(journal.at(-1)).toMatchObject({ text: 'You enter the Crypt.', dread: 4 });
  });

  it.each([
    ['Crypt', 'You enter the Crypt.'],
    ['Her Dressing Room', 'You enter her Dressing Room.'],
    ['Antechamber', 'You enter the Antechamber.'],
  ])('fits the name %s into a sentence', (name, line) => {
    expect(corridor([{ name }]).press('door/east').journal.at(-1)).toBe(line);
  });

  it('takes in whispers from Shaken, and never rewrites a line', () => {
    const pace = (dread: number) => {
      const play = corridor([], { dungeon: { dread: { perRoom: 0, perTurn: 0 } } }).with({ dread });
      for (let lap = 0; lap < 10; lap++) play.press('door/east', 'door/west');
      return play;
    };
    expect(pace(69).journal).not.toContain('Psst.');
    expect(pace(70).journal).toContain('Psst.');
    expect(pace(70).with({ dread: 0 }).journal).toEqual(pace(70).journal);
  });
});

it('a run of the Ossuary repeats no room’s name or description', () => {
  const play = new Play(shippedContent(), { dungeonId: 'base:ossuary' });
  const scenes = new Map<string, { title: string; prose: string }>();
  while (play.view.scene.set !== 'boss') {
    const { key, set, title, prose } = play.view.scene;
    if (set !== 'event') scenes.set(key, { title, prose });
    if (play.run.encounter?.kind === 'pick') play.do({ type: 'pick' });
    else if (play.run.encounter?.kind === 'surplus') play.do(offersOf(play, 'forget').at(-1)!.command);
    else if (!play.fight) play.with({ dread: 0 }).press(set === 'stairwell' ? 'descend' : 'door/');
    else while (play.fight) play.with({ health: 50, dread: 0 }).strikeOrGuard();
  }
  expect(new Set([...scenes.values()].map(({ title }) => title)).size).toBe(scenes.size);
  expect(new Set([...scenes.values()].map(({ prose }) => prose)).size).toBe(scenes.size);
});

it('each hint comes once, when it bears on what is shown', () => {
  const play = duel({ armor: 2 });
  expect([[], ['intent'], ['intent', 'armour']].map((seen) => hintFor(play.view, seen, play)?.id)).toEqual([
    'intent',
    'armour',
    undefined,
  ]);
});
