import { describe, expect, it } from 'vitest';
import { carriedItems } from '../../src-main/core/hero';
import { currentRoomOf } from '../../src-main/core/places/dungeon';
import { shippedContent } from '../support/content';
import { roomNamed, seeds } from '../support/dungeons';
import { Play } from '../support/play';

const content = shippedContent();
const troll = content.get('monster', 'underground:troll');
const { glow } = content.get('item', 'underground:elvish_sword');

const begin = (seed = '1') => new Play(content, { dungeonId: 'underground:underground', seed });
const whereIs = (play: Play) => currentRoomOf(play.run.place.dungeon).authoredId;
const carried = (play: Play) => carriedItems(play.run.hero).map((item) => item.templateId);
const moveTo = (play: Play, room: string) => ({
  type: 'move',
  roomId: roomNamed(play.run.place.dungeon, room).id,
});
const showsGlow = (play: Play) => JSON.stringify(play.view.scene).includes(glow);

describe('The Underground', () => {
  it('is played from the living room, past the troll, and out by the grating', () => {
    const play = begin();
    expect(play.run.hero.equipment.weapon).toBeNull();
    play.press('take/');
    expect(play.run.hero.equipment.weapon.templateId).toBe('underground:elvish_sword');

    play.press('door/down', 'scenery/ramp');
    expect(play.journal.at(-1)).toContain('too slippery to climb');
    expect(whereIs(play)).toBe('cellar');
    expect(play.refusalOf(moveTo(play, 'living_room'))).toBe('PATH_BLOCKED');
    expect(play.button('door/up').unavailable).toContain('The trapdoor has sprung shut');
    expect(showsGlow(play)).toBe(false);

    play.press('door/north');
    expect([whereIs(play), showsGlow(play)]).toEqual(['narrow_passage', true]);

    play.press('door/north');
    expect([whereIs(play), play.fight]).toEqual(['troll_room', null]);
    expect(play.refusalOf(moveTo(play, 'east_west_passage'))).toBe('PATH_BLOCKED');
    expect(play.button('door/east').unavailable).toContain('The troll lays its axe across the arch');

    play.press('attack');
    expect(play.foe.health).toBe(10);
    play.strikeUntilOver();
    expect(play.run.hero.score).toBe(10);
    expect(carried(play)).toContain('underground:bloody_axe');
    expect(showsGlow(play)).toBe(false);

    play.press('door/east', 'door/east');
    expect(whereIs(play)).toBe('round_room');

    play.press('door/south/');
    expect(play.refusalOf(moveTo(play, 'clearing'))).toBe('PATH_BLOCKED');
    play.press('scenery/grating', 'door/up');
    expect(whereIs(play)).toBe('clearing');
    expect(play.refusalOf({ type: 'descend' })).toBe('CANNOT_DESCEND');
    expect(play.do({ type: 'extract' }).run.ending).toMatchObject({ outcome: 'extracted', goldPaid: 0 });
  });

  it('is left by the trapdoor, if it was propped', () => {
    const play = begin().press(
      'take/',
      'scenery/trapdoor',
      'door/down',
      'door/north',
      'door/north',
      'attack',
    );
    play.strikeUntilOver().do({ ...moveTo(play, 'living_room'), type: 'backtrack' });
    expect(whereIs(play)).toBe('living_room');
    expect(play.do({ type: 'extract' }).run.ending.outcome).toBe('extracted');
    expect(carried(play)).toContain('underground:bloody_axe');
  });

  it('has a maze that the map leaves out, with a prize, and a secret way to the grating', () => {
    const play = begin().press('take/', 'door/down', 'door/north', 'door/north', 'attack').strikeUntilOver();
    play.press('door/east', 'door/east', 'door/southeast', 'door/north/');
    expect([whereIs(play), play.view.map.note]).toEqual(['maze_mouth', 'You are off the map.']);
    expect(play.refusalOf({ ...moveTo(play, 'round_room'), type: 'backtrack' })).toBe('PATH_BLOCKED');

    play.press('door/east', 'door/south', 'Squeeze', 'take/');
    expect(play.refusalOf(moveTo(play, 'grating_room'))).toBe('ROOM_NOT_ADJACENT');
    play.press('scenery/slabs/knock', 'scenery/slabs/push', 'door/north', 'scenery/grating', 'door/up');
    expect(play.do({ type: 'extract' }).run.hero.score).toBe(25);
  });

  it('leads on from the loud room', () => {
    const play = begin().press('take/', 'door/down', 'door/north', 'door/north', 'attack').strikeUntilOver();
    play.press('door/east', 'door/east', 'door/north');
    expect(whereIs(play)).toBe('loud_room');
    expect(play.press('descend').run.place.dungeon.currentFloor).toBe(2);
  });

  it('lets the hero walk away from a troll that was not attacked', () => {
    const play = begin().press('door/down', 'door/north', 'door/north', 'door/south');
    expect([whereIs(play), play.run.hero.health]).toEqual(['narrow_passage', 50]);
  });

  it('hides the ramp from a hero who has left the lantern upstairs', () => {
    const play = begin();
    const lantern = carriedItems(play.run.hero).find(
      (item) => item.templateId === 'underground:brass_lantern',
    );
    play.do({ type: 'drop', itemId: lantern.id }).press('door/down');
    expect(play.refusalOf({ type: 'scenery', sceneryId: 'ramp', action: 'use' })).toBe('NOT_HERE');
  });

  it('has a sword that does 5 or 6, and a troll that hits back in its own words', () => {
    const plays = seeds(20).map((seed) =>
      begin(String(seed)).press('take/', 'door/down', 'door/north', 'door/north', 'attack', 'strike'),
    );
    expect(new Set(plays.map((play) => 10 - play.foe.health))).toEqual(new Set([5, 6]));
    expect(plays.some((play) => play.run.hero.health < 50)).toBe(true);

    const journals = plays.flatMap((play) => play.strikeUntilOver().journal).join('\n');
    for (const lines of [troll.moves[0].lines, troll.lines.appear, troll.lines.hurt, troll.lines.death]) {
      expect(lines.some((line) => journals.includes(line))).toBe(true);
    }
  });
});
