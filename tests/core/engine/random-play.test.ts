import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runStateSchema, step } from '../../../src-main/core/engine';
import { createRNG } from '../../../src-main/core/foundation';
import { carriedItems } from '../../../src-main/core/hero';
import { presentRun, presentRunEnd } from '../../../src-main/presentation';
import type { RunCommand } from '../../../src-shared/commands/run';
import { runViewSchema } from '../../../src-shared/views/run';
import { runEndViewSchema } from '../../../src-shared/views/run-end';
import { shippedContent } from '../../support/content';
import { buttonsOf, optionsOf, Play } from '../../support/play';
import { sampleSize } from '../../support/long';

const content = shippedContent();
const MOST_STEPS = sampleSize(80, 150);

function deepFreeze(value: unknown) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(deepFreeze);
}

/** Plays at random, with health topped up and few early exits so that play goes deep. Calls `check` before each command. */
function holdsThroughRandomPlay(dungeonId: string, numRuns: number, check: (play: Play) => void) {
  const property = fc.property(
    fc.string({ minLength: 1 }),
    fc.integer({ min: 0, max: 100 }),
    (seed, dread) => {
      const play = new Play(content, { dungeonId, seed, dread });
      const rng = createRNG(seed).stream('player');
      for (let steps = 0; steps < MOST_STEPS && play.run.place; steps++) {
        check(play);
        const before = play.run;
        if (rng.chance(0.3)) play.with({ health: play.view.hero.maxHealth });
        play.pressAny(rng);
        if (play.run.ending?.outcome === 'extracted' && rng.chance(0.9)) play.run = before;
      }
      if (play.run.place) play.do({ type: 'abandon' });
      runEndViewSchema.parse(presentRunEnd(runStateSchema.parse(play.run), content));
    },
  );
  fc.assert(property, { seed: 1, numRuns });
}

/** It leaves a choice, and offers exactly the legal commands. */
function checkChoices(play: Play) {
  const { view } = play;
  expect(optionsOf(view.choices).some(({ unavailable }) => unavailable === null)).toBe(true);
  for (const { command, unavailable, id } of buttonsOf(view)) {
    expect(play.refusalOf(command as RunCommand) === null, id).toBe(unavailable === null);
  }
  for (const { command } of view.map.kind === 'floor' ? view.map.rooms : []) {
    if (command) expect(play.refusalOf(command as RunCommand)).toBeNull();
  }
  const ids = carriedItems(play.run.hero).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
}

function checkSaveAndLoad(play: Play) {
  const loaded = runStateSchema.parse(JSON.parse(JSON.stringify(play.run)));
  const view = runViewSchema.parse(play.view);
  expect(presentRun(loaded, play.events, content)).toEqual(view);
  const command = optionsOf(view.choices).find(({ unavailable }) => unavailable === null)
    ?.command as RunCommand;
  expect(step(loaded, command, content)).toEqual(step(play.run, command, content));
}

/** Every death that a calm hero could meet here is warned of. */
function checkWarnings(play: Play) {
  // What was told in fear still stands when Dread is set to 0 below.
  if (play.isLiedTo) return;
  const frail = new Play(content, { dungeonId: play.run.dungeonId });
  frail.run = play.run;
  frail.with({ health: 1 + (play.run.steps % 12), dread: 0 });
  for (const { command, unavailable, warning, id } of buttonsOf(frail.view)) {
    const outcome = unavailable === null ? step(frail.run, command as RunCommand, content) : null;
    if (outcome?.success && outcome.value.run.ending?.outcome === 'died')
      expect(warning, id).toBe('This can kill you.');
  }
}

// One walk serves all three checks, since its views are most of the cost.
it.each(content.all('dungeon').map(({ id }) => id))(
  'random play of %s offers what is legal, changes no state in place, survives a save at any step and warns of death',
  (dungeonId) => {
    holdsThroughRandomPlay(dungeonId, sampleSize(1, 4), (play) => {
      deepFreeze(play.run);
      checkChoices(play);
      checkSaveAndLoad(play);
      checkWarnings(play);
    });
  },
);
