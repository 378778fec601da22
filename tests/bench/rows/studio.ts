import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Game } from '../../e2e/support/game';
import { launchWithoutGpu, WINDOW } from '../game-page';
import { milliseconds } from '../timing';

const SAVES = 10;
const PAUSE_MS = 500;

/** Its first floor holds that many fights, a chest, an event and the stairs. */
const sketch = (combatRooms: number) => ({
  id: 'sketch',
  name: 'Sketch',
  floorCount: 5,
  floors: [{ floor: 1, combatRooms }],
});

export async function measure() {
  const browser = await launchWithoutGpu();
  const game = new Game(() => Promise.resolve(browser));
  const page = await game.launch({ ...WINDOW, files: { 'mods/sketch.json': sketch(0) } });
  const file = path.join(game.dataFolder, 'mods', 'sketch.json');
  const drawn = (fights: number) =>
    page.waitForFunction(
      (rooms) => document.querySelectorAll('[aria-label="Map of floor 1"] [data-room]').length === rooms,
      fights + 3,
    );
  await page.getByRole('button', { name: /Studio/ }).click();
  await drawn(0);

  const times: number[] = [];
  for (let fights = 1; fights <= SAVES; fights++) {
    await page.waitForTimeout(PAUSE_MS);
    writeFileSync(`${file}.tmp`, JSON.stringify(sketch(fights)));
    times.push(
      await milliseconds(() => {
        renameSync(`${file}.tmp`, file);
        return drawn(fights);
      }),
    );
  }
  await game.dispose();
  await browser.close();
  return [
    {
      work: 'Saving a pack’s file to the Studio’s new map',
      unit: 'ms',
      value: Math.max(...times),
    },
  ];
}
