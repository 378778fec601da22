import { installed } from '../support/relics-pack';
import { eveOfTheEnding } from '../support/story';
import { choice, delve, LEAVE_AT_THE_FIRST_STAIRS, setOut } from './support/delve';
import { numberKeys, pressAfresh } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

test('the last win leads to the ending, the last call and the credits, and it can be seen again', async ({
  game,
}) => {
  const files = { ...installed(), ...eveOfTheEnding() };
  const page = await game.launch({ files, viewport: { width: 1280, height: 720 } });
  const keys = numberKeys(page);
  const heading = page.getByRole('heading', { level: 1 });
  async function read(...titles: string[]) {
    for (const title of titles) {
      await expect(heading).toHaveText(title);
      const hidden = await page
        .getByRole('article')
        .evaluate((text) => text.scrollHeight - text.clientHeight);
      expect({ title, hidden }).toEqual({ title, hidden: 0 });
      await pressAfresh(page, '1');
    }
  }

  await setOut(keys, 'relics:tomb');
  await delve(keys, LEAVE_AT_THE_FIRST_STAIRS);
  await keys.press(page.getByRole('button', { name: /^Finish it/ }));
  await read('The Lid', 'Exactly Long Enough', 'The Way Home', 'The Fire');
  await expect(choice(page, 'endCampaign/called')).toBeFocused();
  await expect(page.locator('[data-work="base:larder"]')).toBeVisible();
  await expectAccessible(page);
  await read('The Last Lie', 'You Say It');
  await expect(page.locator('[data-person="base:lamplighter"] .shatter')).toBeVisible();
  await read('Caught', 'The reckoning', 'The Delver');

  await expect(heading).toHaveText('Credits');
  await expect(page.getByRole('region', { name: 'The Open Eye' })).toContainText('Thank you for playing.');
  await expect(page.getByRole('region', { name: 'Emblems' })).toContainText('CC BY 3.0');
  await pressAfresh(page, 'Escape');
  await expect(page.getByRole('region', { name: 'At the fire' })).toContainText('I still set out her bowl.');
  await expect(page.locator('[data-person]')).toHaveCount(3);
  await expect(page.locator('.omen')).toHaveCount(0);

  await page.getByRole('button', { name: 'The ending' }).click();
  await expect(heading).toHaveText('The Lid');
});

test('a newcomer sees one dungeon, and the others are a press away', async ({ game }) => {
  const page = await game.launch({ viewport: { width: 1280, height: 720 } });
  await page.getByRole('button', { name: /^Play/ }).click();
  const roads = page.getByRole('main').getByRole('button');
  await expect(roads).toHaveText([/The Ossuary/, /Other roads/]);
  await expect(page.getByRole('tab')).toHaveCount(0);
  await expect(page.getByRole('banner')).toContainText('Win the Ossuary.');
  await expectAccessible(page);

  await pressAfresh(page, '2');
  await expect(choice(page, 'base:silvered_halls')).toBeVisible();
  await expect(choice(page, 'base:the_eye')).toHaveCount(0);
});
