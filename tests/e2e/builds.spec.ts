import { SEXTON_FILES } from '../support/heroes-pack';
import { installed } from '../support/relics-pack';
import { savedGameFiles } from '../support/saves';
import { choice, enterCamp } from './support/delve';
import { numberKeys, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

const TOMB_WON = { id: 'relics:tomb', runs: 1, victories: 1, deepestExit: 1, bestScore: 0 };

test('a hero is chosen, takes a seventh skill from an elite and gives one up, at 1280 x 720', async ({
  game,
}) => {
  const files = {
    ...installed({ 'configs/defaults.json': { patch: 'configs/defaults', replace: { skillPool: [] } } }),
    ...installed(),
    ...SEXTON_FILES,
    ...savedGameFiles({ dungeons: [TOMB_WON] }),
  };
  const page = await game.launch({ files, viewport: { width: 1280, height: 720 } });
  const keys = numberKeys(page);
  async function press(id: string) {
    await keys.press(choice(page, id));
    await settled(page);
  }
  async function expectAllInSight() {
    for (const button of await page.locator('[data-choice]').all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
  }

  await enterCamp(keys);
  await page.getByRole('tab', { name: 'Heroes' }).click();
  await press('relics:sexton');
  await expect(choice(page, 'relics:sexton')).toContainText('Chosen');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Set out' }).click();
  await choice(page, 'relics:vault').click();
  await settled(page);
  await expectAllInSight();
  await press('relics:dig');
  await expectAllInSight();
  await press('pick/relics:bury');
  await expectAllInSight();
  await press('forget/relics:toll');
  await page.getByRole('group', { name: 'Skills, 6 of 6' }).locator('.tile').last().focus();
  await expect(page.getByRole('tooltip')).toContainText('the foe behind it');
});
