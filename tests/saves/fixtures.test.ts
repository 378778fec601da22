import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { arrive } from '../support/arrive';
import { dreadward } from '../support/cli';
import { ROOT } from '../support/folders';
import { factsOfTheCamp, factsOfTheFight } from './fixture-facts';

const FIXTURES = path.join(ROOT, 'tests', 'fixtures', 'saves');

// A failure here means that players' saves would break. Add a migration, and leave the fixture as it is.
describe.each(readdirSync(FIXTURES))('the saves that the game made in %s', (format) => {
  const fixture = path.join(FIXTURES, format);

  async function open() {
    const player = await arrive();
    player.restart(() => {
      rmSync(player.pathOf('saves'), { recursive: true, force: true });
      cpSync(path.join(fixture, 'saves'), player.pathOf('saves'), { recursive: true });
    });
    expect(player.notices).toBe('');
    return player;
  }

  it('open in the middle of their fight, with the stash, the history and the Wilds as they were', async () => {
    const player = await open();
    const facts = JSON.parse(readFileSync(path.join(fixture, 'facts.json'), 'utf8'));
    expect({ fight: factsOfTheFight(player), camp: factsOfTheCamp(player) }).toEqual(facts);
  });

  it('can be played to the end of their run', async () => {
    const player = await open();
    expect(player.finishRun().restart().view).toMatchObject({ screen: { kind: 'end' }, notices: [] });
  });

  it('have replays that play as recorded, unless the rules’ version has been raised since', async () => {
    const { history } = await open();
    expect(history.length).toBeGreaterThan(0);
    for (const { replayFile } of history) {
      const { difference, rulesVersion } = JSON.parse(
        (await dreadward('replay', replayFile, '--json')).stdout,
      );
      expect(rulesVersion.recorded === rulesVersion.current ? difference : null).toBeNull();
    }
  });
});
