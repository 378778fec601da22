import { expect, it } from 'vitest';
import { arrive } from '../../support/arrive';
import { dreadward } from '../../support/cli';
import type { Player } from '../../support/player';
import { savedGameFiles } from '../../support/saves';

const ENTER = { type: 'startRun', dungeonId: 'base:wilds' } as const;
const GO_EAST = { type: 'followTrail', to: 'east' } as const;

const savedGame = (player: Player) => JSON.parse(player.savedFiles()['game.json']).data;
const landOf = (player: Player) => savedGame(player).expedition.run.place.memory;

it('enters the same land each time, and remembers it even after a run is lost', async () => {
  const player = (await arrive({ files: savedGameFiles({ seed: 'my land' }) })).do(ENTER, GO_EAST);
  const explored = landOf(player);
  expect(explored).toMatchObject({ seed: 'my land', chunks: { '1,0': expect.anything() } });

  player.do({ type: 'abandon' }, { type: 'returnToCamp' }).restart().do(ENTER);
  expect(landOf(player)).toEqual(explored);
});

it('shows the seed of the land when an expedition ends, so that it can be practised', async () => {
  const player = (await arrive({ files: savedGameFiles({ seed: 'my land' }) })).do(ENTER, {
    type: 'abandon',
  });
  expect([player.screen('end'), player.history[0]]).toMatchObject([{ seed: 'my land' }, { seed: 'my land' }]);
});

it('practises in a land of the chosen seed, and leaves the player’s own untouched', async () => {
  const player = (await arrive()).do({ ...ENTER, seed: 'elsewhere' }, GO_EAST);
  expect(landOf(player).seed).toBe('elsewhere');
  expect(savedGame(player.do({ type: 'abandon' })).profile.wilds).toEqual([]);
});

it('continues an expedition after quitting, and replays it from what was remembered when it began', async () => {
  const player = (await arrive({ freshSeed: () => 'twice' })).do(
    ENTER,
    GO_EAST,
    { type: 'abandon' },
    { type: 'runAgain' },
  );
  const { view } = player.do(GO_EAST);
  expect(player.restart().view).toEqual(view);

  player.do({ type: 'abandon' });
  expect(await dreadward('replay', player.history[0].replayFile)).toMatchObject({ status: 0 });
});

it('earns nothing by stepping out and straight back, and loses nothing either', async () => {
  const player = (await arrive())
    .run('relics:pit')
    .run('relics:tomb')
    .do({ type: 'packItem', itemId: 'relics:sabre' });
  const { camp } = player;
  expect(player.do(ENTER, { type: 'extract' }, { type: 'returnToCamp' }).camp).toEqual(camp);
});
