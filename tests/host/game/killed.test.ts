import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { CONTENT_SCHEMAS } from '../../../src-main/core/content';
import { createRNG, type SeededRNG } from '../../../src-main/core/foundation';
import type { PackLoad } from '../../../src-main/packs';
import { playBack, readDocument, REPLAY_DOCUMENT } from '../../../src-main/saves';
import type { Command } from '../../../src-shared/commands';
import type { GameView, Screen } from '../../../src-shared/views/game';
import { arrive } from '../../support/arrive';
import { ROOT } from '../../support/folders';
import { nextMove } from '../../support/next-move';
import { savedGameFiles } from '../../support/saves';
import { tempFolder } from '../../support/services';
import { sampleSize } from '../../support/long';

const KILLS = sampleSize(20, 100);
const LONGEST_FUSE_MS = 25;
/** Mostly short runs, so that many kills fall near a departure, an extraction or a death. */
const DUNGEONS = ['relics:tomb', 'relics:tomb', 'relics:pit', 'relics:pit', 'base:ossuary'];

function choose(screen: Screen, rng: SeededRNG): Command {
  if (screen.kind === 'run') return nextMove(screen);
  if (screen.kind === 'end') return { type: 'returnToCamp' };
  const trades = [...screen.stash, ...screen.merchant.offers, ...screen.merchant.wares]
    .flatMap(({ item }) => item.actions)
    .filter(({ unavailable }) => unavailable === null);
  if (trades.length > 0 && rng.chance(0.5)) return rng.pick(trades).command;
  return { type: 'startRun', dungeonId: rng.pick(DUNGEONS) };
}

/** Returns a function that starts the game on the data folder. */
async function buildMortalGame(data: string, { registry, packs }: PackLoad) {
  const entries = Object.fromEntries(Object.keys(CONTENT_SCHEMAS).map((kind) => [kind, registry.all(kind)]));
  const outDir = tempFolder({ 'setting.json': { data, entries, tuning: registry.tuning, packs } });
  await build({
    root: ROOT,
    configFile: path.join(ROOT, 'scripts', 'build', 'node-program.config.ts'),
    ssr: { noExternal: true },
    build: {
      ssr: 'tests/host/game/mortal-game.ts',
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'game.cjs' } },
    },
  });
  // A process that lives for a moment gains nothing from the optimiser or from collecting garbage.
  const flags = ['--no-opt', '--min-semi-space-size=32', '--snapshot-blob', 'game.blob'];
  const options = { cwd: outDir, env: {} };
  execFileSync(process.execPath, [...flags, '--build-snapshot', 'game.cjs'], options);
  return () => spawn(process.execPath, flags, { ...options, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
}

/** Plays the game, killing it again and again. Returns the commands that took effect, and each reopening. */
async function playAndKill(data: string, load: PackLoad, rng: SeededRNG) {
  const startGame = await buildMortalGame(data, load);
  const commands: Command[] = [];
  const reopenings: GameView[] = [];
  let unanswered: Command | undefined;

  for (let kills = 0; ; kills++) {
    const game = startGame();
    const ended = once(game, 'exit');
    const messages = on(game, 'message', { close: ['disconnect'] });
    const nextMessage = async () => (await messages.next()).value?.[0];
    try {
      let view: GameView = await nextMessage();
      expect([commands.length, commands.length + 1]).toContain(view.revision);
      if (view.revision > commands.length) commands.push(unanswered);
      reopenings.push(view);
      if (kills === KILLS) return { commands, reopenings };

      for (let calm = rng.int(1, 6); ; calm--) {
        if (calm === 0) setTimeout(() => game.kill('SIGKILL'), rng.int(0, LONGEST_FUSE_MS));
        unanswered = choose(view.screen, rng);
        // A game that has just been killed cannot be written to, which the missing reply shows.
        game.send({ revision: view.revision, command: unanswered }, () => {});
        const reply = await nextMessage();
        if (reply === undefined) break;
        expect(reply).toMatchObject({ success: true });
        commands.push(unanswered);
        view = reply.value;
      }
      expect(await ended).toEqual([null, 'SIGKILL']);
    } finally {
      game.kill('SIGKILL');
      await ended;
      // In place of the wait for a dead game's lock to go stale.
      utimesSync(path.join(data, 'game.lock'), 1, 1);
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

it(`reopens at the last view or the next after each of ${KILLS} SIGKILLs`, { timeout: 600_000 }, async () => {
  const seeds: string[] = [];
  const twin = await arrive({ files: savedGameFiles(), freshSeed: () => seeds.shift() });
  const data = tempFolder(savedGameFiles());
  const { commands, reopenings } = await playAndKill(data, twin.library.current(), createRNG('kills'));
  const history = savedData(data, 'history.json');
  const { profile, expedition } = savedData(data, 'game.json');

  // The same seeds and commands, in a game that is never interrupted, say what each reopening should have shown.
  seeds.push(...history.map(({ seed }) => seed), expedition?.run.seed);
  let applied = 0;
  for (const reopened of reopenings) {
    twin.do(...commands.slice(applied, reopened.revision));
    applied = reopened.revision;
    expect(timeless(reopened)).toEqual(timeless(twin.view));
  }
  expect(timeless(profile)).toEqual(timeless(savedData(twin.services.folders.data, 'game.json').profile));
  expect(history).toHaveLength(profile.totals.runs);
  expect(Math.min(profile.totals.deaths, profile.totals.extractions)).toBeGreaterThan(0);

  for (const { id } of history.slice(-50)) {
    const replay = readDocument(REPLAY_DOCUMENT, path.join(data, 'saves', 'replays', `${id}.json`));
    expect(replay.success ? playBack(replay.value) : replay.error).toBeNull();
  }
});
