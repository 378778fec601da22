import { installed } from '../support/relics-pack';
import { savedGameFiles } from '../support/saves';
import { choice, delve, enterCamp, LEAVE_AT_THE_FIRST_STAIRS } from './support/delve';
import { mouse } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

const TOMB = 'relics:tomb';

test('a wager is shown, a depth is chosen, and the shade gives back what it holds', async ({ game }) => {
  const saved = savedGameFiles({
    stash: [{ id: 'relics:sabre', name: 'Moon Sabre', count: 1 }],
    loadout: ['relics:sabre'],
    totals: { runs: 9, extractions: 8, victories: 8, deaths: 1, kills: 8, goldBanked: 0 },
    dungeons: [{ id: TOMB, runs: 9, victories: 8, deepestExit: 1, bestScore: 0, depthWon: 7 }],
    shades: [
      {
        id: TOMB,
        floor: 1,
        heroId: 'base:delver',
        gold: 70,
        items: [{ id: 'relics:idol', name: 'Jade Idol' }],
      },
    ],
  });
  const page = await game.launch({
    files: { ...installed(), ...saved },
    viewport: { width: 1280, height: 720 },
  });
  const hands = mouse(page);
  await enterCamp(hands);
  await hands.press(choice(page, TOMB));

  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('waits on floor 1 with 70 gold and Jade Idol');
  await expect(dialog.getByRole('button', { name: /^Set out at depth 8/ })).toContainText(
    /Dread begins at \d+/,
  );
  await expectAccessible(page);
  await dialog.getByLabel('Depth', { exact: true }).selectOption('1');
  await hands.press(dialog.getByRole('button', { name: /^Set out at depth 1/ }));

  await expect(page.getByRole('img', { name: 'Your Shade' })).toBeVisible();
  await hands.press(choice(page, 'faceShade'));
  await expect(page.getByRole('meter', { name: /Your Shade/ })).toBeVisible();
  await delve(hands, LEAVE_AT_THE_FIRST_STAIRS);
  await expect(page.getByText('Achievement: Next of Kin')).toBeVisible();
  await expect(page.getByText('Achievement: One Stair More')).toBeVisible();
});
