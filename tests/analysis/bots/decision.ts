import { type BotName, createBot } from '../../../src-main/analysis/bots';
import { createRNG } from '../../../src-main/core/foundation';
import { Glance } from '../../../src-main/presentation/glance';
import type { Play } from '../../support/play';

export function botFor(name: BotName, play: Play, leaveAt?: number) {
  const { content, run } = play;
  const bot = createBot(name, { content, dungeonId: run.dungeonId, leaveAt, rng: createRNG(1) });
  return () => bot(new Glance(play.run, content))!;
}

/** What a bot would do, if it were handed the run now. */
export function decisionOf(name: BotName, play: Play) {
  return botFor(name, play)();
}

/** Has a bot play the fight under way to its end. */
export function fightOut(name: BotName, play: Play) {
  const decide = botFor(name, play);
  while (play.fight) play.do(decide());
  return play;
}
