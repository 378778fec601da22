import { savedGameFiles } from '../support/saves';
import { choice, enterCamp, setOut } from './support/delve';
import { arrowKeys, gamepad, numberKeys } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, test } from './support/test';

const WHOLLY = { ratio: 0.98 };

test('at 960 x 600, what Examine finds is in sight', async ({ game }) => {
  const page = await game.launch({ files: crossroads(), viewport: { width: 960, height: 600 } });
  await setOut(numberKeys(page), CROSSROADS);
  await numberKeys(page).press(page.getByRole('button', { name: /Mural/ }));
  await expect(page.getByRole('main').getByText(/A painted king/)).toBeInViewport(WHOLLY);
});

test('at 200% text in 1280 x 720, the view follows the focus and a new fight', async ({ game }) => {
  const page = await game.launch({
    files: { ...crossroads(), 'settings.json': { preferences: { textScale: 200 } } },
    viewport: { width: 1280, height: 720 },
  });
  const focus = page.locator(':focus');
  await setOut(numberKeys(page), CROSSROADS);
  await expect(focus).toBeInViewport(WHOLLY);
  await numberKeys(page).press(page.getByRole('button', { name: /Mural/ }));
  await expect(page.getByRole('main').getByText(/A painted king/)).toBeInViewport(WHOLLY);
  for (const key of ['b', 'b', 'm', 'Escape', 'b']) {
    await page.keyboard.press(key);
    await expect(focus).toBeInViewport(WHOLLY);
  }

  await numberKeys(page).press(page.locator('[data-choice^="door/north"]'));
  await expect(choice(page, 'base:strike')).toBeFocused();
  await expect(focus).toBeInViewport(WHOLLY);
  await expect(page.getByRole('meter', { name: /Straw Man/ })).toBeInViewport(WHOLLY);
  await expect(page.locator('.intent')).toBeInViewport(WHOLLY);
});

for (const device of ['arrows', 'a pad']) {
  test(`the history is worked by ${device}, and keeps its place`, async ({ game }) => {
    const page = await game.launch({ files: savedGameFiles({ historyLength: 12 }) });
    const pad = device === 'a pad' ? await gamepad(page) : null;
    const hands = pad ?? arrowKeys(page);
    const steer = async (...headings: ('Down' | 'Left' | 'Right')[]) => {
      for (const heading of headings) {
        await (pad ? pad.tap(heading.toLowerCase() as any) : page.keyboard.press(`Arrow${heading}`));
      }
    };
    await enterCamp(hands);
    await page.getByRole('tab', { name: 'History' }).click();
    const lines = page.getByRole('region', { name: 'History' }).getByRole('listitem').getByRole('button');
    await expect(lines).toHaveCount(10);
    await steer('Down', 'Left');
    await hands.press(page.getByRole('button', { name: 'Older' }));
    await expect(lines).toHaveCount(2);
    await hands.press(lines.nth(1));
    await steer('Down');
    await expect(page.getByRole('article').getByRole('button').first()).toBeFocused();
    await steer('Left');
    await expect(lines.nth(1)).toBeFocused();
    await steer('Right', 'Down');
    await hands.press(page.getByRole('button', { name: 'Practise this seed' }));
    await expect(page.getByRole('banner')).toContainText('Practice');
  });
}
