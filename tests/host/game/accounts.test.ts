import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { steamOnline } from '../../../src-main/steam/online';
import { steamOffline } from '../../../src-main/steam/offline';
import { fakeSteam } from '../../steam/fake-client';
import { arrive } from '../../support/arrive';
import { writeFiles } from '../../support/folders';
import type { Player } from '../../support/player';
import { savedGameFiles } from '../../support/saves';

const [ANN, BOB] = [76561198000000001n, 76561198000000002n];

function signIn(player: Player, steamId64: bigint | null) {
  const { client } = fakeSteam();
  client.localplayer.getSteamId = () => ({ steamId64 });
  const steam = steamId64 === null ? steamOffline('') : steamOnline(client as any, 480, player.services.log);
  return player.restart(() => Object.assign(player.services, { steam }));
}

it('gives each Steam account its own saves, and the first adopts what is there', async () => {
  const player = (await arrive()).run('relics:tomb');
  writeFiles(player.pathOf(`accounts/${ANN}/saves`), { 'steam_autocloud.vdf': '' });
  expect(signIn(player, ANN).view).toMatchObject({ notices: [], question: null, screen: { gold: 25 } });
  expect(existsSync(player.pathOf(`accounts/${ANN}/saves/game.json`))).toBe(true);

  expect([signIn(player, BOB).camp.gold, player.history]).toEqual([0, []]);
  player.run('relics:tomb').run('relics:tomb');
  expect(signIn(player, ANN).camp.gold).toBe(25);
  expect(signIn(player, BOB).camp.gold).toBe(50);
});

it('goes on with the last account’s saves when Steam is not running', async () => {
  const player = signIn(await arrive(), ANN).run('relics:tomb');
  signIn(player, null).run('relics:tomb');
  expect(signIn(player, ANN).camp.gold).toBe(50);
});

it('adopts nothing over saves that the cloud has brought, and says where the others are', async () => {
  const player = (await arrive()).run('relics:tomb');
  const before = player.savedFiles();
  writeFiles(player.pathOf(`accounts/${ANN}`), savedGameFiles({ gold: 700 }));
  expect(signIn(player, ANN).camp.gold).toBe(700);
  expect(player.notices).toContain(`the ones in ${player.pathOf('saves')} are left where they are`);
  expect(player.savedFiles()).toEqual(before);
});

it('keeps a file of the player’s that lay in the account’s folder', async () => {
  const player = (await arrive()).run('relics:tomb');
  writeFiles(player.pathOf(`accounts/${ANN}/saves`), { 'backup.zip': 'mine' });
  expect(signIn(player, ANN).camp.gold).toBe(25);
  expect(existsSync(player.pathOf(`accounts/${ANN}/saves-before/backup.zip`))).toBe(true);
});
