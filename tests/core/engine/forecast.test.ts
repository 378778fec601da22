import { describe, expect, it } from 'vitest';
import { forecast } from '../../../src-main/core/engine';
import { offers } from '../../../src-main/core/engine/offers';
import { denizensOf } from '../../../src-main/core/places/wilds';
import { corridor, duel } from '../../support/arena';
import { Expedition, QUIET_KEEPS } from '../../support/expedition';
import type { Play } from '../../support/play';

const DEADLY = 'This can kill you.';
const health = (amount, more = {}) => ({ type: 'health', amount, ...more });
const move = (fields) => ({ moves: [{ id: 'move', name: 'Move', ...fields }] });
const withTonic = (...effects) => ({
  items: [{ id: 'tonic', name: 'Tonic', type: 'consumable', effects }],
  bring: ['tonic'],
});
const outlookOf = (play: Play, button: string) =>
  forecast(play.run, play.button(button).command, play.content);

describe('a warning of death', () => {
  it('goes by the lowest health on the way, and not by the net change', () => {
    const play = corridor([], withTonic(health(-25), health(40)));
    expect(play.with({ health: 26 }).button('use/').warning).toBeNull();
    expect(outlookOf(play, 'use/')).toMatchObject({ lowestHealth: 1, health: [41, 41], harm: [25, 25] });
    expect(play.with({ health: 25 }).button('use/').warning).toBe(DEADLY);
    expect(play.press('use/').run.ending?.outcome).toBe('died');
  });

  it('counts the poison of the hero’s own item, on the turn that it bites', () => {
    const play = duel({ damage: 0 }, withTonic({ type: 'status', status: 'poison' })).with({ health: 1 });
    expect(play.button('use/').warning).toBeNull();
    expect(play.press('use/').button('guard').warning).toBe(DEADLY);
    expect(play.press('guard').run.ending?.cause).toEqual({ kind: 'status', id: 'base:poison' });
  });

  it('is not given where the blow is sure to kill first, or an item to stun', () => {
    const stunning = withTonic({ type: 'status', status: 'stun', turns: 1, target: 'monster' });
    const play = duel({ hp: 6 }, stunning).with({ health: 1 });
    expect(['strike', 'use/', 'guard'].map((name) => play.button(name).warning)).toEqual([
      null,
      null,
      DEADLY,
    ]);
  });

  it('is not given for two harms that cannot both come', () => {
    const outcomes = [{ effects: [health(-6)] }, { effects: [health(-7)] }];
    const events = [{ id: 'well', name: 'Well', choices: [{ id: 'sip', label: 'Sip', outcomes }] }];
    const play = corridor([{ event: 'well' }], { events }).press('door/east');
    expect([8, 7].map((left) => play.with({ health: left }).button('Sip').warning)).toEqual([null, DEADLY]);
  });

  it('is given for a death that only a middle roll brings', () => {
    const triggers = [{ on: 'hurt', if: 'amount == 3', effects: [health(-99)] }];
    const play = duel({ damage: 0, triggers }, { hero: { damage: [2, 4], startingKit: [] } });
    expect(outlookOf(play, 'strike')).toMatchObject({ death: 'maybe', isUncertain: false });
  });

  it('is given, among too many branches, where one chance must come up and another fail', () => {
    const effects = [health(30, { chance: 0.9 }), health(-20, { chance: 0.1 })];
    const play = duel(move({ damage: [1, 4], hits: 5, effects })).with({ health: 25 });
    expect(outlookOf(play, 'strike')).toMatchObject({ death: 'maybe', isUncertain: true });
  });

  it('is given at a door whose room a curse will bite in', () => {
    const triggers = [{ on: 'roomEntered', effects: [health(-3)] }];
    const play = corridor([{}], { dungeon: { triggers } });
    expect([4, 3].map((left) => play.with({ health: left }).button('door/').warning)).toEqual([null, DEADLY]);
  });

  it('is not needed at a door, since nothing kills before a fight’s first choice', () => {
    const play = duel({ triggers: [{ on: 'fightStart', effects: [health(-999)] }] });
    expect([play.run.hero.health, play.fight?.turn]).toEqual([1, 1]);
  });
});

describe('a button’s figures', () => {
  it('say "enough to kill" only where the blow will land', () => {
    const shock = move({ damage: 1, effects: [{ type: 'status', status: 'stun', turns: 1 }] });
    expect(duel({ hp: 6, ...shock }).says('strike')).toContain('Enough to kill');
    const stunnedFirst = duel({ hp: 6, speed: 'fast', ...shock });
    expect(stunnedFirst.says('strike')).toBe('Lose 1 health');
    expect(stunnedFirst.press('strike').foe?.health).toBe(6);
  });

  it('tell healing as healing, and apart from harm', () => {
    const kindly = duel(move({ damage: 0, effects: [health(5)] })).with({ health: 20 });
    expect(kindly.says('strike')).toBe('Deal 6 damage, unhurt, +5 health');
    expect(
      duel({}, { bring: ['draught'] })
        .with({ health: 20 })
        .says('use/'),
    ).toBe('+15 health, lose 8 health');
  });

  it('do not count what a foe heals against the damage dealt', () => {
    const mending = duel(move({ damage: 0, effects: [health(9, { target: 'monster' })] }));
    expect(mending.says('strike')).toBe('Deal 6 damage, unhurt');
  });

  it('show what a dodge leaves of an attack', () => {
    expect(duel(move({ damage: [2, 4], hits: 3 })).button('dodge').figures).toMatchObject([
      { kind: 'harm', amount: [4, 8] },
      { kind: 'stamina', amount: [-2, -2] },
    ]);
    expect(duel().says('dodge')).toContain('Unhurt');
  });

  it('write a range of loss with no sign inside it', () => {
    expect(corridor([], withTonic(health([-4, -2]))).says('use/')).toBe('Lose 2–4 health');
    expect(corridor([], withTonic({ type: 'gold', amount: [-4, -2] })).says('use/')).toBe('−2 to −4 gold');
  });
});

describe('the Watcher’s waking is warned of', () => {
  const warningsAt = (play: Play, button: string, levels: number[]) =>
    levels.map((dread) => play.with({ dread }).button(button).warning);
  const SURELY = 'This will wake the Watcher.';

  it('on a flight, whose Dread would bring it at once', () => {
    expect(warningsAt(duel({ speed: 'slow' }), 'flee', [94, 95])).toEqual([null, 'The Watcher will attack.']);
  });

  it('for the Dread of a foe’s move', () => {
    const wail = duel(move({ damage: 0, effects: [{ type: 'dread', amount: 10 }] }));
    expect(warningsAt(wail, 'guard', [89, 90])).toEqual([null, SURELY]);
  });

  it('for the Dread of a new room', () => {
    expect(warningsAt(corridor([{}]), 'door/', [40, 96])).toEqual([null, SURELY]);
  });

  it('in overtime', () => {
    const play = duel({ hp: 999, damage: 0 }).press(...Array(6).fill('guard'));
    expect(warningsAt(play, 'guard', [99])).toEqual([null]);
    expect(warningsAt(play.press('guard'), 'guard', [98, 99])).toEqual([null, SURELY]);
  });
});

describe('a forecast', () => {
  it('weighs each of up to 256 branches, and past that takes the extremes and says so', () => {
    const [whole, cut] = [4, 5].map((hits) => outlookOf(duel(move({ damage: [1, 4], hits })), 'strike'));
    expect(whole).toMatchObject({ isUncertain: false, harm: [4, 16], outcomes: { length: 256 } });
    expect(whole.outcomes.every(({ chance }) => chance === 1 / 256)).toBe(true);
    expect(cut).toMatchObject({ isUncertain: true, harm: [5, 20] });
  });

  it('shares its 256 branches between the two ends of a foe’s rough health', () => {
    const afraid = (hits) => duel(move({ damage: [1, 4], hits })).with({ dread: 90 });
    const [whole, cut] = [3, 4].map((hits) => outlookOf(afraid(hits), 'strike'));
    expect(whole).toMatchObject({ harm: [3, 12], outcomes: { length: 128 } });
    expect(cut).toMatchObject({ harm: [4, 16], outcomes: { length: 4 } });
  });

  it('is uncertain where a rule reads loot that is yet to be found', () => {
    const mail = { id: 'mail', name: 'Mail', type: 'armor' };
    const atChest = (amount) =>
      corridor([{ chest: 'standard' }], {
        items: [mail],
        bring: ['mail'],
        hero: { modifiers: { trapSense: 1 }, triggers: [{ on: 'chestOpened', effects: [health(amount)] }] },
      }).press('door/east');
    const isUncertain = (amount) => outlookOf(atChest(amount), 'chest/open').isUncertain;
    expect([-1, '-gold', "-has('gem')"].map(isUncertain)).toEqual([false, true, true]);
  });

  it('is the same for a chest that is trapped and one that is not, until it is examined', () => {
    const [trapped, safe] = [true, false].map((isTrapped) =>
      corridor([{ chest: 'standard', trapped: isTrapped }])
        .press('door/east')
        .with({ health: 6 }),
    );
    expect(trapped.view.choices).toEqual(safe.view.choices);
    const warnings = [trapped, safe].map((play) => play.press('chest/examine').button('chest/open').detail);
    expect(warnings).toEqual(['Trapped: 100% to disarm', 'No trap']);
  });
});

it('no button in the Wilds tells of a monster that lies in wait', () => {
  const [ambushed, alone] = [3, 0].map((trailMonsters) =>
    new Expedition({ ...QUIET_KEEPS, trailMonsters, trailMonstersPerDepth: trailMonsters, ambushChance: 1 })
      .cross('east')
      .with({ health: 1 }),
  );
  expect(denizensOf(ambushed.current, ambushed.content).some(({ lurking }) => lurking)).toBe(true);
  expect(ambushed.view.choices).toEqual(alone.view.choices);
});

describe('offers', () => {
  const listed = ({ run, content }: Play) =>
    offers(run, content).map(({ command, refusal }) => [Object.values(command).join(' '), refusal?.code]);

  it('list each command of a fight, with the reason for one that is not legal', () => {
    expect(listed(duel({ type: 'boss' }, { bring: ['draught', 'gem'] }).press('heavy'))).toEqual([
      ['skill base:strike', undefined],
      ['skill base:heavy', 'NOT_ENOUGH_STAMINA'],
      ['skill base:guard', undefined],
      ['skill base:dodge', 'NOT_ENOUGH_STAMINA'],
      ['flee', 'CANNOT_FLEE'],
      ['use draught0', undefined],
      ['abandon', undefined],
    ]);
  });

  it('name a target exactly where more than one foe stands', () => {
    const play = duel({ hp: 6, damage: 1, escort: ['champion'] });
    const strike = { type: 'skill', skillId: 'base:strike' } as const;
    const refusals = () => [undefined, 1, 2, 3].map((target) => play.refusalOf({ ...strike, target }));
    expect(refusals()).toEqual(['NO_SUCH_TARGET', null, null, 'NO_SUCH_TARGET']);
    play.do({ ...strike, target: 1 });
    expect(refusals()).toEqual([null, 'NO_SUCH_TARGET', 'NO_SUCH_TARGET', 'NO_SUCH_TARGET']);
  });

  it('let a hero wait only when no skill can be used', () => {
    const play = duel({}, { hero: { skills: ['base:heavy'] } });
    expect(play.refusalOf({ type: 'wait' })).toBe('NOT_HERE');
    expect(play.press('heavy', 'wait', 'wait').run.hero).toMatchObject({ health: 26, stamina: 3 });
  });

  it('are none once the run is over', () => {
    expect(listed(duel().do({ type: 'abandon' }))).toEqual([]);
  });
});
