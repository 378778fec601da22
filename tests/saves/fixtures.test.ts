import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { RULES_VERSION } from '../../src-main/core/engine';
import { GAME_DOCUMENT, HISTORY_DOCUMENT, REPLAY_DOCUMENT } from '../../src-main/saves/documents';
import { readDocument } from '../../src-main/saves/envelope';
import { MIGRATIONS, newestFormat } from '../../src-main/saves/migrations';
import { arrive } from '../support/arrive';
import { dreadward } from '../support/cli';
import { ROOT } from '../support/folders';
import { factsOfTheCamp, factsOfTheFight } from './fixture-facts';

const FIXTURES = path.join(ROOT, 'tests', 'fixtures', 'saves');
const FORMATS = readdirSync(FIXTURES).filter((name) => /^format-\d+$/.test(name));

// A failure here means that players' saves would break. Add a migration, and leave the fixture as it is.
describe.each(FORMATS)('the saves that the game made in %s', (format) => {
  const fixture = path.join(FIXTURES, format);

  /** As the file has it, with no migration. */
  function stored(...names: string[]) {
    return JSON.parse(readFileSync(path.join(fixture, 'saves', ...names), 'utf8')).data;
  }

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

  it('keep every value of the camp, the history and the run', async () => {
    const player = await open();
    const { profile, expedition } = readDocument(GAME_DOCUMENT, player.pathOf('saves/game.json')).value;
    const before = stored('game.json');
    expect(profile).toEqual(before.profile);
    expect(readDocument(HISTORY_DOCUMENT, player.pathOf('saves/history.json')).value).toEqual(
      stored('history.json'),
    );

    const { dungeonId, seed, steps, dread, place, flags, itemsMade, tally, log } = before.expedition.run;
    const { health, gold, score, equipment, bag, keys, blessings } = before.expedition.run.hero;
    expect(expedition.run).toMatchObject({ dungeonId, seed, steps, dread, place, flags, itemsMade, tally });
    expect(expedition.run.hero).toMatchObject({ health, gold, score, equipment, bag, keys, blessings });
    expect(expedition.run.log).toHaveLength(log.length);
  });

  it('are written anew with the gold, the stash and the bestiary that they had', async () => {
    const player = await open();
    player.do({ type: 'skill', skillId: 'base:guard' });
    const { format, data } = JSON.parse(player.savedFiles()['game.json']);
    const { gold, stash, bestiary } = stored('game.json').profile;
    expect(format).toBe(newestFormat(MIGRATIONS));
    expect(data.profile).toMatchObject({ gold, stash, bestiary });
  });

  it('have replays that keep every command, and play as recorded as far as the dice are the same', async () => {
    const { history } = await open();
    expect(history).toHaveLength(stored('history.json').length);
    for (const { id, replayFile, outcome } of history) {
      const { steps, rulesVersion } = stored('replays', `${id}.json`).recording;
      const commands = steps.map(({ command }) =>
        command.type === 'fight' ? { type: 'skill', skillId: `base:${command.action}` } : command,
      );
      const { recording } = readDocument(REPLAY_DOCUMENT, replayFile).value;
      expect(recording.steps).toEqual(steps.map(({ after }, index) => ({ command: commands[index], after })));

      const report = JSON.parse((await dreadward('replay', replayFile, '--json')).stdout);
      expect(report).toMatchObject({
        outcome,
        steps: steps.length,
        rulesVersion: { recorded: rulesVersion },
      });
      // Format 1 rolled a fight's dice in another order. Of its runs, only the Ossuary's rolls any.
      const isRolledOtherwise = rulesVersion !== RULES_VERSION && report.dungeon === 'base:ossuary';
      expect(report.difference?.command.type).toBe(isRolledOtherwise ? 'skill' : undefined);
    }
  });
});
