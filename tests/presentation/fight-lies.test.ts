import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stanceOfMove, withFoes } from '../../src-main/core/combatant';
import type { RunState } from '../../src-main/core/engine';
import { presentRun } from '../../src-main/presentation';
import { presentFoes } from '../../src-main/presentation/foe';
import { corridor, duel } from '../support/arena';
import { sampleSize } from '../support/long';
import { health, imp, named, on, status, use } from '../support/mechanics';
import type { Play } from '../support/play';

const MOVES = [
  named('jab', { damage: 4 }),
  named('stab', { damage: 9, cost: 1, cooldown: 1, effects: [status('bleed')] }),
  named('rake', { damage: 2, hits: 2 }),
  named('crush', { damage: 15, windUp: true }),
  named('ward', { damage: 0, block: 3, riposte: 2 }),
  named('mend', { damage: 0, effects: [health(3, 'allies')] }),
  named('hex', { damage: 3, stance: 'chanting' }),
];
const TRIGGERS = [
  on('fightStart', status('opening', { target: 'self' }), health(-2)),
  on('fightStart', health(-3, 'self'), { type: 'summon', monster: 'imp' }),
  on('death', health(-99, 'summoned')),
  { ...on('hurt', health(-1)), limit: { fight: 1 } },
  { on: 'dreadChanging', amount: 'amount + 1' },
];

const fights = fc.record({
  seed: fc.nat().map(String),
  dread: fc.constantFrom(0, 50, 72, 90),
  moves: fc.subarray(MOVES, { minLength: 1 }),
  triggers: fc.subarray(TRIGGERS),
  escort: fc.constantFrom([], ['imp'], ['foe']),
  speed: fc.constantFrom('slow', 'normal', 'fast'),
});

function enter({ seed, dread, ...foe }, phantoms: number) {
  const chances = { calm: phantoms, uneasy: phantoms, shaken: phantoms, terrified: phantoms };
  return corridor([{ monster: 'foe' }], {
    foe: { ...foe, hp: [20, 60], falseIntents: 0.6 },
    monsters: [imp()],
    dungeon: { dread: { fights: { phantoms: chances } } },
    setup: { seed, dread },
  }).walkOn();
}

const holds = (runs: number, check: (fight) => void) =>
  fc.assert(fc.property(fights, check), {
    seed: 1,
    numRuns: sampleSize(runs, runs * 20),
    endOnFailure: true,
  });

const withFoesOf = ({ run, fight }: Play, change): RunState => ({
  ...run,
  encounter: withFoes(fight, change),
});

describe('in any fight', () => {
  it('a false intent never fits the stance, a true one always does, and the health shown holds the truth', () => {
    let lies = 0;
    holds(15, (fight) => {
      const play = enter(fight, 0.5).with({ health: 999 });
      for (let turn = 0; turn < 3 && play.fight; turn++) {
        for (const { number, intent, stance, health: shown, templateId } of presentFoes(play)) {
          const { plan, health: truth } = play.fight.foes[number - 1];
          const monster = play.content.get('monster', templateId);
          const move = monster.moves.find(({ id }) => id === plan?.skillId);
          if (move) expect(stance).toBe(stanceOfMove(move, monster));
          const isFalse = intent.moveId !== (plan?.skillId ?? '');
          expect(intent.stance !== stance).toBe(isFalse);
          expect(shown.range[0] <= truth && truth <= shown.range[1]).toBe(true);
          lies += Number(isFalse);
        }
        play.strikeOrGuard();
      }
    });
    expect(lies).toBeGreaterThan(10);
  });

  it('the view is the same to the byte, whichever move of its stance hides behind a false intent', () => {
    let swaps = 0;
    holds(12, (fight) => {
      const play = enter(
        { ...fight, moves: MOVES.slice(0, 3), cycle: ['jab', 'stab', 'rake'], escort: [] },
        0,
      );
      if (!play.foe.told?.claim) return;
      const stabbing = withFoesOf(play, (foe) =>
        foe.told?.claim
          ? {
              ...foe,
              stamina: foe.stamina - 1,
              cooldowns: [{ skillId: 'stab', readyOn: 3 }],
              plan: { skillId: 'stab', landsOn: 1, cost: 1 },
              told: { ...foe.told, moveId: 'stab' },
            }
          : foe,
      );
      expect(JSON.stringify(presentRun(stabbing, play.events, play.content))).toBe(JSON.stringify(play.view));
      swaps++;
    });
    expect(swaps).toBeGreaterThan(3);
  });

  it('the view is the same to the byte but for the shadow, whichever twin is the phantom', () => {
    const shadowless = ({ foes, ...view }) =>
      JSON.stringify([view, foes.map(({ castsShadow, description, ...foe }) => foe)]);
    holds(10, (fight) => {
      const play = enter(fight, 1);
      const { foes } = play.fight;
      const phantom = foes.findIndex((foe) => foe.phantom) + 1;
      fc.pre(phantom > 0);
      const real =
        foes.findIndex((foe) => !foe.phantom && foe.instanceId === foes[phantom - 1].instanceId) + 1;
      const swapped = withFoesOf(play, (foe, who) => ({
        ...foe,
        phantom: who === real ? foes[phantom - 1].phantom : undefined,
        summonedBy: foe.summonedBy === real ? phantom : foe.summonedBy,
      }));
      expect(shadowless(presentRun(swapped, play.events, play.content))).toBe(shadowless(play.view));
      expect(play.view.cues.filter((cue) => 'foe' in cue)).toEqual([]);
      expect(play.journal.filter((line) => /\(\d\)/.test(line))).toEqual([]);
      const unlit = play.view.foes.filter(({ description }) => description.includes('It casts no shadow.'));
      expect(unlit).toMatchObject([{ number: phantom, castsShadow: false }]);
    });
  });
});

const liar = { moves: [MOVES[0], MOVES[2]], cycle: ['jab', 'rake'], falseIntents: 1 };

it('a foe and its phantom are shown, and told of, as two real foes are', () => {
  const [haunted, escorted] = [
    duel({}, { dungeon: { dread: { fights: { phantoms: { calm: 1 } } } } }),
    duel({ escort: ['foe'] }, { dungeon: { dread: { fights: { phantoms: { calm: 1e-9 } } } } }),
  ].map(({ view: { foes, ...view } }) => [view, foes.map(({ castsShadow, description, ...foe }) => foe)]);
  expect(haunted).toEqual(escorted);
});

describe('a call', () => {
  it('says the same of its stakes, whether it is right or wrong', () => {
    const [right, wrong] = [1, 1e-9].map((falseIntents) =>
      duel({ ...liar, falseIntents }).with({ stamina: 0 }),
    );
    expect(right.view.foes[0].calls).toEqual(wrong.view.foes[0].calls);
    expect(right.view.foes[0].calls).toMatchObject([
      { detail: 'Right: the truth, +2 stamina. Wrong: +6 Dread.' },
    ]);
  });

  it('warns that it can wake the Watcher', () => {
    expect(duel(liar).with({ dread: 95 }).view.foes[0].calls[0].warning).toBe('This can wake the Watcher.');
  });

  it('shatters the lie, or is told to be wrong', () => {
    const [right, wrong] = [1, 1e-9].map(
      (falseIntents) => duel({ ...liar, falseIntents }).do({ type: 'callIntent', target: 1 }).view,
    );
    expect(right.fightVerdict).toMatchObject({ result: 'caught', text: 'Its true move is jab.' });
    expect(right.cues).toContainEqual({ kind: 'shatter' });
    expect(wrong.fightVerdict).toMatchObject({ result: 'wrongCall' });
    expect(wrong.cues).toContainEqual({ kind: 'wrongCall' });
  });
});

it('a pattern stands beside the intent only once it is learnt', () => {
  const patternOf = (play: Play, isLearnt: boolean) => presentFoes(play, () => isLearnt)[0].pattern;
  expect(patternOf(duel(liar), false)).toBeNull();
  expect(patternOf(duel(liar), true)).toBe('In turn: jab, rake');
  expect(patternOf(duel({ moves: liar.moves }), true)).toBe('By chance: jab or rake');
});

it('the reckoning has each lie of a fight, with its fate and its flaw', () => {
  const play = duel({
    ...liar,
    falseIntents: 'foes == 1',
    triggers: [on('fightStart', { type: 'phantom' })],
  });
  play.do({ type: 'callPhantom', target: play.view.foes.find(({ castsShadow }) => !castsShadow).number });
  const { reckoning, figures } = use(use(play, 'strike'), 'strike').giveUp();
  expect(reckoning[0].deceits.map(({ fate, text, flaw }) => [fate, text, flaw])).toEqual([
    ['caught', 'Dread showed a phantom of the Foe.', 'It cast no shadow.'],
    ['walkedInto', 'The Foe showed jab, and meant rake.', 'jab is a lunge, but it stood for a flurry.'],
    ['passedBy', 'The Foe showed rake, and meant jab.', 'rake is a flurry, but it stood for a lunge.'],
  ]);
  expect(figures).toContainEqual({ label: 'Lies caught', value: '1 of 3' });
});
