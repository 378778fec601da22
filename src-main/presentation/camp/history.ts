import type { HistoryPage, PastRun } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { isSurvival, type RunRecord } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { clamp } from '../../core/foundation';
import { LANDMARKS, ROOM_LIKE } from '../../core/places/wilds';
import { emblem } from '../art';
import { SIGNAGE } from '../dungeon/signs';
import { causeName } from '../journal/causes';
import { LANDMARK_SIGNAGE } from '../wilds/signs';
import { theName } from '../wording';
import { figures } from './figures';

const RUNS_PER_PAGE = 10;
const OUTCOME_EMBLEMS = {
  extracted: 'sunrise',
  won: 'laurel-crown',
  died: 'graveyard',
  abandoned: 'footsteps',
};

function fateOf({ outcome, cause, killerName, inWilds, floor }: RunRecord, content: ContentRegistry): string {
  const where = inWilds ? '' : ` on floor ${floor}`;
  if (outcome === 'won') return 'Saw it through';
  if (outcome === 'extracted') return `Got out${where}`;
  if (outcome === 'abandoned' || !cause) return `Gave up${where}`;
  return `Killed by ${killerName === null ? causeName(cause, content) : theName(killerName)}${where}`;
}

function presentRoute({ inWilds, route }: RunRecord): PastRun['route'] {
  if (!inWilds) {
    return route.map(({ floor, rooms }) => ({
      label: `Floor ${floor}`,
      rooms: rooms.map((type) => ({
        ...SIGNAGE[type],
        label: t(SIGNAGE[type].label),
        art: emblem(SIGNAGE[type].art),
      })),
    }));
  }
  const leagues = route
    .flatMap(({ rooms }) => rooms)
    .flatMap((type) => LANDMARKS.filter((landmark) => ROOM_LIKE[landmark] === type))
    .map((landmark) => LANDMARK_SIGNAGE[landmark]);
  return [{ label: 'Leagues', rooms: leagues.map((sign) => ({ ...sign, art: emblem(sign.art) })) }];
}

function presentPastRun(record: RunRecord, content: ContentRegistry): Omit<PastRun, 'replayFile'> {
  const { id, dungeonId, dungeonName, outcome, practice, seed, endedAt } = record;
  const stakes = isSurvival(outcome) ? 'banked' : 'lost';
  const fate = practice ? 'carried' : stakes;
  return {
    id,
    dungeonId,
    dungeonName,
    outcome,
    practice,
    seed,
    endedAt,
    fate: fateOf(record, content),
    art: emblem(OUTCOME_EMBLEMS[outcome]),
    figures: figures({
      Score: record.score,
      Slain: record.kills,
      Dread: record.dread,
      [`Gold ${fate}`]: record.gold,
      [`Items ${fate}`]: record.itemsCarried,
    }),
    route: presentRoute(record),
    packs: record.packs.map((pack) => `${pack.id} ${pack.version}`),
  };
}

interface History {
  /** Oldest first. */
  readonly records: readonly RunRecord[];
  replayFileOf(runId: string): string | null;
}

/** A page past the end gives the last one. */
export function presentHistory(history: History, wantedPage: number, content: ContentRegistry): HistoryPage {
  const pageCount = Math.max(1, Math.ceil(history.records.length / RUNS_PER_PAGE));
  const page = clamp(wantedPage, 0, pageCount - 1);
  const shown = history.records.toReversed().slice(page * RUNS_PER_PAGE, (page + 1) * RUNS_PER_PAGE);
  const runs = shown.map((record) => ({
    ...presentPastRun(record, content),
    replayFile: history.replayFileOf(record.id),
  }));
  return { page, pageCount, runs };
}
