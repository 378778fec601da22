import { expect, onTestFinished, test, vi } from 'vitest';
import { openGameHost } from '../../src-main/host/game-host';
import { steamOnline } from '../../src-main/steam/online';
import { tempFolder, testServices } from '../support/services';
import { APP_ID, fakeSteam } from './fake-client';

function connected(fake = fakeSteam()) {
  const services = testServices();
  return { ...fake, log: services.log, services, steam: steamOnline(fake.client, APP_ID, services.log) };
}

async function hostOn({ services, steam }: ReturnType<typeof connected>) {
  const host = await openGameHost({ ...services, steam });
  onTestFinished(host.close);
  return async (channel: string, request: unknown = null) =>
    ((await host.handle(channel, request)) as any).value;
}

test("the base game's achievements are mirrored once, and a pack's never", () => {
  const { steam, client, achievements } = connected();
  for (const id of ['base:first-blood', 'base:first-blood', 'crypt:deep_one']) steam.unlockAchievement(id);
  expect([...achievements]).toEqual(['FIRST_BLOOD']);
  expect(client.achievement.activate).toHaveBeenCalledOnce();
});

test("friends see where the player is, within Steam's limit", async () => {
  const game = connected();
  const call = await hostOn(game);
  const { revision } = await call('getView');
  await call('sendCommand', { revision, command: { type: 'startRun', dungeonId: 'base:ossuary' } });
  expect(Object.fromEntries(game.presence)).toEqual({
    status: expect.stringContaining('Ossuary'),
    steam_display: '#Status',
  });

  game.steam.setPresence('💀'.repeat(200));
  expect(Buffer.byteLength(game.presence.get('status') ?? '')).toBe(255);
});

test('an achievement that is earned before the stats have arrived is mirrored once they have', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { steam, client, achievements, log } = connected();
  client.achievement.activate.mockReturnValueOnce(false).mockReturnValueOnce(false);
  steam.unlockAchievement('base:first');
  expect([...achievements]).toEqual([]);

  vi.runAllTimers();
  expect([...achievements]).toEqual(['FIRST']);
  expect(log.warn).not.toHaveBeenCalled();
});

test('an achievement that Steam never takes is logged once', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { steam, client, log } = connected();
  client.achievement.activate.mockReturnValue(false);
  steam.unlockAchievement('base:unknown');
  vi.advanceTimersByTime(600_000);
  expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('UNKNOWN'));
});

test('no control character reaches Steam', async () => {
  const deck = fakeSteam();
  deck.client.utils.isSteamRunningOnSteamDeck.mockReturnValue(true);
  deck.client.utils.showGamepadTextInput.mockResolvedValue('');
  const { steam, presence, achievements, uploads } = connected(deck);
  const text = 'a\0\u001b\u0085b\r\nc';

  steam.setPresence(text);
  steam.unlockAchievement(`base:${text}`);
  await steam.askForText({ prompt: text, text, maxLength: 9 });
  const fields = { title: text, description: text, changeNote: text, tags: [text] };
  await (steam.workshop as any).value.upload(
    { itemId: '7', contentFolder: tempFolder(), ...fields },
    vi.fn(),
  );

  expect(presence.get('status')).toBe('a b c');
  expect([...achievements]).toEqual(['A B C']);
  expect(deck.client.utils.showGamepadTextInput).toHaveBeenCalledWith(0, 0, 'a b c', 9, 'a b c');
  expect(uploads[0].details).toMatchObject({
    title: 'a b c',
    description: 'a b\nc',
    changeNote: 'a b\nc',
    tags: ['a b c'],
  });
});

test("texts past Steam's limits are cut between characters, with a warning each", async () => {
  const { steam, uploads } = connected();
  const upload = (texts: object) =>
    (steam.workshop as any).value.upload({ itemId: '7', contentFolder: tempFolder(), ...texts }, vi.fn());

  const longest = { title: 'é'.repeat(64), description: 'x'.repeat(7999), changeNote: 'x'.repeat(7999) };
  expect((await upload(longest)).warnings).toEqual([]);
  expect(uploads[0].details).toMatchObject(longest);

  const { warnings } = await upload({
    title: '💀'.repeat(33),
    description: '墓'.repeat(2667),
    changeNote: 'x'.repeat(8000),
  });
  expect(uploads[1].details).toMatchObject({
    title: `${'💀'.repeat(31)}…`,
    description: `${'墓'.repeat(2665)}…`,
    changeNote: `${'x'.repeat(7996)}…`,
  });
  expect(warnings).toEqual(
    ['title', 'description', 'change note'].map((name) => expect.stringContaining(name)),
  );
});

test('Steam failing under the game is only logged', () => {
  const { steam, client, log } = connected();
  const quit = () => {
    throw new Error('Steam has quit');
  };
  client.achievement.activate.mockImplementation(quit);
  client.workshop.getSubscribedItems.mockImplementation(quit);
  steam.unlockAchievement('base:first');
  expect(steam.workshopFolders()).toEqual([]);
  expect(log.warn).toHaveBeenCalledTimes(2);
});

test('a subscribed item is fetched, loads as a pack when it arrives, and goes when it is dropped', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const game = connected();
  game.subscribed.set(7n, null);
  const call = await hostOn(game);
  expect(game.client.workshop.download).toHaveBeenCalledWith(7n, false);

  async function packsAfterNextPoll() {
    game.services.changes.announce('workshop');
    const seen = await call('awaitChanges', {});
    vi.advanceTimersByTime(5000);
    await call('awaitChanges', seen);
    return JSON.stringify(await call('getMods'));
  }
  const folder = tempFolder({ 'pack.json': { format: 1, id: 'crypt', name: 'The Crypt', version: '1.0.0' } });
  game.subscribed.set(7n, { folder, timestamp: 1 });
  expect(await packsAfterNextPoll()).toContain('The Crypt');
  expect(await call('getWorkshop')).toMatchObject({ offReason: null, subscribedCount: 1, packs: [] });
  game.subscribed.clear();
  expect(await packsAfterNextPoll()).not.toContain('The Crypt');
});

test("the Deck's keyboard is used on the Deck alone, and only where it opens", async () => {
  const request = { prompt: 'Seed', text: 'old', maxLength: 200 };
  expect(await (await hostOn(connected()))('askForText', request)).toEqual({ kind: 'unavailable' });

  const deck = fakeSteam();
  deck.client.utils.isSteamRunningOnSteamDeck.mockReturnValue(true);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  deck.client.utils.showGamepadTextInput
    .mockResolvedValueOnce('new\0\0')
    .mockResolvedValueOnce(null)
    .mockImplementationOnce(async () => {
      clock.mockReturnValue(2000);
      return null;
    });
  const call = await hostOn(connected(deck));
  expect(await call('askForText', request)).toEqual({ kind: 'entered', text: 'new' });
  expect(await call('askForText', request)).toEqual({ kind: 'unavailable' });
  expect(await call('askForText', request)).toEqual({ kind: 'cancelled' });
  expect(deck.client.utils.showGamepadTextInput).toHaveBeenCalledWith(0, 0, 'Seed', 200, 'old');
});

test.each(['succeeds', 'fails'])(
  'progress that comes after an upload %s is not passed on',
  async (outcome) => {
    const { client, steam } = connected();
    client.workshop.updateItemWithCallback.mockImplementation((itemId, _, __, succeed, fail, progress) => {
      progress?.({ status: 3, progress: 1n, total: 4n });
      if (outcome === 'fails') fail('LimitExceeded');
      else succeed({ itemId, needsToAcceptAgreement: false });
      progress?.({ status: 0, progress: 0n, total: 0n });
    });
    const onProgress = vi.fn();
    await Promise.allSettled([
      (steam.workshop as any).value.upload({ itemId: '7', title: 'Eels', changeNote: '' }, onProgress),
    ]);
    expect(onProgress.mock.calls).toEqual([[{ stage: 'Uploading the files', fraction: 0.25 }]]);
  },
);
