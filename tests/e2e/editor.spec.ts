import type { Locator, Page } from '@playwright/test';
import { choice, delve, setOut } from './support/delve';
import { Game } from './support/game';
import { mouse, pressAfresh, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const room = (page: Page, name: string) => page.locator('.react-flow__node').filter({ hasText: name });
const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });

async function openEditor(game: Game, files = {}) {
  const page = await game.launch({ files });
  await button(page, /Studio/).click();
  await button(page, 'Make or edit a pack').click();
  await button(page, 'Make the pack').waitFor();
  return page;
}

async function centreOf(locator: Locator) {
  // It waits for the view to stop moving.
  await locator.hover({ trial: true });
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2, width, height };
}

async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function addEntry(page: Page, kind: string, name: string) {
  await settled(page);
  await button(page, 'New entry').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Kind').selectOption({ label: kind });
  await dialog.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('heading', { level: 2, name })).toBeVisible();
}

async function pick(page: Page, opener: string | RegExp, name: string) {
  await settled(page);
  await button(page, opener).click();
  await page.getByRole('dialog').getByRole('searchbox').fill(name);
  await page.keyboard.press('Enter');
}

async function putByKeys(page: Page, name: string) {
  await page.keyboard.press('/');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

test('makes a pack by mouse and keys, mends it, tries it, plays it, and shares it', async ({
  game,
  sharedBrowser,
}) => {
  const page = await openEditor(game);
  await page.getByLabel('Name').fill('Moth Hall');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('Proved');

  await test.step('a key, an event, and a monster with a trigger', async () => {
    await page.getByRole('tab', { name: 'Entries' }).click();
    await addEntry(page, 'Item', 'Wax Key');
    await page.getByRole('combobox', { name: 'Type' }).selectOption('key');
    await addEntry(page, 'Event', 'Guttering Candle');
    const toast = await page.evaluateHandle(watchForToast);
    await button(page, 'Delete').click();
    expect(await toast.evaluate(({ rightEdge }) => rightEdge)).toBeLessThan(
      (await button(page, 'Undo').boundingBox())!.x,
    );
    await expect(button(page, 'Guttering Candle')).toBeHidden();
    await button(page, 'Undo').click();
    await button(page, 'Guttering Candle').click();
    await button(page, 'Change its id').click();
    await page.getByRole('dialog').getByLabel('Id').fill('candle');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { level: 2, name: 'Guttering Candle' })).toBeVisible();
    await addEntry(page, 'Monster', 'Dust Moth');
    await pick(page, 'Add trigger', 'It dies');
    await pick(page, 'Add effect', 'Gold');
    await page.getByRole('textbox', { name: 'Amount' }).fill('77');
    await page.keyboard.press('Enter');
    await expectAccessible(page);
  });

  await test.step('six rooms', async () => {
    await page.getByRole('tab', { name: 'Map' }).click();
    await room(page, 'Entrance').click();
    await page.keyboard.press('Shift+ArrowDown');
    await putByKeys(page, 'dust moth');
    await page.keyboard.press('Shift+ArrowRight');
    await putByKeys(page, 'guttering');
    await expect(room(page, 'Room 4')).toHaveAccessibleName(/Guttering Candle/);

    const wayOut = await centreOf(room(page, 'Way Out'));
    const below = await centreOf(room(page, 'Room 4'));
    const above = { x: wayOut.x, y: 2 * wayOut.y - below.y };
    await drag(page, { x: wayOut.x, y: wayOut.y - wayOut.height / 2 - 5 }, above);
    await expect(room(page, 'Room 5')).toBeVisible();
    await page.keyboard.press('Shift+ArrowLeft');
    await expect(page.locator('.react-flow__node')).toHaveCount(6);
  });

  await test.step('the solver refuses a key behind its own lock', async () => {
    await page.getByRole('searchbox').fill('wax');
    const [from, to] = [await centreOf(room(page, 'Entrance')), await centreOf(room(page, 'Way Out'))];
    const key = page.getByRole('region', { name: 'Palette' }).getByRole('button', { name: 'Wax Key' });
    await drag(page, await centreOf(key), { x: (from.x + to.x) / 2, y: from.y });
    await key.dragTo(room(page, 'Room 5'));
    await expect(room(page, 'Room 5')).toHaveAccessibleName(/Wax Key/);
    await expect(verdict(page)).toContainText(/Unsolvable.*wax.key/i);
    await expect(room(page, 'Entrance').locator('[data-badge="!"]')).toBeVisible();
    await expectAccessible(page);

    await page.keyboard.press('Control+z');
    await expect(room(page, 'Room 5')).toHaveAccessibleName('Room 5');
    await room(page, 'Room 3').click();
    await key.click();
    await expect(verdict(page)).toContainText('Proved');
  });

  await test.step('the Arena', async () => {
    await button(page, 'Try Dust Moth in the Arena').click();
    await button(page, 'Fight by hand').click();
    await choice(page, 'base:strike').waitFor();
    await delve(mouse(page), ['base:strike'], async () => !(await choice(page, 'base:strike').isVisible()));
    await expect(page.getByText(/77 gold/).first()).toBeAttached();
    await pressAfresh(page, 'p');
    await button(page, /Back to the Studio/).click();
  });

  await test.step('a playtest to the end', async () => {
    await button(page, 'Play').click();
    const door = (way: string) => page.locator('[data-choice^="door/"]').filter({ hasText: way });
    await expect(door('East')).toHaveAttribute('aria-disabled', 'true');
    await door('South').click();
    await choice(page, 'base:strike').waitFor();
    await delve(mouse(page), ['base:strike', 'take'], () => page.evaluate(isNothingLeft));
    await door('North').click();
    // This room has a door to the east too, and a click on that would be dropped.
    await expect(door('North')).toBeHidden();
    await door('East').click();
    await choice(page, 'extract').waitFor();
    await delve(mouse(page), ['extract/', 'extract']);
    await button(page, /Back to the Studio/).click();
  });

  await button(page, 'Share').click();
  await button(page, 'Export as a zip').click();
  const zip = await page
    .getByRole('dialog')
    .getByText(/\.zip$/)
    .innerText();

  const friend = new Game(sharedBrowser);
  try {
    const theirs = await friend.launch();
    await button(theirs, /^Mods/).click();
    const chooser = theirs.waitForEvent('filechooser');
    await button(theirs, 'Install a pack').click();
    await (await chooser).setFiles(zip);
    await expect(button(theirs, /^Moth Hall/)).toContainText('In play');
    await button(theirs, /^Back/).click();
    await setOut(mouse(theirs), 'moth_hall:moth_hall');
    expect(friend.faults).toEqual([]);
  } finally {
    await friend.dispose();
  }
});

/** A toast passes, so the page measures it as it comes. */
function watchForToast() {
  const rightEdge = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      const toast = document.querySelector('.toast:popover-open');
      if (!toast) return;
      resolve(toast.getBoundingClientRect().right);
      observer.disconnect();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  return { rightEdge };
}

function isNothingLeft() {
  return !document.querySelector('[data-choice="base:strike"], [data-choice^="take"]');
}

test('drags a room on a floor of 500, leads from a problem to its door, and opens a dropped map', async ({
  game,
}) => {
  const rooms = Array.from({ length: 500 }, (_, index) => ({
    id: `r${index}`,
    name: `Cell ${index}.`,
    at: [index % 25, Math.floor(index / 25) * 2],
    ...(index === 499
      ? { type: 'stairwell' }
      : { exits: [{ direction: 'east', to: `r${index + 1}`, ...(index === 260 && { key: 'lost' }) }] }),
  }));
  const page = await openEditor(game, {
    'mods/big/pack.json': { format: 1, id: 'big', name: 'Big', version: '1.0.0' },
    'mods/big/dungeons/big.json': { id: 'big', name: 'Big', floors: [{ floor: 1, rooms }] },
  });
  await expectAccessible(page);
  await button(page, /^Big/).click();
  await expect(verdict(page)).toContainText('Not loaded');
  await page.getByRole('tab', { name: '1 problem' }).click();
  await button(page, 'Show it in Big').click();
  await expect(page.getByRole('heading', { name: 'Door from Cell 260. to Cell 261.' })).toBeVisible();

  const from = await centreOf(room(page, 'Cell 260.'));
  await drag(page, from, { x: from.x, y: from.y + from.height * 1.5 });
  await expect(button(page, /^Northeast to Cell 261\./)).toBeVisible();

  const dataTransfer = await page.evaluateHandle(() => {
    const map = '<trizbort><map><room id="1" name="Boat Shed" x="0" y="0" w="96" h="64"/></map></trizbort>';
    const dropped = new DataTransfer();
    dropped.items.add(new File([map], 'Harbour.trizbort'));
    return dropped;
  });
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(room(page, 'Boat Shed')).toBeVisible();
});
