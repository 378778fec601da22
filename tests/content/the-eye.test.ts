import { describe, expect, it } from 'vitest';
import { offersOf } from '../../src-main/core/engine';
import { corridor, type CorridorOptions, duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { named, note, noted, on, use } from '../support/mechanics';
import { Play } from '../support/play';

const content = shippedContent();
const eye = content.get('dungeon', 'the_eye');

/** Its moves never hurt, and it lies about each. */
const LIAR = {
  moves: [
    named('cower', { damage: 0, stance: 'braced' }),
    named('mutter', { damage: 0, stance: 'chanting' }),
  ],
  falseIntents: 1,
};

/** A shipped monster's rules on round figures: it has 90 health and hits for 8, and the hero strikes for 6. */
function meet(id: string, fields = {}, options: CorridorOptions = {}) {
  return duel({ hp: 90, triggers: content.get('monster', id).triggers, ...fields }, options);
}

const onlyItsMove = (id: string, moveId: string) => ({
  moves: content.get('monster', id).moves.filter((move) => move.id === moveId),
});

/** What each play took from the foe and from the hero. */
function losses(play: Play, plays: string) {
  const turns = plays.split(' ').map((name) => {
    const [foe, hero] = [play.foe.health, play.run.hero.health];
    if (name === 'call') play.do({ type: 'callIntent', target: 1 });
    else use(play, name);
    return [foe - play.foe.health, hero - play.run.hero.health];
  });
  return { dealt: turns.map(([dealt]) => dealt), lost: turns.map(([, lost]) => lost) };
}

describe('the Eye', () => {
  it('begins at Shaken, and has twelve events that are drawn', () => {
    expect(new Play(content, { dungeonId: eye.id }).run.dread.level).toBe(
      content.tuning.dread.tierStarts.shaken,
    );
    expect(eye.eventPool.filter((id) => content.get('event', id).figure).length).toBeGreaterThanOrEqual(12);
  });

  it('takes 2 Dread for a lie caught in a fight, and adds 1 to each hit from 85', () => {
    const options = { dungeon: { triggers: eye.triggers } };
    const caught = duel(LIAR, options).with({ dread: 80 }).do({ type: 'callIntent', target: 1 });
    expect([caught.run.dread.level, noted(caught, 'doors_caught')]).toEqual([78, 0]);
    const lostAt = (dread: number) => losses(duel({}, options).with({ dread }), 'strike').lost[0];
    expect([lostAt(84), lostAt(85)]).toEqual([8, 9]);
  });

  it('counts each false door that is called', () => {
    const play = corridor([{ monster: 'foe', seems: 'rest' }], { dungeon: { triggers: eye.triggers } });
    expect(noted(play.do(offersOf(play, 'callDoor')[0].command), 'doors_caught')).toBe(1);
  });
});

describe('its monsters', () => {
  it('halve a hit on a Floater, until it is left to settle', () => {
    const { dealt } = losses(meet('floater', { damage: 0 }), 'strike guard guard strike strike');
    expect(dealt).toEqual([3, 0, 0, 14, 3]);
  });

  it('give back the last blow through an Afterimage', () => {
    const play = meet('afterimage', onlyItsMove('afterimage', 'echo'));
    expect(losses(play, 'heavy strike').lost).toEqual([12, 6]);
  });

  it('halve a hit on a Blind Spot, and double it for the turn of a caught lie', () => {
    expect(losses(meet('blind_spot', LIAR), 'strike call strike strike').dealt).toEqual([3, 0, 12, 3]);
  });

  it('swell a Stye by 3 for each caught lie', () => {
    const moves = [named('jab'), named('rake', { hits: 2 })];
    const play = meet('stye', { moves, cycle: ['jab', 'rake'], falseIntents: 1 });
    expect(losses(play, 'call strike call strike').lost).toEqual([0, 11, 0, 2 * 14]);
  });

  it('harden a White Sister by 2 with each hit', () => {
    expect(losses(meet('white_sister'), 'strike strike strike').dealt).toEqual([6, 4, 2]);
  });

  it('double a Squint when it is hit, and only then', () => {
    const phantomsAfter = (skill: string) =>
      use(meet('the_squint', { damage: 0 }), skill).fight.foes.filter(({ phantom }) => phantom).length;
    expect([phantomsAfter('guard'), phantomsAfter('strike')]).toEqual([0, 1]);
  });

  it('charge 2 at a Rod for each stamina that is held', () => {
    const lostWith = (stamina: number) =>
      losses(meet('rod', onlyItsMove('rod', 'twitch')).with({ stamina }), 'strike').lost[0];
    expect([lostWith(0), lostWith(3)]).toEqual([8, 14]);
  });

  it('forbid the same stroke twice running before a Cone', () => {
    const play = use(meet('cone'), 'strike');
    const open = () => ['strike', 'guard'].filter((skill) => play.button(skill).unavailable === null);
    expect(open()).toEqual(['guard']);
    use(play, 'guard');
    expect(open()).toEqual(['strike']);
  });

  it('double a Cataract’s hits from 85 Dread', () => {
    const lostAt = (dread: number) => losses(meet('cataract').with({ dread }), 'strike').lost[0];
    expect([lostAt(84), lostAt(85)]).toEqual([8, 16]);
  });

  it('turn the hero’s lead in health against them, at a Little Doll', () => {
    const play = meet('little_doll', { hp: 42, ...onlyItsMove('little_doll', 'turn_over') });
    expect(losses(play, 'strike strike').lost).toEqual([0, 10 + (50 - 30)]);
  });
});

describe('the Watcher Itself', () => {
  const { triggers } = content.get('monster', 'the_watcher_itself');
  const hero = { damage: 20 };
  const afterDoors = (count: number, fields = {}) =>
    corridor([{ monster: 'foe' }], {
      foe: { hp: 900, damage: 0, triggers, ...fields },
      hero,
      dungeon: { startingKit: [], triggers: [on('roomEntered', note(count, 'doors_caught'))] },
    }).walkOn();

  it('takes half from a hit, and a tenth more for each caught door, up to four', () => {
    expect([0, 2, 9].map((doors) => losses(afterDoors(doors), 'strike').dealt[0])).toEqual([10, 14, 18]);
  });

  it('gains a Stitch for each caught lie, up to ten', () => {
    const { dealt } = losses(afterDoors(4, LIAR), Array(7).fill('call strike').join(' '));
    expect(dealt.filter(Boolean)).toEqual([20, 22, 24, 26, 28, 30, 30]);
  });

  it('tears out two as it strains', () => {
    const moves = onlyItsMove('the_watcher_itself', 'strain').moves.map((move) => ({ ...move, damage: 1 }));
    expect(losses(afterDoors(4, { moves }), 'strike strike strike').dealt).toEqual([18, 18, 14]);
  });
});
