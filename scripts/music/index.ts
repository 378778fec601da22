// Renders each shipped piece to out/music/ and measures it: npm run music [-- PART_OF_AN_ID...]
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { assertBaseLoaded, loadGame } from '../../src-main/packs';
import { presentScore } from '../../src-main/presentation';
import { barsOf } from '../../src-renderer/audio/music/performance';
import { launchBrowser } from '../../tests/e2e/support/browser';
import { table } from '../pack-reference/table';
import type { Take } from './page';
import { differenceOf, levelOf, peakOf, type Sound, spectrogramOf, toWave } from './sound';

const FOLDER = 'out/music';
const HIGHEST_PEAK = -1;
const LEVELS = { lowest: -32, highest: -16 };
/** The difference at 90 Dread must be at least this, and at least so many times that of a second calm take. */
const LEAST_DIFFERENCE = { outright: 0.2, times: 2 };

const wanted = process.argv.slice(2);
const only = readdirSync('mods').map((pack) => `mods/${pack}`);
const game = await loadGame({ baseDir: 'content', configsDir: 'configs', only });
assertBaseLoaded(game);
const pieces = [...game.entries.keys()]
  .filter((id) => wanted.length === 0 || wanted.some((part) => id.includes(part)))
  .flatMap((id) => game.registry.find('music', id) ?? []);

mkdirSync(FOLDER, { recursive: true });
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: FOLDER,
    emptyOutDir: false,
    lib: { entry: 'scripts/music/page.ts', formats: ['iife'], name: 'page', fileName: () => 'page.js' },
  },
});
const browser = await launchBrowser();

async function render(take: Take, name: string): Promise<Sound> {
  const page = await browser.newPage();
  await page.addScriptTag({ path: `${FOLDER}/page.js` });
  const { sampleRate, channels } = await page.evaluate((each) => window.renderTake(each), take);
  await page.close();
  const samples = channels.map((url) =>
    Uint8Array.from(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')),
  );
  const sound = { sampleRate, channels: samples.map(({ buffer }) => new Float32Array(buffer)) };
  writeFileSync(`${FOLDER}/${name}.wav`, toWave(sound));
  return sound;
}

const rows: string[][] = [];
const faults: string[] = [];
for (const piece of pieces) {
  const score = presentScore(piece);
  const seconds = barsOf(score).length * score.barSeconds;
  const name = piece.id.replace(':', '-');
  const calmTake: Take = {
    score,
    seconds: seconds + 1,
    effects: 'full',
    tension: { dread: 0, isFight: false },
  };
  const calm = await render(calmTake, `${name}-0`);
  const again = await render(calmTake, `${name}-0-again`);
  const afraid = await render({ ...calmTake, tension: { dread: 0.9, isFight: false } }, `${name}-90`);
  const fight = await render(
    { ...calmTake, effects: 'fewer', tension: { dread: 0, isFight: true } },
    `${name}-fight`,
  );

  const peak = Math.max(...[calm, again, afraid, fight].map(peakOf));
  const levels = [calm, afraid, fight].map(levelOf);
  const written = spectrogramOf(calm);
  const [chance = 1, dread = 0] = [again, afraid].map((sound) => differenceOf(written, spectrogramOf(sound)));
  rows.push([
    piece.name,
    seconds.toFixed(0),
    ...[peak, ...levels].map((figure) => figure.toFixed(1)),
    chance.toFixed(2),
    dread.toFixed(2),
  ]);
  console.error(rows.at(-1)?.join('  '));

  if (!(peak <= HIGHEST_PEAK)) faults.push(`${piece.id} peaks above ${HIGHEST_PEAK} dB.`);
  if (!levels.every((level) => level >= LEVELS.lowest && level <= LEVELS.highest))
    faults.push(`${piece.id} has a level outside ${LEVELS.lowest} to ${LEVELS.highest} dB.`);
  if (!(dread >= Math.max(LEAST_DIFFERENCE.outright, chance * LEAST_DIFFERENCE.times)))
    faults.push(`${piece.id} is too like itself at 90 Dread.`);
}
await browser.close();

console.log(
  table(
    ['Piece', 'Seconds', 'Peak', 'Level at 0', 'At 90', 'In a fight', '0 against 0', '0 against 90'],
    rows,
  ),
);
if (pieces.length === 0) faults.push(`No piece has ${wanted.join(' or ')} in its id.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
