import { describe, expect, it } from 'vitest';
import { foeArmor } from '../../src-main/core/combat';
import { createRNG } from '../../src-main/core/foundation';
import { createBot } from '../../src-main/analysis/bots';
import { Glance } from '../../src-main/presentation/glance';
import type { Option } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import { shippedContent } from '../support/content';
import { optionsOf, Play } from '../support/play';

const content = shippedContent();
const openCommands = (options: Option[]) =>
  options.filter(({ unavailable }) => unavailable === null).map(({ command }) => command);
const inAnyOrder = (commands: unknown[]) => commands.map((command) => JSON.stringify(command)).sort();

function expectSameFacts(glance: Glance, view: RunView) {
  const { hero, foe } = view;
  const options = optionsOf(view.choices);
  const carried = [...hero.bag, ...Object.values(hero.equipment)];
  const itemActions = openCommands(carried.flatMap((item) => item?.actions ?? []));
  const { maxHealth, maxStamina, damage, armor } = hero;
  const subjectsOf = (prefix: string) =>
    options.filter(({ id }) => id.startsWith(prefix)).map(({ templateId }) => templateId);
  const seen = glance.foe?.fight;

  expect({
    choices: glance.choices(),
    itemActions: inAnyOrder(glance.itemActions()),
    uses: inAnyOrder(glance.usesOf(glance.hero.bag)),
    figures: glance.figures(),
    place: [glance.floor, glance.dread, glance.roomType, glance.hasTrueSight],
    event: glance.event()?.id,
    ground: glance.ground().map(({ templateId }) => templateId),
    map: glance.map(),
    foe: seen && [
      seen.monsterId,
      seen.health,
      seen.health / seen.maxHealth,
      foeArmor(seen, content),
      seen.stamina,
    ],
    intent: seen && [seen.moveId, seen.preparing && !seen.statuses.stun, glance.foe?.hit, seen.movesBegun],
  }).toEqual({
    choices: openCommands(options),
    itemActions: inAnyOrder(itemActions),
    uses: inAnyOrder(itemActions.filter(({ type }) => type === 'use')),
    figures: { maxHealth, maxStamina, damage, armor },
    place: [view.floor, view.dread.value, view.scene.set, hero.badges.some(({ id }) => id === 'truth')],
    event: subjectsOf('choose/')[0],
    ground: subjectsOf('take/'),
    map: view.map,
    foe: foe ? [foe.templateId, foe.health.shown, foe.health.fraction, foe.armor, hero.stamina] : undefined,
    intent: foe ? [foe.intent.moveId, foe.intent.kind === 'windUp', foe.intent.damage, 0] : undefined,
  });
}

/** Plays mostly well, to get deep, and now and then at random. Returns how many false intents it met. */
function compareThroughRun(dungeonId: string, seed: string, dread: number) {
  const play = new Play(content, { dungeonId, seed, dread });
  const rng = createRNG(seed);
  const bot = createBot('careful', { content, dungeonId, rng });
  let falseIntents = 0;
  while (!play.run.ending) {
    const glance = new Glance(play.run, content);
    expectSameFacts(glance, play.view);
    if (glance.foe && glance.foe.fight.moveId !== play.fight?.moveId) falseIntents++;
    const command = bot(glance)!;
    if (rng.chance(0.1)) play.pressAny(rng);
    else play.do(command);
  }
  return falseIntents;
}

describe('a glance', () => {
  it.each(content.all('dungeon'))('tells what the view tells, lies included, all through $name', ({ id }) => {
    const falseIntents = [0, 40, 75, 90].map((dread, seed) => compareThroughRun(id, String(seed), dread));
    expect(Math.max(...falseIntents)).toBeGreaterThan(0);
  });
});
