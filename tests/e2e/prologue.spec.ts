import type { Page } from '@playwright/test';
import { choice, delve } from './support/delve';
import { gamepad, mouse, numberKeys, pressAfresh, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

const button = (page: Page, name: RegExp) => page.getByRole('button', { name });

test('a newcomer is taught to call a door, a move and a phantom, by key, mouse and pad', async ({ game }) => {
  const page = await game.launch({ viewport: { width: 1280, height: 720 } });
  const keys = numberKeys(page);
  const lesson = page.locator('.stage__hint');
  const playUntil = (words: string) =>
    delve(keys, ['base:strike', 'door/east'], async () => (await lesson.innerText()).includes(words));

  await expect(button(page, /^Begin/)).toBeFocused();
  await pressAfresh(page, 'Enter');
  await expect(lesson).toContainText('three witnesses');

  await playUntil('Doubt a door');
  await pressAfresh(page, 'f');
  await keys.press(button(page, /^Call it a lie/));
  await expect(lesson).toContainText('Caught');

  await playUntil('their stance cannot');
  await expect(page.getByRole('region', { name: 'Monster' })).toContainText(/a chant.*It is lunging/);
  await expect(page.locator('.cast .foe-figure .actor')).toHaveAttribute('data-pose', 'lunging');
  await button(page, /^Call a lie/).click();
  await mouse(page).press(choice(page, 'callIntent/1'));
  await expect(page.locator('.verdict')).toContainText('Its true move is Hidden Knife');

  await playUntil('is a phantom');
  await expect(page.locator('.cast .actor[data-source="figure"]')).toHaveCount(3);
  const shadows = await page
    .locator('.cast .foe-figure .actor__shadow')
    .evaluateAll((canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return canvas.checkVisibility() && data.some((value) => value === 255);
      }),
    );
  expect(new Set(shadows)).toEqual(new Set([false, true]));
  const pad = await gamepad(page);
  await pad.tap('View');
  await expectAccessible(page);
  await pad.press(
    page.getByRole('dialog').getByRole('group').filter({ hasText: 'It casts no shadow' }).getByRole('button'),
  );
  await expect(page.locator('.shatter')).toBeVisible();

  await settled(page);
  await button(page, /^Menu/).click();
  await button(page, /^Skip the prologue/).click();
  await choice(page, 'otherRoads').click();
  await expect(choice(page, 'base:lych_gate')).toBeVisible();
});
