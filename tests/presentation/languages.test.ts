import { expect, it } from 'vitest';
import { createRNG } from '../../src-main/core/foundation';
import { inLanguage } from '../../src-main/host/language-scope';
import { translated } from '../../src-main/packs/languages';
import { presentRun, presentRunEnd } from '../../src-main/presentation';
import { createLanguage } from '../../src-shared/words';
import { shippedContent } from '../support/content';
import { Play } from '../support/play';
import { englishIn, pseudo } from '../support/pseudo-language';

const everything = new Proxy(
  {},
  { has: () => true, get: (_, key: string) => pseudo(key.split('\u0004').at(-1)!) },
);
const language = createLanguage('en-XA', everything);

const SHOWN =
  /^(label|detail|workings|title|subtitle|name|text|prose|description|explanation|warning|unavailable|lines|properties|wayOut|lore|rumour|headline|summary|heading|value|whispers)$/;

function englishOf(value: unknown, field = ''): string[] {
  if (typeof value === 'string') return SHOWN.test(field) && englishIn(value).length > 0 ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => englishOf(each, Array.isArray(value) ? field : key));
}

it.each(['base:ossuary', 'base:wilds'])(
  'a run of %s that was played in English shows none under another language',
  (dungeonId) => {
    const play = new Play(shippedContent(), { dungeonId }).with({ dread: 60 });
    const englishUnder = (present) =>
      inLanguage(
        () => language,
        () => englishOf(present(translated(play.content))),
      );
    const rng = createRNG('words');
    for (let presses = 0; presses < 12 && !play.run.ending; presses++) {
      expect(englishUnder((content) => presentRun(play.run, play.events, content))).toEqual([]);
      play.pressAny(rng);
    }
    if (!play.run.ending) play.giveUp();
    expect(englishUnder((content) => presentRunEnd(play.run, content))).toEqual([]);
  },
);
