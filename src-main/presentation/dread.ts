import type { DreadView } from '../../src-shared/views/run';
import { hasReached, tierOf } from '../core/dread';
import { MAX_DREAD } from '../core/foundation';
import { originOf } from '../core/run';
import { ratesAt } from './deceit';
import { type Telling, themeList, viewStream } from './telling';
import { capitalised, percent, sentences } from './wording';

function explain({ run, content }: Telling): string {
  const { level } = run.dread;
  const { roughHealthFrom, falseIntentsFrom } = content.tuning.dread;
  const { wrong, hidden } = ratesAt({ dread: level, origin: originOf(run, content), content });
  return sentences(
    wrong + hidden === 0 && 'The doors tell the truth',
    wrong > 0 && `${percent(wrong)} of the rooms that you sight now are shown wrong`,
    hidden > 0 && `${percent(hidden)} of unexplored rooms are hidden`,
    hasReached(roughHealthFrom, level, content) && 'A monster’s health is only a guess',
    wrong > 0 && hasReached(falseIntentsFrom, level, content) && 'Its intent can be false',
    level >= MAX_DREAD
      ? 'The Watcher has sealed every way out.'
      : `Higher Dread brings better loot, and at ${MAX_DREAD} the Watcher.`,
  );
}

export function presentDread(telling: Telling): DreadView {
  const { level } = telling.run.dread;
  const { uneasy, shaken, terrified } = telling.content.tuning.dread.tierStarts;
  const tier = tierOf(level, telling.content);
  return {
    value: level,
    tier,
    name: capitalised(tier),
    explanation: explain(telling),
    marks: [uneasy, shaken, terrified],
  };
}

const SCRAWLS_PER_TIER = { calm: 0, uneasy: 1, shaken: 2, terrified: 3, breaking: 4 };

/** What Dread writes on the walls of a scene. More comes with each tier, and what is written stays. */
export function scrawlsFor({ run, content }: Telling, sceneKey: string, themeId: string): string[] {
  const { level } = run.dread;
  if (!hasReached(content.tuning.dread.whispersFrom, level, content)) return [];
  const scrawls = themeList(themeId, (theme) => theme.scrawls, content);
  return viewStream(run.seed, `${sceneKey}/scrawls`)
    .shuffled(scrawls)
    .slice(0, SCRAWLS_PER_TIER[tierOf(level, content)]);
}
