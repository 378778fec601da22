import { findDestination, isSurvival } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { sum } from '../../core/foundation';
import type { BotName } from '../bots';
import type { ProfileRecord } from './play-campaign';

const STUCK_SEEDS_LISTED = 5;

interface PlaceReport {
  readonly id: string;
  readonly name: string;
  readonly runs: number;
  readonly won: number;
  readonly died: number;
}

/** The three outcomes add up to `profiles`. Medians are of those that finished, and null where none did. */
export interface CampaignReport extends Readonly<Record<ProfileRecord['outcome'], number>> {
  readonly bot: BotName;
  readonly seed: string;
  readonly profiles: number;
  readonly medianRuns: number | null;
  readonly medianBanked: number | null;
  readonly medianWorksBuilt: number | null;
  /** The gold that all of the works cost. */
  readonly worksCost: number;
  /** Totals over all profiles, in the order in which the places were first played. */
  readonly places: readonly PlaceReport[];
  readonly stuckSeeds: readonly string[];
}

function median(figures: readonly number[]): number | null {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? null;
}

function placesOf(records: readonly ProfileRecord[], content: ContentRegistry): PlaceReport[] {
  const runs = records.flatMap((record) => record.runs);
  return [...new Set(runs.map(({ dungeonId }) => dungeonId))].map((id) => {
    const outcomes = runs.filter(({ dungeonId }) => dungeonId === id).map(({ outcome }) => outcome);
    return {
      id,
      name: findDestination(content, id)?.name ?? id,
      runs: outcomes.length,
      won: outcomes.filter((outcome) => outcome === 'won').length,
      died: outcomes.filter((outcome) => !isSurvival(outcome)).length,
    };
  });
}

/** `records` are in the order of their seeds. */
export function summariseCampaigns(
  bot: BotName,
  records: readonly ProfileRecord[],
  content: ContentRegistry,
): CampaignReport {
  const ending = (wanted: ProfileRecord['outcome']): ProfileRecord[] =>
    records.filter(({ outcome }) => outcome === wanted);
  const [finished, stuck] = [ending('finished'), ending('stuck')];
  return {
    bot,
    seed: records[0]?.seed ?? '',
    profiles: records.length,
    finished: finished.length,
    givenUp: ending('givenUp').length,
    stuck: stuck.length,
    medianRuns: median(finished.map(({ runs }) => runs.length)),
    medianBanked: median(finished.map(({ banked }) => banked)),
    medianWorksBuilt: median(finished.map(({ worksBuilt }) => worksBuilt)),
    worksCost: sum(content.all('work').map(({ gold }) => gold)),
    places: placesOf(records, content),
    stuckSeeds: stuck.slice(0, STUCK_SEEDS_LISTED).map(({ seed }) => seed),
  };
}
