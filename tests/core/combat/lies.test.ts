import { describe, expect, it } from 'vitest';
import { stanceOfMove } from '../../../src-main/core/combatant';
import { offersOf } from '../../../src-main/core/engine';
import { corridor, type CorridorOptions, duel, type MonsterInput } from '../../support/arena';
import { health, imp, mark, marks, named, on, onlyMove, status, use } from '../../support/mechanics';
import { Play } from '../../support/play';

const moves = [named('jab', { damage: 4 }), named('rake', { damage: 3, hits: 2 })];
const liar = { moves, cycle: ['jab', 'rake'], falseIntents: 1 };
const haunted = { dread: { fights: { phantoms: { calm: 1 } } } };
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `seed ${index}`);

const withPhantom = (foe: MonsterInput = {}, options: CorridorOptions = {}) =>
  corridor([{ monster: 'foe' }], { ...options, foe, dungeon: haunted }).walkOn();
const phantomIn = ({ fight }: Play) => fight.foes.findIndex(({ phantom }) => phantom) + 1;
const realIn = ({ fight }: Play) => fight.foes.findIndex(({ phantom }) => !phantom) + 1;
const callable = (play: Play, type: 'callIntent' | 'callPhantom') =>
  offersOf(play, type).map(({ command }) => command.target);
const fates = ({ run }: Play) => run.dread.fightLies?.map(({ kind, fate }) => `${kind} ${fate}`) ?? [];

describe('a stance', () => {
  it.each([
    [{}, 'lunging'],
    [{ hits: 3 }, 'flurrying'],
    [{ damage: 0, effects: [{ type: 'attack', hits: 2 }] }, 'flurrying'],
    [{ windUp: true, hits: 2 }, 'rearing'],
    [{ damage: 0, block: 3 }, 'braced'],
    [{ damage: 0, riposte: 3 }, 'braced'],
    [{ aim: 'self', effects: [health(3, 'self')] }, 'chanting'],
    [{ stance: 'chanting' }, 'chanting'],
  ])('of %j is %s', (fields, stance) => {
    const monster = corridor([], { foe: onlyMove(fields) }).content.get('monster', 'foe');
    expect(stanceOfMove(monster.moves[0], monster)).toBe(stance);
  });

  it('is not taken by a foe that will lose its move, which then tells no lie', () => {
    const play = duel({ ...liar, triggers: [on('fightStart', status('stun', { target: 'self' }))] });
    expect(play.view.foes[0]).toMatchObject({ stance: null, intent: { kind: 'stunned' } });
    expect(callable(play, 'callIntent')).toEqual([]);
  });
});

describe('calling an intent', () => {
  it('rightly shows the truth, fires lieCaught and takes no turn; only the first call gives stamina', () => {
    const play = duel(liar, { hero: { triggers: [on('lieCaught', mark(7))] } }).with({ stamina: 0 });
    expect(play.view.foes[0]).toMatchObject({ stance: 'lunging', intent: { moveId: 'rake' } });
    play.do({ type: 'callIntent', target: 1 });
    expect(play.view.foes[0]).toMatchObject({ turn: 1, intent: { moveId: 'jab' } });
    expect([marks(play), play.run.hero.stamina, play.run.dread.level]).toEqual([[7], 2, 4]);
    expect(play.refusalOf({ type: 'callIntent', target: 1 })).toBe('NO_SUCH_TARGET');

    use(play, 'strike').with({ stamina: 0 }).do({ type: 'callIntent', target: 1 });
    expect([marks(play), play.run.hero.stamina]).toEqual([[7], 0]);
    expect(fates(play)).toEqual(['intent caught', 'intent caught']);
  });

  it('wrongly costs the Dread that the dungeon sets, and makes no new lie of the intent', () => {
    const dread = { fights: { wrongCall: 70, falseIntents: { calm: 0.000001, shaken: 1 } } };
    const play = duel({ moves, cycle: ['jab', 'rake'] }, { dungeon: { dread } });
    play.do({ type: 'callIntent', target: 1 });
    expect(play.run.dread).toMatchObject({ level: 74, wrongFightCalls: 1 });
    expect([play.view.foes[0].intent.moveId, callable(play, 'callIntent')]).toEqual(['jab', []]);
  });

  it('is not offered while Calm, to true sight, or where all its moves share a stance', () => {
    const sight = { hero: { modifiers: { trueIntents: 1 } } };
    const alike = { moves: [named('jab'), named('poke')], falseIntents: 1 };
    for (const play of [duel({ moves }), duel(liar, sight), duel(alike)])
      expect(callable(play, 'callIntent')).toEqual([]);
  });

  it('can end the fight, by what it triggers', () => {
    const play = duel(liar, { hero: { triggers: [on('lieCaught', health(-99, 'enemies'))] } });
    expect(play.do({ type: 'callIntent', target: 1 }).run).toMatchObject({
      encounter: null,
      hero: { gold: 5 },
    });
  });

  it('left uncalled, it is walked into, or passed by if the move is never made', () => {
    const play = use(duel({ ...liar, hp: 12 }), 'strike');
    expect(play.run.hero.health).toBe(46);
    expect(fates(use(play, 'strike'))).toEqual(['intent walkedInto', 'intent passedBy']);
  });

  it('can be scripted for one turn', () => {
    const play = duel({ ...liar, falseIntents: 'turn == 2' });
    expect(play.view.foes[0].intent.moveId).toBe('jab');
    expect(use(play, 'strike').view.foes[0]).toMatchObject({
      stance: 'flurrying',
      intent: { moveId: 'jab' },
    });
  });

  it('the Watcher lies like any other', () => {
    const monsters = [imp('eye', { moves })];
    const lies = seeds(40).filter((seed) => {
      const play = corridor([], { monsters, dungeon: { watcherId: 'eye' }, setup: { seed, dread: 100 } });
      return play.do({ type: 'faceWatcher' }).foe.told.claim;
    });
    expect(lies.length).toBeGreaterThan(3);
    expect(lies.length).toBeLessThan(20);
  });
});

describe('a phantom', () => {
  it('brings Dread and no wound, and none of its effects or triggers touch another', () => {
    const foe = {
      ...onlyMove({ hits: 2, effects: [status('poison'), mark(1)] }),
      triggers: [on('fightStart', mark(2)), on('turnEnd', mark(3), health(-1))],
    };
    const play = withPhantom(foe);
    expect(marks(play)).toEqual([2]);
    use(play, 'strike', realIn(play));
    expect([marks(play), play.run.hero.health, play.run.dread.level]).toEqual([[1, 3], 50 - 16 - 1, 4 + 3]);
    expect(play.run.hero.statuses).toMatchObject([{ stacks: 1 }]);
  });

  it('is ended by a blow, which is wasted', () => {
    const play = withPhantom(
      { triggers: [on('death', mark(1))] },
      { hero: { triggers: [on('hit', mark(2))] } },
    );
    use(play, 'strike', phantomIn(play));
    expect(play.view.foes).toMatchObject([{ castsShadow: true, health: { shown: 30 } }]);
    expect([marks(play), fates(play)]).toEqual([[], ['phantom walkedInto']]);
  });

  it('need not be beaten, drops nothing and is not in the bestiary', () => {
    const play = withPhantom({ hp: 6 });
    use(play, 'strike', realIn(play));
    expect(play.run).toMatchObject({ encounter: null, hero: { gold: 5, score: 10 } });
    expect([play.run.tally.met, play.run.tally.killed]).toEqual([{ foe: 1 }, { foe: 1 }]);
    expect(fates(play)).toEqual(['phantom passedBy']);
  });

  it('is ended by a right call, after which nobody can be called', () => {
    const play = withPhantom({ escort: ['foe'] });
    expect(callable(play, 'callPhantom')).toEqual([1, 2, 3]);
    play.do({ type: 'callPhantom', target: phantomIn(play) });
    expect([play.view.foes.length, play.fight.turn, play.run.hero.stamina]).toEqual([2, 1, 4]);
    expect([callable(play, 'callPhantom'), fates(play)]).toEqual([[], ['phantom caught']]);
  });

  it('a wrong call costs Dread, and a foe that is proved real or has no twin cannot be called', () => {
    const play = withPhantom({ escort: ['imp'] }, { monsters: [imp()] });
    const [real] = callable(play, 'callPhantom').filter((who) => who !== phantomIn(play));
    play.do({ type: 'callPhantom', target: real });
    expect([play.run.dread.level, callable(play, 'callPhantom')]).toEqual([10, [phantomIn(play)]]);
  });

  it('stands in any place, and the order of the row never tells which twin it is', () => {
    const { content } = withPhantom({ escort: ['imp'] }, { monsters: [imp()] });
    const rows = seeds(200).map((seed) => {
      const play = new Play(content, { dungeonId: 'arena', seed }).walkOn();
      return play.fight.foes.map(({ templateId, phantom }) => templateId + (phantom ? '?' : '')).join(' ');
    });
    expect(new Set(rows)).toEqual(
      new Set([
        'foe? foe imp',
        'foe foe? imp',
        'foe? imp foe',
        'foe imp foe?',
        'imp? foe imp',
        'imp foe imp?',
        'foe imp? imp',
        'foe imp imp?',
      ]),
    );
  });

  it('never takes the leader’s part in a flight', () => {
    for (const seed of seeds(6)) {
      const play = withPhantom({ speed: 'slow', damage: 0 }, { setup: { seed } });
      use(play, 'strike', realIn(play)).do({ type: 'flee' });
      expect(play.events.find(({ type }) => type === 'COMBAT_ENDED')).toMatchObject({
        result: 'fled',
        wounds: 3,
      });
    }
  });

  it('is ended by bought truth, and never comes to one who has it', () => {
    const items = [named('salts', { type: 'consumable', effects: [{ type: 'reveal' }] })];
    const play = withPhantom({}, { items, bring: ['salts'] }).do({ type: 'use', itemId: 'salts0' });
    expect([play.view.foes.length, play.run.dread.level, fates(play)]).toEqual([1, 4, ['phantom revealed']]);
    expect(withPhantom({}, { hero: { modifiers: { trueIntents: 1 } } }).fight.foes).toHaveLength(1);
  });

  it('can be raised by an effect while Calm, and may then take its maker’s place', () => {
    const phantoms = [{ type: 'phantom' }, { type: 'phantom' }];
    const foe = { triggers: [{ ...on('hurt', ...phantoms), limit: { fight: 1 } }] };
    const { content } = corridor([{ monster: 'foe' }], { foe });
    const places = seeds(300).map((seed) => {
      const play = use(new Play(content, { dungeonId: 'arena', seed }).walkOn(), 'strike');
      expect(play.fight.foes.map((each) => each.health)).toEqual([24, 24, 24]);
      const real = realIn(play);
      // The trigger's count has moved with its owner.
      expect(use(play, 'strike', real).fight.foes).toHaveLength(3);
      return real;
    });
    for (const place of [1, 2, 3])
      expect(Math.abs(places.filter((each) => each === place).length - 100)).toBeLessThan(25);
  });

  it('is in the record when the run ends in mid-fight', () => {
    expect(fates(withPhantom(liar).do({ type: 'abandon' })).sort()).toEqual([
      'intent passedBy',
      'intent passedBy',
      'phantom passedBy',
    ]);
  });
});
