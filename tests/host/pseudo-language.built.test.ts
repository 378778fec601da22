import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRNG } from '../../src-main/core/foundation';
import { inLanguage } from '../../src-main/host/language-scope';
import { followLanguage } from '../../src-main/host/languages';
import { presentMods } from '../../src-main/host/mods/view';
import { translated } from '../../src-main/packs/languages';
import { presentRun, presentRunEnd } from '../../src-main/presentation';
import { describeMove, describeRules, describeSkill } from '../../src-main/presentation/cards/rules-text';
import { itemProperties } from '../../src-main/presentation/item';
import type { RunCommand } from '../../src-shared/commands/run';
import { makeTempFolder, removeFolder, writeFiles } from '../support/folders';
import { sampleSize } from '../support/long';
import { optionsOf, Play } from '../support/play';
import { Player } from '../support/player';
import { englishIn, PSEUDO_PACK, PSEUDO_TAG, translateFile } from '../support/pseudo-language';
import { BUILT_CLI } from '../support/web-host';

const folders = [makeTempFolder(), makeTempFolder()];
let player: Player;
let speak: <Value>(work: () => Value) => Value;
const circumstances = { services: { clock: () => 0 }, freshSeed: () => '7' };

beforeAll(async () => {
  const pack = path.join(folders[0], 'mods', 'pseudo');
  writeFiles(pack, { 'pack.json': PSEUDO_PACK });
  execFileSync(process.execPath, [BUILT_CLI, '--data', folders[0], 'translate', pack, PSEUDO_TAG]);
  translateFile(path.join(pack, 'lang', `${PSEUDO_TAG}.po`));
  writeFiles(folders[0], { 'settings.json': { preferences: { language: PSEUDO_TAG } } });
  player = await Player.open(folders[0], circumstances);
  const language = followLanguage(player.services, player.library.current);
  speak = (work) => inLanguage(() => language().words, work);
});

afterAll(async () => {
  await player.close();
  folders.forEach(removeFolder);
});

/** These hold words whatever they look like. Elsewhere, an id is told from words by having no space and no capital first. */
const WORDS = /^(label|text|name|title|subtitle|detail|workings|description|value|warning|unavailable)$/;
const NOT_WORDS = /^(tiles|path|folder|key|authors|replayFile|packs)$/;

function englishOf(value: unknown, key = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((member) => englishOf(member, key));
  if (value && typeof value === 'object')
    return Object.entries(value).flatMap(([name, part]) => englishOf(part, name));
  if (typeof value !== 'string' || NOT_WORDS.test(key)) return [];
  const isRead = WORDS.test(key) || /\s|^[A-Z][a-z]/.test(value);
  return isRead && englishIn(value).length > 0 ? [`${key}: ${value}`] : [];
}

test('the whole of it loads without a warning', () => {
  expect(player.library.current().problems).toEqual([]);
});

test('no view of any place holds English, at any Dread', () => {
  const { registry } = player.library.current();
  const shown = speak(() => translated(registry));
  const views: unknown[] = [];
  for (const { id } of [...registry.all('dungeon'), ...registry.all('wilds')]) {
    for (let seed = 0; seed < sampleSize(1, 30); seed++) {
      const play = new Play(registry, { dungeonId: id, seed: String(seed), dread: (70 + seed * 30) % 100 });
      const rng = createRNG(`${id}/${seed}`);
      for (let moves = 0; moves < sampleSize(12, 150) && !play.run.ending; moves++) {
        const view = speak(() => presentRun(play.run, play.events, shown));
        views.push(view);
        play.do(
          rng.pick(optionsOf(view.choices).filter(({ unavailable }) => unavailable === null))
            .command as RunCommand,
        );
      }
      if (!play.run.ending) play.do({ type: 'abandon' });
      views.push(speak(() => presentRunEnd(play.run, shown)));
    }
  }
  expect([...new Set(englishOf(views))]).toEqual([]);
});

test('no card holds English', () => {
  const cards = speak(() => {
    const content = translated(player.library.current().registry);
    const card = { content };
    return [
      content.all('item').map((item) => itemProperties(item, content)),
      content.all('skill').map((skill) => describeSkill(skill, card)),
      [...content.all('status'), ...content.all('blessing')].map((entry) => describeRules(entry, card)),
      content.all('monster').map(({ moves }) => moves.map((move) => describeMove(move, null, card))),
    ];
  });
  expect(englishOf(cards, 'text')).toEqual([]);
});

test('the language changes nothing that is saved, and camp holds no English afterwards', async () => {
  const outing = (who: Player) => {
    who.do({ type: 'startRun', dungeonId: 'base:ossuary' }).finishRun();
    const end = who.view;
    who.do({ type: 'returnToCamp' });
    return [end, who.view, who.history, presentMods(who.library.current(), who.services).packs];
  };
  const inEnglish = await Player.open(folders[1], circumstances);
  expect(englishOf(outing(inEnglish))).not.toEqual([]);
  expect(englishOf(speak(() => outing(player)))).toEqual([]);

  const played = (who: Player) =>
    Object.entries(who.savedFiles()).filter(([name]) => /^(replays|history\.json)/.test(name));
  expect(played(player)).toHaveLength(2);
  expect(played(player)).toEqual(played(inEnglish));
  await inEnglish.close();
});
