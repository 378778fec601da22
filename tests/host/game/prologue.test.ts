import { expect, it } from 'vitest';
import { presentRunEnd } from '../../../src-main/presentation';
import type { RunCommand } from '../../../src-shared/commands/run';
import { arrive } from '../../support/arrive';
import { shippedContent } from '../../support/content';
import { Play } from '../../support/play';

const PROLOGUE = 'base:lych_gate';
const BEGIN = { type: 'startRun', dungeonId: PROLOGUE } as const;

/** The calls that the evidence on the screen bears out. */
function soundCalls({ view }: Play) {
  const doors = view.doubts.filter(({ sign, witnesses }) =>
    [witnesses.sound, witnesses.air].every(({ pair }) => !pair.includes(sign.type)),
  );
  const foes = view.foes.flatMap(({ calls, stance, intent, castsShadow }) =>
    calls.filter(({ command }) => (command.type === 'callPhantom' ? !castsShadow : intent.stance !== stance)),
  );
  return [...doors.map(({ options }) => options[0]), ...foes];
}

function allCalls({ view }: Play) {
  const doors = view.doubts.flatMap(({ options }) =>
    options.filter(({ command }) => command.type === 'callDoor'),
  );
  return [...doors, ...view.foes.flatMap(({ calls }) => calls.toReversed())];
}

/** Strikes, and walks east, to the first stair. */
function playThrough(seed: string, callsOf: (play: Play) => { command }[]) {
  const play = new Play(shippedContent(), { dungeonId: PROLOGUE, seed, practice: true });
  const lessons: (string | null)[] = [];
  while (!play.view.choices.some(({ id }) => id.startsWith('descend'))) {
    lessons.push(play.view.lesson);
    const [call] = callsOf(play);
    if (call) play.do(call.command as RunCommand);
    else play.press(play.fight ? 'strike' : 'door/east');
  }
  return { play, lessons: [...lessons, play.view.lesson] };
}

it('has a lesson at every step, and shows each kind of lie to be caught, within thirty commands', () => {
  const { play, lessons } = playThrough('newcomer', soundCalls);
  expect(lessons).not.toContain(null);
  expect(lessons.length).toBeLessThanOrEqual(30);
  const { deceits } = presentRunEnd(play.do({ type: 'extract' }).run, play.content).reckoning[0];
  expect(new Set(deceits.map(({ kind, fate }) => `${kind} ${fate}`))).toEqual(
    new Set(['door caught', 'intent caught', 'phantom caught']),
  );
});

it.each([
  ['never calls', () => []],
  ['calls everything', allCalls],
])('neither kills nor wakes the Watcher for one who %s', (_, callsOf) => {
  const { run } = playThrough('careless', callsOf).play;
  expect(run.hero.health).toBeGreaterThan(0);
  expect(run.tally.peakDread).toBeLessThan(85);
});

it('is offered to a new profile, can be skipped and begun again, and keeps nobody from a dungeon', async () => {
  const player = await arrive();
  expect(player.camp).toMatchObject({ isNewcomer: true, prologues: [{ id: PROLOGUE }] });
  expect(player.camp.dungeons.map(({ id }) => id)).not.toContain(PROLOGUE);

  expect(player.do(BEGIN).restart().screen('run')).toMatchObject({
    isPrologue: true,
    practiceSeed: expect.any(String),
  });
  expect(player.do({ type: 'returnToCamp' }).restart().camp).toMatchObject({ isNewcomer: false, gold: 0 });
  expect(player.view.question).toBeNull();

  player.do(BEGIN, { type: 'returnToCamp' }, { type: 'startRun', dungeonId: 'base:ossuary' });
  expect(player.send({ type: 'returnToCamp' })).toMatchObject({ error: { code: 'RUN_NOT_OVER' } });
});
