import type { Page } from '@playwright/test';
import { choice, setOut } from './support/delve';
import { arrowKeys, gamepad, mouse, numberKeys, pressAfresh, tapAlong } from './support/hands';
import { AMBUSH, ambush } from './support/proving-packs';
import { expect, expectAccessible, test } from './support/test';

const foe = (page: Page, number: number) => page.getByRole('region', { name: `Monster ${number},` });
const aimButton = (page: Page, number: number) => foe(page, number).getByRole('button');

async function enterTheGuardroom(page: Page) {
  await setOut(numberKeys(page), AMBUSH);
  await numberKeys(page).press(page.locator('[data-choice^="door/north"]'));
  await expect(choice(page, 'base:strike')).toBeFocused();
}

async function expectAimAt(page: Page, number: number) {
  await expect(page.getByRole('button', { pressed: true })).toHaveAccessibleName(
    new RegExp(`^Aim at ${number} `),
  );
  await expect(page.getByRole('group', { name: 'Aim' }).locator('[aria-live]')).toContainText(
    `Aiming at ${number},`,
  );
}

function expectHealth(page: Page, number: number, text: string) {
  return expect(foe(page, number).getByRole('meter')).toHaveAttribute('aria-valuetext', text);
}

/** Cards and buttons that are too small for their words, or lie off the side of the window or on each other. */
function misfits(page: Page) {
  return page.locator('.foe-column__card, .aim-bar, .choice, .story__text').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const overlaps = elements.some((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return (
            other !== element && left < box.right && right > box.left && top < box.bottom && bottom > box.top
          );
        });
        const spills =
          element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
        return overlaps || spills || box.left < 0 || box.right > innerWidth;
      })
      .map((element) => element.textContent),
  );
}

test('the mouse, keys, a pad and a screen reader each aim, and the aim stays until its foe falls', async ({
  game,
}) => {
  const page = await game.launch({ files: ambush(), viewport: { width: 1280, height: 720 } });
  const strike = choice(page, 'base:strike');
  await enterTheGuardroom(page);
  await expectAimAt(page, 1);
  await expect(strike).toHaveAccessibleName(/deal 6 damage.*lose 4–8 health/);
  await expectAccessible(page);
  expect(await misfits(page)).toEqual([]);
  await expect(choice(page, 'flee')).toBeInViewport({ ratio: 0.98 });

  const figure = (await page.locator('.foe-figure[data-foe="4"]').boundingBox())!;
  await page.mouse.click(figure.x + figure.width / 2, figure.y + figure.height / 2);
  await expect(strike).toHaveAccessibleName(/deal 10 damage/);
  await mouse(page).press(strike);
  await expectHealth(page, 4, '20 / 30');
  await expectAimAt(page, 4);

  await pressAfresh(page, 'z');
  await expect(strike).toBeFocused();
  await numberKeys(page).press(strike);
  await expectHealth(page, 3, '10 / 20');
  await arrowKeys(page).press(aimButton(page, 1));
  await expectAimAt(page, 1);

  const pad = await gamepad(page);
  await pad.tap('LS');
  await expectAimAt(page, 4);
  await pad.tap('RS');
  await pad.tap('RS');
  await pad.press(strike);
  await expectHealth(page, 2, '10 / 20');

  // A screen reader clicks with no pointer.
  await aimButton(page, 3).dispatchEvent('click');
  await expectAimAt(page, 3);
  await expect(strike).toHaveAccessibleName(/Enough to kill/);
  await strike.dispatchEvent('click');
  await expect(foe(page, 3)).toBeHidden();
  await expectAimAt(page, 1);
  await expectHealth(page, 1, '60 / 60');
  await expectAccessible(page);
});

test('six skills leave the scene most of 1280 x 720, and the one in focus is spelt out', async ({ game }) => {
  const skills = ['strike', 'staggering_blow', 'coiled_guard', 'slip', 'shoulder', 'lantern_flash'];
  const files = {
    ...ambush(),
    'mods/proving/heroes/delver.json': { patch: 'base:delver', skills: skills.map((id) => `base:${id}`) },
  };
  const page = await game.launch({ files, viewport: { width: 1280, height: 720 } });
  await enterTheGuardroom(page);
  expect((await page.locator('.stage').boundingBox())!.height).toBeGreaterThan(420);
  expect(await misfits(page)).toEqual([]);
  await expect(page.locator('.story__text')).toBeInViewport({ ratio: 0.98 });
  await expect(page.locator('.hero-figure')).toBeVisible();

  const slip = choice(page, 'base:slip');
  const amounts = slip.locator('[data-amount]:visible');
  expect(await amounts.last().getAttribute('data-amount')).toBe('−2');
  await slip.focus();
  const words = /costs 2 stamina.*Avoids the first hit/;
  await expect(page.locator('.skill-caption')).toContainText(words);
  await expect(page.locator('.skill-caption').getByText('costs 2 stamina')).toBeInViewport({ ratio: 0.98 });
  await expect(slip).toHaveAccessibleName(words);
});

test('quick taps fell one foe after another, and stop at the last', async ({ game }) => {
  const page = await game.launch({ files: ambush() });
  await enterTheGuardroom(page);
  await tapAlong(page, ['KeyX', ...Array<string>(19).fill('Digit1'), 'KeyX', 'Digit1', 'Digit1'], 200);
  await expect(choice(page, 'base:strike')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'What the fight taught you' })).toBeVisible();
});

test('four foes and eight skills fit 1280 x 720 at 200% text', async ({ game }) => {
  const page = await game.launch({
    files: { ...ambush(), 'settings.json': { preferences: { textScale: 200, typeface: 'plain' } } },
    viewport: { width: 1280, height: 720 },
  });
  await enterTheGuardroom(page);
  expect(await misfits(page)).toEqual([]);
  for (const control of [aimButton(page, 4), choice(page, 'proving:mend')]) {
    await arrowKeys(page).press(control);
    await expect(control).toBeInViewport({ ratio: 0.98 });
  }
  await expectAccessible(page);
});
