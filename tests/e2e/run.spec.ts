import { DIRECTIONS } from '../../src-shared/vocabulary';
import { choice, delve, GO_TO_THE_END, LEAVE_AT_THE_FIRST_STAIRS, setOut } from './support/delve';
import { mouse, numberKeys, tapAlong } from './support/hands';
import { CROSSROADS, crossroads, FRAIL_KIT, STRONG_KIT } from './support/proving-packs';
import { expect, expectAccessible, test } from './support/test';

test('a run by mouse ends in extraction, and its gold is banked', async ({ game }) => {
  const page = await game.launch({ files: STRONG_KIT, reducedMotion: 'no-preference' });
  await setOut(mouse(page), 'base:ossuary');
  await delve(mouse(page), LEAVE_AT_THE_FIRST_STAIRS);

  const banked = await page
    .getByRole('region', { name: 'Banked' })
    .getByText(/^\s*\d+ gold$/)
    .innerText();
  await expect(page.getByRole('group', { name: 'What was there' })).toBeVisible();
  await choice(page, 'returnToCamp').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Camp');
  await expect(page.getByRole('banner')).toContainText(banked.trim());
});

test('a run by keys ends in death, which was warned of', async ({ game }) => {
  const page = await game.launch({ files: FRAIL_KIT });
  await setOut(numberKeys(page), 'base:ossuary');
  let warned = false;
  await delve(numberKeys(page), GO_TO_THE_END, async () => {
    warned = (await page.locator('[data-choice="base:strike"][data-warning]').count()) > 0;
    return false;
  });

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You die');
  await expect(page.getByRole('region', { name: 'Lost' })).toBeVisible();
  expect(warned).toBe(true);
});

test('a run goes down five floors and past the boss, where quick taps stop short of the way out', async ({
  game,
}) => {
  const page = await game.launch({ files: STRONG_KIT });
  await setOut(numberKeys(page), 'base:ossuary');
  await delve(numberKeys(page), GO_TO_THE_END, () =>
    page.getByRole('heading', { name: /Boss$/ }).isVisible(),
  );
  await expect(page.getByRole('banner')).toContainText('Floor 5 of 5');
  await expect(choice(page, 'flee')).toBeDisabled();

  await tapAlong(page, Array(8).fill('Digit1'), 150);
  await expect(choice(page, 'base:strike')).toBeHidden();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(choice(page, 'extract')).toBeVisible();

  await delve(numberKeys(page), GO_TO_THE_END);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You see it through');
  await expect(page.getByRole('tab')).toHaveCount(5);
});

test('a one-way door that is clicked on the map asks first', async ({ game }) => {
  const rooms = [
    { id: 'ledge', name: 'The Ledge', exits: [{ direction: 'north', to: 'pit', oneWay: true }] },
    { id: 'pit', name: 'The Pit', type: 'stairwell' },
  ];
  const drop = { id: 'drop', name: 'The Drop', floors: [{ floor: 1, layoutType: 'authored', rooms }] };
  const page = await game.launch({ files: { ...STRONG_KIT, 'mods/proving/dungeons/drop.json': drop } });
  await setOut(mouse(page), 'proving:drop');
  const pit = page.getByRole('region', { name: 'Map' }).getByRole('button', { name: /One way/ });
  await pit.click();
  await expect(page.getByRole('dialog')).toContainText('you cannot come back');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'The Ledge' })).toBeVisible();

  await pit.click();
  await page.getByRole('dialog').getByRole('button', { name: /Go on/ }).click();
  await expect(page.getByRole('heading', { name: 'The Pit' })).toBeVisible();
});

test('a room with a door in every direction draws each, with its witnesses', async ({ game }) => {
  const rooms = [
    { id: 'hub', type: 'stairwell', exits: DIRECTIONS.map((direction) => ({ direction, to: direction })) },
    ...DIRECTIONS.map((id) => ({ id, name: `The ${id} store`, chest: 'standard' })),
  ];
  const hub = { id: 'hub', name: 'The Hub', floors: [{ floor: 1, rooms }] };
  const page = await game.launch({ files: { ...STRONG_KIT, 'mods/proving/dungeons/hub.json': hub } });
  await setOut(mouse(page), 'proving:hub');
  await expect(page.locator('.door-marks .witnesses:visible')).toHaveCount(DIRECTIONS.length);
  await expect(page.locator('.witnesses__phrase:visible')).toHaveCount(0);
  const door = page.locator('[data-door^="door/southwest"]');
  await door.hover();
  await expect(page.locator('.witnesses__phrase:visible')).toHaveCount(2);
  await expectAccessible(page);
  await door.click();
  await expect(page.getByRole('heading', { name: 'The southwest store' })).toBeVisible();
});

test('gear is compared and worn, the map leads back, and the run can be given up', async ({ game }) => {
  const page = await game.launch({ files: crossroads() });
  await setOut(mouse(page), CROSSROADS);
  await page.locator('[data-choice^="take/"]').click();
  const axe = page.getByRole('button', { name: 'Proving Axe', exact: true });
  await axe.hover();
  await expect(page.getByRole('tooltip').getByRole('img', { name: 'better' })).toBeVisible();
  await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
  await expect(async () => {
    const [tip, tile] = [(await page.getByRole('tooltip').boundingBox())!, (await axe.boundingBox())!];
    expect(tip.x + tip.width).toBeLessThan(tile.x);
    expect(tip.y + tip.height / 2).toBeCloseTo(tile.y + tile.height / 2, -1);
  }).toPass();
  await axe.click();
  await page.locator('[data-choice^="equip/"]').click();
  await expect(page.getByRole('region', { name: 'Worn' })).toContainText('Damage 20 ');

  await page.locator('[data-door^="door/west"]').click();
  await expect(page.getByRole('heading', { name: 'West Store' })).toBeVisible();
  await page
    .getByRole('region', { name: 'Map' })
    .getByRole('button', { name: /The Hall/ })
    .click();
  await expect(page.getByRole('heading', { name: 'The Hall' })).toBeVisible();

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: /^Abandon/ }).click();
  await choice(page, 'abandon').click();
  await expect(
    page.getByRole('region', { name: 'Lost' }).getByRole('button', { name: 'Proving Axe' }),
  ).toBeVisible();
});
