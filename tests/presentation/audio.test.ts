import { expect, it } from 'vitest';
import { presentRunEnd } from '../../src-main/presentation';
import { CONTENT_SCHEMAS, createContentRegistry } from '../../src-main/core/content';
import { CONTENT_KINDS } from '../../src-main/packs/kinds';
import { corridor, duel } from '../support/arena';
import { shippedContent } from '../support/content';
import { named } from '../support/mechanics';
import { Play } from '../support/play';

const ogg = (name: string) => `p:sounds/${name}.ogg`;
const sounds = { appear: ogg('appear'), attack: ogg('attack'), hurt: ogg('hurt'), death: ogg('death') };

it('a monster is heard as it appears, attacks, is hurt and dies', () => {
  const play = duel({ hp: 10, sounds, music: ogg('chase') });
  expect(play.view.audio).toMatchObject({
    entrances: [{ soundId: sounds.appear }],
    deeds: [],
    music: { kind: 'recording', id: ogg('chase') },
  });
  expect(play.press('strike').view.audio.deeds).toEqual([sounds.hurt, sounds.attack]);
  expect(play.press('strike').view.audio).toMatchObject({
    deeds: [sounds.death],
    entrances: [],
    music: null,
  });
});

it('a skill is heard when it is used, and a wind-up only as it lands', () => {
  const moves = [named('slam', { windUp: true, sound: ogg('slam') })];
  const play = duel(
    { moves },
    { skills: [{ id: 'shout', name: 'Shout', aim: 'self', sound: ogg('shout') }] },
  );
  expect(play.press('Shout').view.audio.deeds).toEqual([ogg('shout')]);
  expect(play.press('Shout').view.audio.deeds).toEqual([ogg('shout'), ogg('slam')]);
});

it('a false intent sounds like a true one, and a phantom like what it copies', () => {
  const moves = [named('jab', { sound: ogg('jab') }), named('rake', { hits: 2, sound: ogg('rake') })];
  const foe = { moves, cycle: ['jab', 'rake'], sounds };
  const [honest, lying] = [0, 1].map((falseIntents) => duel({ ...foe, falseIntents }));
  expect(lying.isLiedTo).toBe(true);
  expect(lying.view.audio).toEqual(honest.view.audio);

  const haunted = corridor([{ monster: 'foe' }], {
    foe,
    dungeon: { dread: { fights: { phantoms: { calm: 1 } } } },
  }).walkOn();
  expect(haunted.view.audio.entrances.map(({ soundId }) => soundId)).toEqual([sounds.appear, sounds.appear]);
});

it('a room gives nothing away through its door, and has its sound and backdrop once entered', () => {
  const events = [
    {
      id: 'shrine',
      name: 'Shrine',
      sound: ogg('hum'),
      music: 'p:hymn',
      choices: [{ id: 'pray', label: 'Pray' }],
    },
  ];
  const play = corridor([{ event: 'shrine', backdrop: 'p:art/shrine.png', seems: 'treasure' }], { events });
  expect(JSON.stringify(play.view)).not.toMatch(/p:(art|sounds|hymn)/);
  const [first, second] = play.view.scene.doors[0].witnesses.sound.pair;
  expect(play.button('door/east').heard.toLowerCase()).toBe(`${first}or${second}`);

  const { audio, scene } = play.walkOn().view;
  expect(scene.backdropId).toBe('p:art/shrine.png');
  expect(audio).toMatchObject({
    entrances: [{ soundId: ogg('hum') }],
    music: { kind: 'score', id: 'p:hymn' },
  });
  expect(play.press('Pray').view.audio.music).toBeNull();
});

it('each place has a piece of its own', () => {
  const content = shippedContent();
  const places = ['ossuary', 'drowned_wheel', 'silvered_halls', 'kings_barrow', 'the_eye', 'wilds'];
  const pieces = places.map((id) => new Play(content, { dungeonId: `base:${id}` }).view.audio.music.id);
  expect(new Set(pieces).size).toBe(places.length);
});

it('a boss has the default theme’s music for bosses, and then the ending plays', () => {
  const base = shippedContent();
  const rooms = [
    { id: 'hall', exits: [{ direction: 'east', to: 'den' }] },
    { id: 'den', type: 'boss' },
  ];
  const lair = {
    id: 'lair',
    name: 'Lair',
    theme: 'base:kings_barrow_theme',
    bossId: 'tyrant',
    floors: [{ floor: 1, rooms }],
  };
  const content = createContentRegistry(
    {
      ...Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, base.all(kind)])),
      dungeon: [CONTENT_SCHEMAS.dungeon.parse(lair)],
      monster: [
        ...base.all('monster'),
        CONTENT_SCHEMAS.monster.parse({ id: 'tyrant', name: 'Tyrant', type: 'boss', hp: 1, damage: 1 }),
      ],
    },
    base.tuning,
  );
  const play = new Play(content, { dungeonId: 'lair' });
  expect(play.view.audio.music.id).toBe('base:mead_for_the_dead');
  expect(play.walkOn().view.audio.music.id).toBe('base:what_waits_below');
  expect(play.strikeUntilOver().view.audio.music.id).toBe('base:you_come_back');
  expect(presentRunEnd(play.press('extract').run, content).music.id).toBe('base:you_come_back');
});
