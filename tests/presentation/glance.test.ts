import { describe, expect, it } from 'vitest';
import { fightOf } from '../../src-main/core/combatant';
import { createRNG } from '../../src-main/core/foundation';
import { createBot } from '../../src-main/analysis/bots';
import { Glance } from '../../src-main/presentation/glance';
import { RUN_COMMAND_TYPES } from '../../src-shared/commands/run';
import type { Option } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import { shippedContent } from '../support/content';
import { sampleSize } from '../support/long';
import { buttonsOf, optionsOf, Play } from '../support/play';

const content = shippedContent();
const asText = (commands: unknown[]) =>
  [...new Set(commands.map((command) => JSON.stringify(command)))].sort();
const openCommands = (options: Option[]) =>
  options.filter(({ unavailable }) => unavailable === null).map(({ command }) => command);

function expectSameFacts(glance: Glance, view: RunView) {
  const subjectsOf = (prefix: string) =>
    optionsOf(view.choices)
      .filter(({ id }) => id.startsWith(prefix))
      .map(({ templateId }) => templateId);
  const foes = fightOf(glance.shown.run)?.foes.filter(({ gone }) => !gone) ?? [];
  const { rooms, links } = view.map.kind === 'floor' ? view.map : { rooms: [], links: [] };
  const legal = RUN_COMMAND_TYPES.flatMap((type) => glance.legal(type));

  expect(asText(legal)).toEqual(expect.arrayContaining(asText(openCommands(buttonsOf(view)))));
  expect({
    place: [glance.shown.run.floor, glance.shown.run.dread.level, glance.room?.type],
    event: glance.event()?.id,
    ground: glance.ground().map(({ templateId }) => templateId),
    floor: glance.floor(),
    foes: foes.map(({ templateId, health, plan }) => [templateId, health, plan?.skillId]),
  }).toEqual({
    place: [view.floor, view.dread.value, view.scene.set === 'exit' ? 'stairwell' : view.scene.set],
    event: subjectsOf('choose/')[0],
    ground: subjectsOf('take/'),
    floor: { rooms: rooms.map(({ id, state, sign }) => ({ id, state, sign })), links },
    foes: view.foes.map(({ templateId, health, intent }) => [templateId, health.shown, intent?.moveId]),
  });
}

/** Plays with health to spare, to get deep, and now and then at random. Returns how many false intents it met. */
function compareThroughRun(dungeonId: string, seed: string, dread: number) {
  const play = new Play(content, { dungeonId, seed, dread });
  const rng = createRNG(seed);
  const bot = createBot('greedy', { content, dungeonId, rng });
  let falseIntents = 0;
  for (let steps = 0; !play.run.ending && steps < 70; steps++) {
    play.with({ health: 40 });
    const glance = new Glance(play.run, content);
    expectSameFacts(glance, play.view);
    if (fightOf(glance.shown.run)?.foes[0].plan?.skillId !== play.foe?.plan?.skillId) falseIntents++;
    const command = bot(glance)!;
    if (rng.chance(0.1)) play.pressAny(rng);
    else play.do(command);
  }
  return falseIntents;
}

describe('a glance', () => {
  it.each(content.all('dungeon'))('tells what the view tells, lies included, all through $name', ({ id }) => {
    const falseIntents = [86, 40]
      .slice(0, sampleSize(1, 2))
      .map((dread, index) => compareThroughRun(id, String(1 - index), dread));
    expect(Math.max(...falseIntents)).toBeGreaterThan(0);
  });

  it('holds neither the seed nor the rooms', () => {
    const { run } = new Play(content, { dungeonId: 'base:ossuary', seed: 'a secret' });
    const { shown } = new Glance(run, content);
    expect(shown.run.place).toBeNull();
    expect(JSON.stringify(shown.run)).not.toContain('a secret');
  });

  it('shows in the Wilds what the map marks, and no more', () => {
    const play = new Play(content, { dungeonId: 'base:wilds' }).do({ type: 'followTrail', to: 'east' });
    while (!play.fight && !play.view.choices.some(({ id }) => id === 'extract')) play.press('waystone');
    const { map } = play.view;
    const markers = map.kind === 'wilds' ? map.markers.filter(({ kind }) => kind !== 'gate') : [];
    expect(markers).not.toEqual([]);
    expect(new Glance(play.run, content).land().sights).toEqual(
      markers.map(({ id, at, kind, spent }) => ({ id, at, kind, spent })),
    );
  });
});
