import { botName } from '../../../src-shared/bot-names';
import type { JournalLine } from '../../../src-shared/views/run';
import { commaList, t } from '../../../src-shared/words';
import type { ContentRegistry } from '../../core/content';
import type { StepOutcome } from '../../core/engine';
import { dungeonPresenter } from '../dungeon/presenter';
import { presentJournal } from '../journal/journal';

/** All the lines of one command, which may be more than a run's log keeps. They stop where another fight begins. */
export function journalOfTurn({ run, events }: StepOutcome, content: ContentRegistry): JournalLine[] {
  const first = (run.log.at(-1)?.index ?? -1) + 1 - events.length;
  const end = events.findIndex(({ type }) => type === 'COMBAT_ENDED');
  const next = events.findIndex(({ type }, index) => type === 'COMBAT_STARTED' && end >= 0 && index > end);
  const log = events
    .slice(0, next < 0 ? undefined : next)
    .map((event, offset) => ({ index: first + offset, dread: run.dread.level, event }))
    .filter(({ event }) => event.type !== 'ROOM_ENTERED');
  return presentJournal({ run: { ...run, log }, content }, dungeonPresenter);
}

interface Sides {
  readonly content: ContentRegistry;
  readonly heroId: string;
  readonly monsterIds: readonly string[];
  readonly dread: number;
}

export function captionOfFights(
  { content, heroId, monsterIds, dread }: Sides,
  { bot, runs, seed }: { readonly bot: string; readonly runs: number; readonly seed: string },
): string {
  const foes = commaList(monsterIds.map((id) => content.get('monster', id).name));
  return t(
    '{hero} against {foes}: {runs, plural, one {{runs} fight} other {{runs} fights}} by the {bot} bot, at {dread} Dread, from seed {seed}.',
    { hero: content.get('hero', heroId).name, foes, runs, bot: botName(bot), dread, seed },
  );
}
