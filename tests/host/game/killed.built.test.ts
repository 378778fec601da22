import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { createRNG, type SeededRNG } from '../../../src-main/core/foundation';
import { playBack, readDocument, REPLAY_DOCUMENT } from '../../../src-main/saves';
import type { Command } from '../../../src-shared/commands';
import type { GameView, Screen } from '../../../src-shared/views/game';
import { nextMove } from '../../support/next-move';
import { arrive } from '../../support/arrive';
import { installed } from '../../support/relics-pack';
import { savedGameFiles } from '../../support/saves';
import { tempFolder } from '../../support/services';
import { startWebHost } from '../../support/web-host';

const KILLS_PER_GAME = 50;
const LONGEST_FUSE_MS = 25;
/** A process that lives for half a second gains nothing from the optimiser or from collecting garbage. */
const SHORT_LIVED = ['--no-opt', '--min-semi-space-size=32'];
/** Mostly short runs, so that many kills fall near a departure, an extraction or a death. */
const DUNGEONS = ['relics:tomb', 'relics:tomb', 'relics:pit', 'relics:pit', 'base:ossuary'];

function choose(screen: Screen, rng: SeededRNG): Command {
  if (screen.kind === 'run') return nextMove(screen);
  if (screen.kind === 'end') return { type: 'returnToCamp' };
  const errands = [...screen.stash, ...screen.merchant.offers, ...screen.merchant.wares]
    .flatMap(({ item }) => item.actions)
    .filter(({ unavailable }) => unavailable === null);
  if (errands.length > 0 && rng.chance(0.5)) return rng.pick(errands).command;
  return { type: 'startRun', dungeonId: rng.pick(DUNGEONS) };
}

/** Plays the built game, killing it again and again. Returns the commands that took effect, and each reopening. */
async function playAndKill(data: string, rng: SeededRNG) {
  const commands: Command[] = [];
  const reopenings: GameView[] = [];
  let unanswered: Command | undefined;

  for (let kills = 0; ; kills++) {
    const host = await startWebHost(['--browser', '--data', data, '--mods', path.join(data, 'mods')], {
      nodeFlags: SHORT_LIVED,
    });
    try {
      let view: GameView = (await host.call('getView')).value;
      expect([commands.length, commands.length + 1]).toContain(view.revision);
      if (view.revision > commands.length) commands.push(unanswered);
      reopenings.push(view);
      if (kills === KILLS_PER_GAME) return { commands, reopenings };

      for (let calm = rng.int(1, 6); ; calm--) {
        if (calm === 0) setTimeout(() => void host.stop('SIGKILL'), rng.int(0, LONGEST_FUSE_MS));
        unanswered = choose(view.screen, rng);
        const reply = await host
          .call('sendCommand', { revision: view.revision, command: unanswered })
          .catch(() => null);
        if (reply === null) break;
        expect(reply).toMatchObject({ success: true });
        commands.push(unanswered);
        view = reply.value;
      }
    } finally {
      await host.stop('SIGKILL');
    }
  }
}

const savedData = (data: string, name: string) =>
  JSON.parse(readFileSync(path.join(data, 'saves', name), 'utf8')).data;

/** The two games were played at different times. */
const timeless = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (key, member) => (/At$|^dailySeed$/.test(key) ? member !== null : member)),
  );

async function expectNothingLost(label: string) {
  const data = tempFolder({ ...installed(), ...savedGameFiles() });
  const { commands, reopenings } = await playAndKill(data, createRNG(label));
  const history = savedData(data, 'history.json');
  const { profile, expedition } = savedData(data, 'game.json');

  // The same seeds and commands, in a game that is never interrupted, say what each reopening should have shown.
  const seeds = [...history.map(({ seed }) => seed), expedition?.run.seed];
  const twin = await arrive({ files: savedGameFiles(), freshSeed: () => seeds.shift() });
  let obeyed = 0;
  for (const reopened of reopenings) {
    twin.do(...commands.slice(obeyed, reopened.revision));
    obeyed = reopened.revision;
    expect(timeless(reopened)).toEqual(timeless(twin.view));
  }
  expect(timeless(profile)).toEqual(timeless(savedData(twin.services.folders.data, 'game.json').profile));
  expect(history).toHaveLength(profile.totals.runs);
  expect(Math.min(profile.totals.deaths, profile.totals.extractions)).toBeGreaterThan(0);

  for (const { id } of history.slice(-50)) {
    const replay = readDocument(REPLAY_DOCUMENT, path.join(data, 'saves', 'replays', `${id}.json`));
    expect(replay.success ? playBack(replay.value) : replay.error).toBeNull();
  }
}

it(
  'reopens at the last view or the next after each of 100 SIGKILLs, as if never killed',
  { timeout: 600_000 },
  async () => {
    await Promise.all([expectNothingLost('first game'), expectNothingLost('second game')]);
  },
);
