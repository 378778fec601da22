import type { DreadView } from '../../src-shared/views/run';
import { type Message, msg, t } from '../../src-shared/words';
import { depthTerms, hasReached, tierOf } from '../core/content';
import {
  boundedDread,
  falseIntentChance,
  gazeOf,
  isHealthRough,
  leastDread,
  phantomChance,
  ratesAt,
  seesTruly,
  viewStream,
} from '../core/dread';
import { MAX_DREAD } from '../core/foundation';
import { chanceOfFineItem } from '../core/loot';
import { leastDreadNote } from './least-dread';
import type { PlacePresenter } from './place-presenter';
import { themeList, type ViewContext, watcherName } from './view-context';
import { labelled, percent, sentences } from './wording';

const TIER_NAMES: Readonly<Record<DreadView['tier'], Message>> = {
  calm: msg('Calm'),
  uneasy: msg('Uneasy'),
  shaken: msg('Shaken'),
  terrified: msg('Terrified'),
  breaking: msg('Breaking'),
};

function explainSigns({ run, content }: ViewContext): string {
  if (seesTruly({ run, content }, 'truePreviews'))
    return t('Your sight is clear: no room is disguised or hidden');
  const gaze = gazeOf({ run, content });
  const { wrong, hidden } = ratesAt(gaze);
  const { uneasy, shaken, terrified } = content.tuning.dread.tierStarts;
  const mayHaveLied = [0, uneasy, shaken, terrified, MAX_DREAD].some(
    (dread) =>
      dread <= run.tally.peakDread &&
      ratesAt({ ...gaze, dread: boundedDread({ run, content }, dread) }).wrong > 0,
  );
  const isScripted = content
    .find('dungeon', gaze.origin.id)
    ?.floors.some(({ floor, rooms }) => floor === run.floor && rooms?.some(({ seems }) => seems));
  return sentences(
    isScripted && t('On this floor a door can lie at any Dread'),
    !isScripted &&
      wrong + hidden === 0 &&
      (mayHaveLied
        ? t('What you sight now is true, but an earlier lie would stand')
        : t('The doors tell the truth')),
    wrong > 0 && t('{share} of the rooms that you sight now are shown wrong', { share: percent(wrong) }),
    hidden > 0 && t('{share} of unexplored rooms are hidden', { share: percent(hidden) }),
  );
}

function explain(context: ViewContext): string {
  const { level } = context.run.dread;
  const [intents, phantoms] = [falseIntentChance(context), phantomChance(context)];
  return sentences(
    explainSigns(context),
    isHealthRough(context) && t('A monster’s health is only a range'),
    intents > 0 && t('Its intent can be false'),
    phantoms > 0 && t('A fight can hold a phantom'),
    leastDreadNote(context),
    level >= MAX_DREAD
      ? t('{watcher} has sealed every way out.', { watcher: watcherName(context) })
      : t('At {most} {watcher} comes.', { most: MAX_DREAD, watcher: watcherName(context) }),
  );
}

function fineItems({ run, content }: ViewContext, dread: number): string {
  const rarityChance = depthTerms(run, content).loot.rarity;
  return percent(chanceOfFineItem({ floor: run.floor, dread, rarityChance }, content));
}

function describePay(context: ViewContext, presenter: PlacePresenter, dread: number): string {
  const elites = presenter.eliteChanceBelow?.(context, dread);
  return sentences(
    t('{share} chance that an item is better than common.', { share: fineItems(context, dread) }),
    elites ? t('{share} of fights on the next floor are elites.', { share: percent(elites) }) : null,
  );
}

/** What fear pays now, and what it will where the next tier begins. */
function explainPay(context: ViewContext, presenter: PlacePresenter): string[] {
  const { run, content } = context;
  const { uneasy, shaken, terrified } = content.tuning.dread.tierStarts;
  const now = labelled(t('Fear pays'), describePay(context, presenter, run.dread.level));
  const dread = [uneasy, shaken, terrified, MAX_DREAD].find((start) => start > run.dread.level);
  if (dread === undefined) return [now];
  const next = t('{tier}, from {dread}', { tier: TIER_NAMES[tierOf(dread, content)], dread });
  return [now, labelled(next, describePay(context, presenter, dread))];
}

export function presentDread(context: ViewContext, presenter: PlacePresenter): DreadView {
  const { level } = context.run.dread;
  const { uneasy, shaken, terrified } = context.content.tuning.dread.tierStarts;
  const tier = tierOf(level, context.content);
  return {
    value: level,
    tier,
    name: t(TIER_NAMES[tier]),
    explanation: [explain(context), ...explainPay(context, presenter)].join('\n\n'),
    pay: fineItems(context, level),
    least: leastDread(context.run, context.content),
    marks: [uneasy, shaken, terrified],
  };
}

const SCRAWLS_PER_TIER = { calm: 0, uneasy: 1, shaken: 2, terrified: 3, breaking: 4 };

/** What Dread writes on the walls of a scene. More comes with each tier, and what is written stays. */
export function scrawlsFor({ run, content }: ViewContext, sceneKey: string, themeId: string): string[] {
  const { level } = run.dread;
  if (!hasReached(content.tuning.dread.whispersFrom, level, content)) return [];
  const scrawls = themeList(themeId, (theme) => theme.scrawls, content);
  return viewStream(run.seed, `${sceneKey}/scrawls`)
    .shuffled(scrawls)
    .slice(0, SCRAWLS_PER_TIER[tierOf(level, content)]);
}
