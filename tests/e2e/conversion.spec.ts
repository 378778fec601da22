import { choice, delve } from './support/delve';
import { mouse } from './support/hands';
import { overhear } from './support/sound';
import { expect, test } from './support/test';

test('a total conversion is played with its own title, camp, hero, backdrop, sounds and music', async ({
  game,
}) => {
  const settings = { packs: { enabled: ['polar_night'] }, preferences: { musicVolume: 70 } };
  const page = await game.launch({ files: { 'settings.json': settings } });
  const portrait = page.waitForResponse(/surveyor\.webp/, { timeout: 0 });
  const hands = mouse(page);
  const widthOf = (file: string) =>
    page
      .locator(`img[src*="${file}"]`)
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth);
  const heard = await overhear(page);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Polar Night');
  await expect.poll(() => widthOf('ship.webp')).toBe(1600);
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Petrel');
  await expect(page.getByRole('tab')).toHaveText([
    'Go ashore',
    'Crew',
    'Sea chest',
    'Purser',
    'Specimens',
    'Log',
    'Medals',
  ]);
  await expect(page.locator('[data-choice*=":"]')).toHaveText([/The Blue Glacier/]);
  await expect.poll(heard).toContain('24000 Hz');

  await choice(page, 'polar_night:glacier').click();
  await expect.poll(() => widthOf('glacier.webp')).toBe(1600);
  const hack = choice(page, 'polar_night:hack');
  await delve(hands, ['door/'], () => hack.isVisible());
  expect((await portrait).ok()).toBe(true);
  await hack.click();
  // The wind, and the axe.
  await expect.poll(heard).toEqual(expect.arrayContaining(['8.0 s', '0.5 s']));
});
