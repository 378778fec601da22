import type { Measures, RunCondition } from '../content';
import { doorLiesOf } from '../engine';
import type { RunFacts } from './feats';
import { entryOf } from './ledger';
import type { Profile } from './profile';
import type { Installed } from './reconcile';
import type { FinishedRun } from './run-record';

/** What the people at the fire know of a run, under today's ids. */
export interface RunReport {
  readonly facts: RunFacts;
  readonly killerId: string | undefined;
  readonly isFirstWin: boolean;
  readonly measures: Readonly<Record<keyof Measures, number | undefined>>;
}

/** `after` is reconciled, and already counts the run. */
export function reportOf(
  finished: FinishedRun,
  facts: RunFacts,
  after: Profile,
  { currentId }: Installed,
): RunReport {
  const { run, ending } = finished;
  const { outcome, dread, health, gold, kills, itemsBrought, liesCaught } = facts;
  const doors = doorLiesOf(finished);
  const lies = [...doors.lies, ...(run.dread.fightLies ?? [])];
  return {
    facts,
    killerId: outcome === 'died' && ending.killerId ? currentId(ending.killerId) : undefined,
    isFirstWin: outcome === 'won' && entryOf(after.dungeons, facts.dungeonId)?.victories === 1,
    measures: {
      floor: facts.inWilds ? undefined : facts.floor,
      dread,
      health,
      gold,
      kills,
      itemsBrought,
      liesCaught,
      liesWalkedInto: lies.filter(({ fate }) => fate === 'walkedInto').length,
      wrongCalls: doors.wrongCalls,
    },
  };
}

function isAmong(
  asked: readonly string[] | undefined,
  found: readonly (string | null | undefined)[],
): boolean {
  return asked?.some((each) => found.includes(each)) ?? true;
}

function isInBounds({ measures }: RunReport, { atLeast, atMost }: RunCondition): boolean {
  const [lows, highs] = [atLeast, atMost].map((bounds) => new Map(Object.entries(bounds ?? {})));
  return Object.entries(measures).every(([name, value]) => {
    const [low, high] = [lows?.get(name), highs?.get(name)];
    if (value === undefined) return low === undefined && high === undefined;
    return value >= (low ?? -Infinity) && value <= (high ?? Infinity);
  });
}

export function runFits(report: RunReport, condition: RunCondition): boolean {
  const { facts } = report;
  return (
    isAmong(condition.outcome, [facts.outcome]) &&
    isAmong(condition.dungeon, [facts.dungeonId]) &&
    isAmong(condition.hero, [facts.heroId]) &&
    isAmong(condition.killer, [report.killerId]) &&
    isAmong(condition.slew, facts.slainIds) &&
    (!condition.firstWin || report.isFirstWin) &&
    isInBounds(report, condition)
  );
}
