import { expect, it } from 'vitest';
import { duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { named, use } from '../support/mechanics';
import { Play } from '../support/play';

const ruleOf = (id: string) => ({ triggers: shippedContent().get('dungeon', id).triggers });

function lossOfAStrike(play: Play) {
  const { health } = play.run.hero;
  return health - use(play, 'strike').run.hero.health;
}

it('jeers at a wrong call in the Silvered Halls, for the rest of the fight', () => {
  const moves = [named('jab'), named('rake', { hits: 2 })];
  const foe = { hp: 90, moves, cycle: ['jab', 'jab', 'rake'], falseIntents: 0.000001 };
  const play = duel(foe, { dungeon: ruleOf('silvered_halls') }).do({ type: 'callIntent', target: 1 });
  expect([lossOfAStrike(play), lossOfAStrike(play)]).toEqual([10, 10]);
});

it('adds 1 to each hit in the King’s Barrow for each whole 150 of the wager', () => {
  const lossAt = (wager: number) =>
    lossOfAStrike(duel({}, { dungeon: ruleOf('kings_barrow'), setup: { wager } }));
  expect([0, 149, 150, 300].map(lossAt)).toEqual([8, 8, 9, 10]);
});

it('adds 1 to the Watcher’s hits for each whole 40 of the wager, up to 240', () => {
  const { modifiers } = shippedContent().get('monster', 'the_watcher');
  const lossAt = (wager: number) => lossOfAStrike(duel({ modifiers }, { setup: { wager } }));
  expect([39, 40, 240, 900].map(lossAt)).toEqual([8, 9, 14, 14]);
});

it('reads no wager where the tuning has none', () => {
  const { modifiers } = shippedContent().get('monster', 'the_watcher');
  const { content } = duel({ modifiers });
  const tuning = { ...content.tuning, dread: { ...content.tuning.dread, wager: undefined } };
  expect(lossOfAStrike(new Play({ ...content, tuning }, { dungeonId: 'arena', wager: 240 }).walkOn())).toBe(
    lossOfAStrike(new Play(content, { dungeonId: 'arena' }).walkOn()),
  );
});
