import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { gamepad } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

/** A row of rooms that ends in stairs. */
function draft(names: string[], lastDoor = {}) {
  const rooms = names.map((name, index) => ({
    id: name.toLowerCase(),
    name,
    exits: [
      {
        direction: 'east',
        to: names[index + 1]?.toLowerCase() ?? 'stairs',
        ...(index === names.length - 1 && lastDoor),
      },
    ],
  }));
  const floors = [{ floor: 1, rooms: [...rooms, { id: 'stairs', type: 'stairwell' }] }];
  return JSON.stringify({ id: 'sketch', name: 'Sketch', floors }, null, 2);
}

async function openStudio(game, files = {}): Promise<Page> {
  const page = await game.launch({ files });
  await page.getByRole('button', { name: /Studio/ }).click();
  return page;
}

const roomsOn = (page: Page, floor: number) =>
  page.getByRole('group', { name: `Map of floor ${floor}` }).locator('[data-room]');

test('follows three saves by rename, and keeps the last good map through the broken one', async ({
  game,
}) => {
  const page = await openStudio(game, { 'mods/sketch.json': draft(['Porch']) });
  const file = path.join(game.dataFolder, 'mods', 'sketch.json');
  const save = (text: string) => {
    writeFileSync(`${file}.tmp`, text);
    renameSync(`${file}.tmp`, file);
  };
  const problems = page.getByRole('region', { name: 'Problems' });
  await expect(roomsOn(page, 1)).toHaveCount(2);

  save(draft(['Porch', 'Hall']));
  await expect(roomsOn(page, 1)).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'Floor 1' })).toContainText('Proved');

  save(draft(['Porch', 'Hall', 'Attic']).replace('"Sketch",', '"Sketch"'));
  await expect(problems).toContainText('error syntax');
  await expect(problems).toContainText(/sketch\.json:\d+:\d+/);
  await expect(problems).toContainText('The maps show the last one that did');
  await expect(roomsOn(page, 1)).toHaveCount(3);

  save(draft(['Porch', 'Hall', 'Attic'], { flag: 'never_set' }));
  await expect(roomsOn(page, 1)).toHaveCount(4);
  await expect(problems).not.toContainText('syntax');
  await expect(problems).toContainText('error unsolvable');
  await expect(page.getByRole('button', { name: /^Attic/ }).locator('[data-badge="!"]')).toBeAttached();
  await expectAccessible(page);
});

test('shows what Dread does to a seed, and lends a hero to play from any room', async ({ game }) => {
  const page = await openStudio(game);
  await page.getByLabel('Dungeon', { exact: true }).selectOption('base:ossuary');
  await page.getByLabel('Seed', { exact: true }).fill('7');
  await expect(roomsOn(page, 5)).toHaveCount(8);

  const hidden = page.locator('[data-room] [data-mark]');
  await page.getByLabel('Dread').press('End');
  await expect(hidden).toHaveCount(28);
  await page.getByLabel('Dread').press('Home');
  await expect(hidden).toHaveCount(0);

  await roomsOn(page, 2).last().click();
  await page.getByRole('button', { name: 'Play from this room' }).click();
  await expect(page.getByText('Floor 2 of 5')).toBeVisible();
  await page.locator('[data-choice=extract]').click();
  await page.locator('[data-choice^="extract/"]').first().click();
  await page.getByRole('button', { name: /Back to the Studio/ }).click();
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
});

test('lets a gamepad reach the slider, the lists and a playtest', async ({ game }) => {
  const page = await game.launch();
  const pad = await gamepad(page);
  await pad.press(page.getByRole('button', { name: /Studio/ }));
  await expect(page.getByRole('button', { name: 'New seed' })).toBeFocused();
  for (const button of ['right', 'right', 'RB'] as const) await pad.tap(button);
  await expect(page.getByLabel('Dread')).toHaveValue('5');

  await page.getByRole('button', { name: 'Simulate' }).focus();
  for (const list of ['Leave at', 'Runs', 'Bot']) {
    await pad.tap('up');
    await expect(page.getByLabel(list, { exact: true })).toBeFocused();
  }

  await pad.tap('LB');
  await page.getByLabel('Dread').focus();
  await pad.press(page.getByRole('button', { name: 'Play from this room' }));
  await expect(page.getByText(/Floor 1 of/)).toBeVisible();
});

test('zooms the chosen floor by pad, and a drag moves it without choosing a room', async ({ game }) => {
  const page = await openStudio(game);
  await page.getByLabel('Dungeon', { exact: true }).selectOption('base:ossuary');
  await expect(roomsOn(page, 5)).toHaveCount(8);
  const room = roomsOn(page, 5).first();
  const widthOn = async (floor: number) => (await roomsOn(page, floor).first().boundingBox())!.width;
  await room.click();
  const [first, fifth] = [await widthOn(1), await widthOn(5)];

  const pad = await gamepad(page);
  await page.getByRole('button', { name: 'Play from this room' }).focus();
  await pad.tap('RT');
  await expect.poll(() => widthOn(5)).toBeCloseTo(fifth * 1.3, 0);
  expect(await widthOn(1)).toBe(first);

  const map = page.getByRole('group', { name: 'Map of floor 5' });
  await map.hover();
  await page.mouse.wheel(0, -2000);
  await expect.poll(() => widthOn(5)).toBeGreaterThan(fifth * 1.5);
  const before = await room.boundingBox();
  const { x, y } = (await map.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  expect(await room.boundingBox()).not.toEqual(before);
  await expect(room).toHaveAttribute('data-selected');

  await page.getByRole('button', { name: 'Play from this room' }).focus();
  await pad.press(page.getByRole('button', { name: 'Enlarge this floor' }));
  await expect(page.getByRole('group', { name: /^Map of floor/ })).toHaveCount(1);
});

test('charts a simulation, and goes on drawing maps while one runs', async ({ game }) => {
  const page = await openStudio(game);
  await page.getByLabel('Dungeon', { exact: true }).selectOption('base:ossuary');
  await expect(roomsOn(page, 5)).toHaveCount(8);
  await page.getByRole('tab', { name: 'Simulation' }).click();
  await page.getByLabel('Bot').selectOption('reckless');
  await page.getByLabel('Runs', { exact: true }).selectOption('50');
  await page.getByRole('button', { name: 'Simulate' }).click();
  await expect(page.getByText('The Ossuary: 50 runs by the reckless bot')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'Deaths by floor' }).getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);

  await page.getByLabel('Bot').selectOption('careful');
  await page.getByLabel('Runs', { exact: true }).selectOption('5000');
  await page.getByRole('button', { name: 'Simulate' }).click();
  await page.getByRole('tab', { name: 'Floors' }).click();
  await page.getByLabel('Dread').press('End');
  await expect(page.locator('[data-room] [data-mark]')).toHaveCount(28);
  await page.getByRole('tab', { name: 'Simulation' }).click();
  await expect(page.getByLabel('Runs', { exact: true })).toHaveValue('5000');
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText('50 runs by the reckless bot')).toBeVisible();
});

test('stages a fight in the Arena by pad, for a bot and then by hand', async ({ game }) => {
  const page = await openStudio(game);
  const list = (label: string) => page.getByLabel(label, { exact: true });
  const pad = await gamepad(page);
  await expect(page.getByRole('button', { name: 'New seed' })).toBeFocused();
  await pad.tap('RB');
  await pad.tap('RB');
  await list('Foe 1').selectOption('base:ghoul');
  await list('Weapon').selectOption('base:notched_axe');
  await list('Fights').selectOption('20');

  await list('Bag').focus();
  for (const button of ['down', 'right', 'up', 'right'] as const) await pad.tap(button);
  await expect(list('Foe 4')).not.toHaveValue('');
  for (const button of ['down', 'right'] as const) await pad.tap(button);
  await expect(page.getByRole('button', { name: 'Send the bot' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^The Delver against Ghoul, .*: 20 fights/)).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'How fights end' }).getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page);

  await pad.press(page.getByRole('button', { name: 'Fight by hand' }));
  await expect(page.locator('[data-choice="base:strike"]')).toBeVisible();
  await pad.tap('Start');
  await pad.press(page.getByRole('button', { name: /Back to the Studio/ }));
  await expect(list('Weapon')).toHaveValue('base:notched_axe');
});

test('shows a figure in every pose, and draws it again when its file is saved', async ({ game }) => {
  const figure = (colour: string) => ({
    id: 'blot',
    parts: [{ id: 'all', shapes: [{ colour, limb: '0,-50,100' }] }],
  });
  const page = await openStudio(game, {
    'mods/ink/pack.json': { format: 1, id: 'ink', name: 'Ink', version: '1.0.0' },
    'mods/ink/figures/blot.json': figure('#ff0000'),
  });
  await page.getByRole('tab', { name: 'Figures' }).click();
  await page.getByLabel('Figure', { exact: true }).selectOption('ink:blot');
  const bodies = page.locator('.figure-sheet .actor[data-source="figure"] .actor__body');
  const pictures = () =>
    bodies.evaluateAll((all: HTMLCanvasElement[]) => all.map((each) => each.toDataURL()));
  const hasStrong = (channel: number) =>
    bodies.first().evaluate((canvas: HTMLCanvasElement, channel) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (value, index) => index % 4 === channel && value > 180 && data[index + 2 - channel * 2] < 40,
      );
    }, channel);

  await expect.poll(() => hasStrong(0)).toBe(true);
  await expect.poll(async () => new Set(await pictures()).size).toBe(8);
  await expectAccessible(page);
  expect(await hasStrong(2)).toBe(false);
  writeFileSync(path.join(game.dataFolder, 'mods/ink/figures/blot.json'), JSON.stringify(figure('#0000ff')));
  await expect.poll(() => hasStrong(2)).toBe(true);
});
