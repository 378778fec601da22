import type { Locator, Page } from '@playwright/test';
import { emblemOutlines } from '../../scripts/build/emblem-bundle';
import { SIGNAGE } from '../../src-main/presentation/dungeon/signs';
import { choice, delve, enterCamp, LEAVE_AT_THE_FIRST_STAIRS, setOut } from './support/delve';
import { gamepad, mouse, numberKeys, pressAfresh } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, expectAccessible, test } from './support/test';

const TRUE_FIGHTS = { phantoms: { terrified: 0 }, falseIntents: { terrified: 0 } };
const ALL_LIES = { start: 86, perRoom: 0, terrified: { wrong: 1, hidden: 0 }, fights: TRUE_FIGHTS };

/** What a sighted player takes a sign to mean, from the emblem that is drawn on it and nothing else. */
async function meaningOfPicture(sign: Locator) {
  const drawn = await sign.locator('svg path').first().getAttribute('d');
  const signs = [...Object.values(SIGNAGE), { art: 'horned-skull', label: 'a hard fight' }];
  const outlines = emblemOutlines(signs.map(({ art }) => art));
  return signs.find(({ art }) => outlines[art] === drawn)!.label;
}

function sidewaysOverflow(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main, header, aside, dialog, .run__body, .choice')]
      .filter((element) => !element.matches('.run__main') && element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.className),
  );
}

test('axe finds nothing on the title, settings, credits, Mods, Studio or camp', async ({ game }) => {
  const page = await game.launch();
  await expect(page.getByRole('heading', { name: 'Dreadward' })).toBeVisible();
  await expectAccessible(page);
  for (const name of ['Settings', 'Credits', 'Mods', 'Studio']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await enterCamp(mouse(page));
  await expectAccessible(page);
});

test('with the largest text, a room, a fight, a menu and the reckoning fit and pass axe', async ({
  game,
}) => {
  const page = await game.launch({
    files: { ...crossroads({ dread: ALL_LIES }), 'settings.json': { preferences: { textScale: 200 } } },
    viewport: { width: 1280, height: 720 },
  });
  const check = async () => {
    await expectAccessible(page);
    expect(await sidewaysOverflow(page)).toEqual([]);
  };
  await setOut(numberKeys(page), CROSSROADS);
  await check();
  await page.locator('[data-choice^="door/north"]').click();
  await expect(page.getByRole('region', { name: 'Monster' })).toBeVisible();
  await check();
  await delve(numberKeys(page), LEAVE_AT_THE_FIRST_STAIRS, () => page.getByRole('dialog').isVisible());
  await check();
  await delve(numberKeys(page), LEAVE_AT_THE_FIRST_STAIRS);
  await expect(page.getByRole('list', { name: 'Lies and hidden rooms' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await check();
});

test('a screen reader is told the same lies as the eye, and hears only new journal lines', async ({
  game,
}) => {
  const page = await game.launch({ files: crossroads({ dread: ALL_LIES }) });
  await setOut(numberKeys(page), CROSSROADS);

  for (const [direction, truth] of Object.entries({ north: 'a fight', west: 'treasure', east: 'treasure' })) {
    const arch = page.locator(`[data-door^="door/${direction}"]`);
    const id = (await arch.getAttribute('data-door'))!;
    const mapRoom = page.locator(`[data-room="${id.replace(`door/${direction}/`, '')}"]`);
    const seen = await meaningOfPicture(arch);
    expect(seen).not.toBe(truth);
    expect(await meaningOfPicture(mapRoom)).toBe(seen);
    for (const control of [choice(page, id), mapRoom]) {
      await expect(control).toHaveAccessibleName(new RegExp(seen, 'i'));
      // The sound and the air name the truth among others, so they are matched against the picture instead.
      await expect(control).not.toHaveAccessibleName(new RegExp(`${truth}.*Sound:`, 'i'));
      for (const phrase of await arch.locator('+ .door-marks .witnesses__phrase').allTextContents())
        await expect(control).toHaveAccessibleName(new RegExp(phrase.replace(/^(Sound|Air) /, '$1: ')));
    }
  }
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/Straw Man|The Den|(West|East) Store/);

  const log = page.getByRole('log');
  const before = await log.getByRole('listitem').allTextContents();
  const heard = await log.evaluateHandle((element) => {
    const changes: (string | null)[] = [];
    new MutationObserver((records) => {
      for (const { addedNodes, type, target } of records) {
        changes.push(...(type === 'childList' ? [...addedNodes] : [target]).map((node) => node.textContent));
      }
    }).observe(element, { childList: true, characterData: true, subtree: true });
    return changes;
  });
  await page.locator('[data-choice^="door/west"]').click();
  await expect(log).toContainText('West Store');
  expect([...before, ...(await heard.jsonValue())]).toEqual(
    await log.getByRole('listitem').allTextContents(),
  );
});

test('a door is doubted by keys, gamepad and mouse, and no number moves', async ({ game }) => {
  const page = await game.launch({
    files: crossroads({ dread: ALL_LIES }),
    viewport: { width: 1280, height: 720 },
  });
  await setOut(numberKeys(page), CROSSROADS);
  const order = () =>
    page
      .locator('.story [data-choice]')
      .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.choice));
  const before = await order();
  const marks = page.locator('[data-door^="door/west"] + .door-marks');
  await expect(page.locator('[data-choice^="door/west"]')).toBeFocused();
  await expect(marks.locator('.witnesses__pair').first()).toBeVisible();

  await pressAfresh(page, 'f');
  await expect(page.getByRole('dialog', { name: 'Doubt a door' })).toBeVisible();
  await expectAccessible(page);
  await pressAfresh(page, '1');
  await expect(page.locator('[data-door^="door/west"] .shatter')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('The lie shatters');

  await mouse(page).press(page.locator('[data-door^="door/north"] + .door-marks button'));
  await mouse(page).press(page.locator('[data-choice^="keyhole/"]'));
  await expect(page.locator('[data-choice^="door/north"]')).toContainText('a fight');

  const pad = await gamepad(page);
  await pad.tap('View');
  await pad.press(page.locator('[data-choice^="call/"]'));
  await expect(page.locator('[data-door^="door/east"] .shatter')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Doubt a door' })).toBeHidden();
  expect(await order()).toEqual(before);
});
