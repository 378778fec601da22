import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { arrive } from '../support/arrive';
import { ROOT } from '../support/folders';
import type { Player } from '../support/player';
import { savedGameFiles } from '../support/saves';
import { eveOfTheEnding, LORDS, veteranFiles } from '../support/story';

const [TOMB, PIT] = ['relics:tomb', 'relics:pit'];

/** A whole campaign in the Relics pack, in place of the base game's. */
const DIG = {
  'mods/relics/camps/camp.json': { patch: 'base:camp', campaign: 'dig' },
  'mods/relics/campaigns/dig.json': {
    id: 'dig',
    name: 'The Dig',
    goals: [
      {
        id: 'idol',
        dungeon: 'tomb',
        condition: { type: 'win', dungeon: 'tomb' },
        next: 'Open the Tomb.',
        relic: { name: 'The Green Man', description: 'He is warm.' },
      },
    ],
    ending: { pages: [{ title: 'Home', text: ['You go home.'] }] },
    afterwards: 'Rest.',
  },
  'mods/relics/people/all.json': [
    { id: 'cook', name: 'The Cook' },
    { id: 'clerk', name: 'The Clerk', arrives: { type: 'win', dungeon: 'tomb' } },
  ],
  'mods/relics/lines/all.json': [
    { id: 'hello', speaker: 'cook', text: 'Hello.', priority: 0, once: true },
    { id: 'eaten', speaker: 'cook', text: 'The Maw?', priority: 2, run: { killer: ['maw'] } },
    { id: 'dead', speaker: 'cook', text: 'Dead.', run: { outcome: ['died'] } },
    { id: 'first', speaker: 'clerk', text: 'A first.', priority: 3, run: { firstWin: true } },
    { id: 'rich', speaker: 'clerk', text: 'Rich.', priority: 9, run: { atLeast: { gold: 26 } } },
    { id: 'paid', speaker: 'clerk', text: 'Paid.', run: { slew: ['moth'], atLeast: { gold: 25 } } },
  ],
};

const said = (player: Player) => player.camp.story.speech?.text;
const names = (list: readonly { name: string }[]) => list.map(({ name }) => name);
const titles = (player: Player) => player.camp.story.ending?.pages.map(({ title }) => title);
const savedProfile = (player: Player) => JSON.parse(player.savedFiles()['game.json']).data.profile;

describe('a pack’s own campaign', () => {
  it('says what fits the run, and repeats nothing while an unheard line fits', async () => {
    const player = await arrive({ files: DIG });
    const heard = [said(player), ...[PIT, PIT, PIT, PIT, TOMB, TOMB].map((id) => said(player.run(id)))];
    expect(heard).toEqual(['Hello.', 'The Maw?', 'Dead.', 'The Maw?', 'Dead.', 'A first.', 'Paid.']);
    expect(said(player.restart())).toBe('Paid.');
  });

  it('keeps a line that “Go again” went past', async () => {
    const player = await arrive({ files: DIG });
    player.do({ type: 'startRun', dungeonId: PIT }).finishRun().do({ type: 'runAgain' }).finishRun();
    expect(said(player.do({ type: 'returnToCamp' }))).toBe('The Maw?');
  });

  it('brings home its relic and its person with the run’s one write, and then ends', async () => {
    const player = await arrive({ files: DIG });
    expect(player.camp.story).toMatchObject({ next: 'Open the Tomb.', relicsLeft: 1, ending: null });
    expect(names(player.camp.story.people)).toEqual(['The Cook']);
    expect(player.send({ type: 'endCampaign' })).toMatchObject({ error: { code: 'NO_ENDING_DUE' } });

    const { news, choices } = player
      .do({ type: 'startRun', dungeonId: TOMB })
      .finishRun()
      .restart()
      .screen('end');
    expect(news.slice(0, 2)).toEqual([
      'You bring home the Green Man. He is warm.',
      'The Clerk has come to the fire.',
    ]);
    expect(choices.map(({ label }) => label)).toEqual(['Finish it']);
    expect(titles(player.do({ type: 'returnToCamp' }))).toEqual(['Home', 'The Delver']);
    expect(player.send({ type: 'endCampaign', answer: 'called' })).toMatchObject({
      error: { code: 'NOT_AN_ANSWER' },
    });
    expect(player.do({ type: 'endCampaign' }).camp.story).toMatchObject({
      next: 'Rest.',
      ending: { isDue: false },
    });
  });

  it('is not moved by practice', async () => {
    const player = await arrive({ files: DIG });
    const before = savedProfile(player.run(PIT));
    expect(savedProfile(player.run(TOMB, 'a seed'))).toEqual(before);
    expect(player.camp.story).toMatchObject({ next: 'Open the Tomb.', speech: { text: 'The Maw?' } });
  });

  it('counts the deeds of a format 1 profile, which keeps all that it had', async () => {
    const player = await arrive({ files: DIG });
    player.restart(() => {
      rmSync(player.pathOf('saves'), { recursive: true, force: true });
      cpSync(path.join(ROOT, 'tests/fixtures/saves/format-1/saves'), player.pathOf('saves'), {
        recursive: true,
      });
    });
    const { gold, story } = player.do({ type: 'abandon' }, { type: 'returnToCamp' }).camp;
    expect(gold).toBe(67);
    expect(player.stash).toEqual({ 'relics:sabre': 1, 'relics:idol': 1, 'base:healing_draught': 1 });
    expect(names([...story.relics, ...story.people])).toEqual(['The Green Man', 'The Clerk', 'The Cook']);
    expect(story.ending?.isDue).toBe(true);
    expect(story.parts).toEqual(
      expect.arrayContaining(['stash', 'merchant', 'bestiary', 'history', 'achievements']),
    );
  });
});

describe('the base campaign', () => {
  it.each([
    [1, /^Win the Silvered Halls/],
    [2, /^Win the Drowned Wheel/],
    [3, /^Bring home a map of the King’s Barrow/],
    [4, /^The Eye is open/],
  ])('with %i lords beaten, says %s', async (count, next) => {
    const { story, dungeons } = (await arrive({ files: veteranFiles(LORDS.slice(0, count)) })).camp;
    expect(story.next).toMatch(next);
    expect([story.relics.length, story.relicsLeft]).toEqual([count, 4 - count]);
    expect(dungeons.find(({ id }) => id === 'base:the_eye')?.locked === null).toBe(count === 4);
    expect(story.outOfSight.includes('base:the_eye')).toBe(count < 2);
  });

  it.each([
    ['called', 'Caught', 3],
    ['spared', 'A Small Light', 4],
  ] as const)('takes the answer “%s” once, and keeps it', async (answer, title, people) => {
    const player = (await arrive({ files: eveOfTheEnding() })).run(TOMB);
    expect(titles(player)?.at(-1)).toBe('The Last Lie');
    player.do({ type: 'endCampaign', answer }, { type: 'chooseHero', heroId: 'base:augur' }).restart();
    expect(titles(player)?.slice(-3)).toEqual([title, 'The reckoning', 'The Augur']);
    expect(player.camp.story.people).toHaveLength(people);
    expect(player.send({ type: 'endCampaign', answer })).toMatchObject({ error: { code: 'NO_ENDING_DUE' } });
  });

  it('opens the camp a thing at a time, and never folds away a dungeon that the player installed', async () => {
    const player = await arrive();
    expect(player.camp.story).toMatchObject({ parts: [], onlyRoad: null });
    expect(player.run(PIT).camp.story.parts).toEqual(['bestiary', 'history']);
    const opened = [PIT, PIT, PIT, PIT].map((id) => player.run(id).camp.story.newParts);
    expect(opened).toEqual([['stash', 'merchant', 'works'], ['heroes', 'contracts'], ['achievements'], []]);
  });

  it('announces each tab that a run opens early, and no page of a bestiary that is not there', async () => {
    const player = (await arrive()).do({ type: 'startRun', dungeonId: TOMB }).finishRun();
    expect(player.screen('end').news.join()).not.toContain('bestiary');
    expect(player.do({ type: 'returnToCamp' }).camp.story.newParts).toEqual([
      'stash',
      'merchant',
      'contracts',
      'history',
    ]);
    player.do({ type: 'startRun', dungeonId: PIT }).finishRun();
    expect(player.screen('end').news).toContain('New in the bestiary: Maw.');
  });

  it('is not opened by practice, but for the history', async () => {
    const player = (await arrive()).run(TOMB, 'a').run(PIT, 'b').run(TOMB, 'c');
    expect(player.camp.story).toMatchObject({ parts: ['history'], newParts: [] });
  });

  it('shows the works as soon as it says that one can be afforded', async () => {
    const player = await arrive({ files: savedGameFiles({ gold: 140 }) });
    const { news } = player.do({ type: 'startRun', dungeonId: TOMB }).finishRun().screen('end');
    expect(news).toContain('You can now afford to build the Larder.');
    expect(player.do({ type: 'returnToCamp' }).camp.story.newParts).toContain('works');
  });

  it('names no work and no contract in the Wilds before its tab is there', async () => {
    const player = await arrive();
    const named = [PIT, PIT].map((id) => {
      const wilds = player.run(id).camp.dungeons.find((place) => place.id === 'base:wilds');
      return wilds?.outings?.options.map(({ label }) => label).join() ?? '';
    });
    expect(named).toEqual(['', expect.stringMatching(/^Bog Oak, for the Map Table/)]);
    expect(player.camp.contracts).toEqual([]);
    expect(player.run(PIT).camp.contracts).toHaveLength(3);
  });

  it('does not advise packing a building material', async () => {
    const stash = [{ id: 'base:bog_oak', name: 'Bog Oak', count: 1 }];
    const { hint } = (await arrive({ files: savedGameFiles({ stash, historyLength: 1 }) })).camp;
    expect(hint).toMatch(/^Leave by a stairwell/);
  });

  it('lists what is left to do for the Eye as sentences', async () => {
    const { dungeons } = (await arrive({ files: veteranFiles(LORDS.slice(0, 2)) })).camp;
    expect(dungeons.find(({ id }) => id === 'base:the_eye')?.locked).toBe(
      'Win the Drowned Wheel. Win the King’s Barrow',
    );
  });
});
